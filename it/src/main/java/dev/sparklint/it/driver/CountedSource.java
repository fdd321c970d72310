package dev.sparklint.it.driver;

import java.util.HashSet;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.CollectionAccumulator;

/** An input of numbered lines that notes each time a task reads one. */
final class CountedSource {
  private final CollectionAccumulator<Long> readers;
  private final Dataset<String> lines;

  CountedSource(SparkSession spark, int rows, int partitions) {
    CollectionAccumulator<Long> seen = spark.sparkContext().collectionAccumulator();
    JavaRDD<String> counted =
        JavaSparkContext.fromSparkContext(spark.sparkContext())
            .parallelize(IntStream.range(0, rows).boxed().toList(), partitions)
            .map(
                row -> {
                  seen.add(TaskContext.get().taskAttemptId());
                  return row.toString();
                });
    readers = seen;
    lines = spark.createDataset(counted.rdd(), Encoders.STRING());
  }

  Dataset<String> lines() {
    return lines;
  }

  int reads() {
    return readers.value().size();
  }

  int tasks() {
    return new HashSet<>(readers.value()).size();
  }
}
