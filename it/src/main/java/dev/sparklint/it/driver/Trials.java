package dev.sparklint.it.driver;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;

/** How to call one family's samples. A hazard and its fix get the same input and treatment. */
abstract class Trials {
  final SparkSession spark;
  final JavaSparkContext context;
  final Sinks sinks;
  private final Map<String, Callable<Object>> trials = new LinkedHashMap<>();

  Trials(SparkSession spark, Sinks sinks) {
    this.spark = spark;
    this.context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    this.sinks = sinks;
  }

  final Map<String, Callable<Object>> all() {
    return trials;
  }

  final void add(Class<?> sample, Callable<Object> trial) {
    add(sample.getSimpleName(), trial);
  }

  final void add(String name, Callable<Object> trial) {
    trials.put(name, trial);
  }
}
