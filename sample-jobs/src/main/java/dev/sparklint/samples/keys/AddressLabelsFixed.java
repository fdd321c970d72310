package dev.sparklint.samples.keys;

import java.io.IOException;
import java.util.Locale;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;

/** Formats the labels in parallel, and shuffles only the result into one file. */
public final class AddressLabelsFixed {
  public static void run(Dataset<String> addresses, String folder) {
    MapFunction<String, String> format = address -> address.strip().toUpperCase(Locale.ROOT);
    Dataset<String> labels = addresses.map(format, Encoders.STRING());
    labels.repartition(1).write().text(folder + "/labels");
  }

  public static void main(String[] args) throws IOException {
    try (SparkSession spark =
        SparkSession.builder().appName("address-labels-fixed").getOrCreate()) {
      run(spark.read().textFile(args[0]), args[1]);
    }
  }
}
