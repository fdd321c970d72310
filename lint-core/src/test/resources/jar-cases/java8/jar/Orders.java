// A team's code for the outside world.
package common;

import java.sql.*;
import java.util.*;

public class Orders {
  private static final Map<String, Integer> SEEN = new HashMap<>();

  public static int insert(String id) throws SQLException {
    try (Connection db = DriverManager.getConnection("jdbc:postgresql://db/shop");
        PreparedStatement row = db.prepareStatement("INSERT INTO " + "orders VALUES (?)")) {
      row.setString(1, id);
      return row.executeUpdate();
    }
  }

  public static int size(String id) {
    return id.length();
  }

  public static int count(String id) {
    SEEN.put(id, 1);
    return 1;
  }

  public static int countLocked(String id) {
    synchronized (SEEN) {
      if (!SEEN.containsKey(id)) {
        SEEN.put(id, 1);
      }
    }
    return 1;
  }

  public static synchronized int countInTurn(String id) {
    SEEN.put(id, 1);
    return 1;
  }
}
