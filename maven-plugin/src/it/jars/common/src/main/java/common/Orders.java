package common;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

public class Orders {
  public static int insert(String id) throws SQLException {
    try (Connection db = DriverManager.getConnection("jdbc:h2:mem:shop")) {
      return db.createStatement().executeUpdate("INSERT INTO orders VALUES (" + id + ")");
    }
  }

  public static int size(String id) {
    return id.length();
  }
}
