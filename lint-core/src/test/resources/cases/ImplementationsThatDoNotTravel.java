// Each method has an implementation in sight that does not serialize, and most never ship it.
package cases;

import java.io.Serializable;
import java.util.*;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.*;

public class ImplementationsThatDoNotTravel {
  interface Format {
    String apply(String line);
    boolean travels();
  }

  static class Console implements Format {
    public String apply(String line) { return "> " + line; }
    public boolean travels() { return false; }
  }

  static class Wire implements Format, Serializable {
    public String apply(String line) { return line.trim(); }
    public boolean travels() { return true; }
  }

  interface Provider { Format format(); }

  static class Job {
    Format format = new Console();
    void configure() { format = new Wire(); }
    long run(JavaRDD<String> lines) { Format own = format; return lines.map(line -> own.apply(line)).count(); }
  }

  static class Settable {
    private Format format = new Console();
    void setFormat(Format given) { format = given; }
    long run(JavaRDD<String> lines) { Format own = format; return lines.map(line -> own.apply(line)).count(); } // error: captured-value
  }

  static long provided(JavaRDD<String> lines, Provider provider) {
    Format format = provider.format();
    return lines.map(line -> format.apply(line)).count();
  }

  static long overwritten(JavaRDD<String> lines) {
    Map<String, Format> formats = new HashMap<>();
    formats.put("out", new Console());
    formats.put("out", new Wire());
    Format format = formats.get("out");
    return lines.map(line -> format.apply(line)).count();
  }

  static long notOverwritten(JavaRDD<String> lines) {
    Map<String, Format> formats = new HashMap<>();
    formats.put("out", new Console());
    formats.put("in", new Wire());
    Format format = formats.get("out");
    return lines.map(line -> format.apply(line)).count(); // error: captured-value
  }

  static void asked(JavaRDD<String> lines) {
    for (Format format : Arrays.asList(new Wire(), new Console())) {
      if (format.travels()) lines.map(line -> format.apply(line)).count();
      else lines.map(line -> format.apply(line)).count(); // error: captured-value
    }
  }
}
