package dev.sparklint.samples.results;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Gives each task a pool of its own to shut down. */
public final class RenderPagesFixed {
  public static List<String> run(JavaSparkContext spark) {
    JavaRDD<String> titles = spark.parallelize(List.of("a", "b", "c", "d", "e"), 5);
    JavaRDD<String> rendered =
        titles.mapPartitions(
            batch -> {
              ExecutorService renderers = Executors.newFixedThreadPool(2);
              try {
                List<Future<String>> pending = new ArrayList<>();
                while (batch.hasNext()) {
                  String title = batch.next();
                  pending.add(renderers.submit(() -> "<h1>" + title + "</h1>"));
                }
                List<String> pages = new ArrayList<>();
                for (Future<String> page : pending) {
                  pages.add(page.get());
                }
                return pages.iterator();
              } finally {
                renderers.shutdown();
              }
            });
    return rendered.collect();
  }

  public static void main(String[] args) {
    try (JavaSparkContext spark =
        new JavaSparkContext(new SparkConf().setAppName("render-pages-fixed"))) {
      System.out.println(run(spark));
    }
  }
}
