package dev.sparklint.samples.results;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Each task shuts down the pool that its JVM shares, so the next task there is turned away. */
public final class RenderPages {
  private static final ExecutorService RENDERERS = Executors.newFixedThreadPool(2);

  public static List<String> run(JavaSparkContext spark) {
    JavaRDD<String> titles = spark.parallelize(List.of("a", "b", "c", "d", "e"), 5);
    JavaRDD<String> rendered =
        titles.mapPartitions(
            batch -> {
              try {
                List<Future<String>> pending = new ArrayList<>();
                while (batch.hasNext()) {
                  String title = batch.next();
                  pending.add(RENDERERS.submit(() -> "<h1>" + title + "</h1>"));
                }
                List<String> pages = new ArrayList<>();
                for (Future<String> page : pending) {
                  pages.add(page.get());
                }
                return pages.iterator();
              } finally {
                RENDERERS.shutdown();
              }
            });
    return rendered.collect();
  }

  public static void main(String[] args) {
    try (JavaSparkContext spark =
        new JavaSparkContext(new SparkConf().setAppName("render-pages"))) {
      System.out.println(run(spark));
    }
  }
}
