// A field emptied by close() or around defaultWriteObject(), and objects that a test leaves on the driver.
package cases;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.spark.api.java.JavaRDD;

public class WhatIsGoneBeforeShipping {
  static class Model implements Serializable, AutoCloseable {
    Thread trainer;
    void fit() { trainer = new Thread(); }
    public void close() { trainer = null; }
  }

  static class Client implements Serializable {
    private DateTimeFormatter format = DateTimeFormatter.ISO_DATE;

    private void writeObject(ObjectOutputStream out) throws IOException {
      DateTimeFormatter kept = format;
      format = null;
      try { out.defaultWriteObject(); } finally { format = kept; }
    }
  }

  abstract static class Job {
    boolean distributed() { return true; }
    long run(JavaRDD<String> lines) { return distributed() ? lines.map(line -> line + this).count() : 0; }
  }

  static class Big extends Job implements Serializable {}

  static class Small extends Job {
    boolean distributed() { return false; }
  }

  static long closed(JavaRDD<String> lines) {
    Model model = new Model();
    try (model) {
      model.fit();
      lines.map(line -> line + model).count(); // error: captured-value
    }
    return lines.map(line -> line + model).count();
  }

  final Model own = new Model();

  void closedInTask(JavaRDD<String> lines) {
    lines.foreach(line -> { try (this.own) { line.length(); } }); // error: captured-receiver
  }

  static long emptiedByHook(JavaRDD<String> lines) {
    Client client = new Client();
    return lines.map(line -> line + client).count();
  }

  static void eachByItsClass(JavaRDD<String> lines) {
    for (Job job : List.of(new Big(), new Small())) job.run(lines);
  }

  static long filtered(JavaRDD<String> lines) {
    List<Job> remote = List.of(new Big(), new Small()).stream().filter(Serializable.class::isInstance).collect(Collectors.toList());
    List<Small> local = List.of(new Small()).stream().filter(Objects::nonNull).collect(Collectors.toList());
    lines.map(line -> line + local).count(); // error: captured-value
    return lines.map(line -> line + remote).count();
  }
}
