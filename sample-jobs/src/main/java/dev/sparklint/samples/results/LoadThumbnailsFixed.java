package dev.sparklint.samples.results;

import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Copies each image out of the reader's buffer. */
public final class LoadThumbnailsFixed {
  public static List<byte[]> run(JavaSparkContext spark, String archive) {
    JavaPairRDD<IntWritable, BytesWritable> records =
        spark.sequenceFile(archive, IntWritable.class, BytesWritable.class);
    JavaRDD<byte[]> images = records.values().map(BytesWritable::copyBytes);
    return images.collect();
  }

  public static void main(String[] args) {
    try (JavaSparkContext spark =
        new JavaSparkContext(new SparkConf().setAppName("load-thumbnails-fixed"))) {
      System.out.println(run(spark, args[0]).size() + " thumbnails");
    }
  }
}
