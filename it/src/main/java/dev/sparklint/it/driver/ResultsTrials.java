package dev.sparklint.it.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparklint.samples.results.LoadThumbnails;
import dev.sparklint.samples.results.LoadThumbnailsFixed;
import dev.sparklint.samples.results.MeanRating;
import dev.sparklint.samples.results.MeanRatingFixed;
import dev.sparklint.samples.results.PackParcels;
import dev.sparklint.samples.results.PackParcelsFixed;
import dev.sparklint.samples.results.RenderPages;
import dev.sparklint.samples.results.RenderPagesFixed;
import dev.sparklint.samples.results.SaveRefunds;
import dev.sparklint.samples.results.SaveRefundsFixed;
import dev.sparklint.samples.results.TraceIds;
import dev.sparklint.samples.results.TraceIdsFixed;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.spark.sql.SparkSession;

/** The samples of the package {@code results}. */
final class ResultsTrials extends Trials {
  ResultsTrials(SparkSession spark, Sinks sinks) {
    super(spark, sinks);
    add(LoadThumbnails.class, () -> asText(LoadThumbnails.run(context, thumbnails())));
    add(LoadThumbnailsFixed.class, () -> asText(LoadThumbnailsFixed.run(context, thumbnails())));
    add(MeanRating.class, () -> byPartitions(n -> MeanRating.run(context, n)));
    add(MeanRatingFixed.class, () -> byPartitions(n -> MeanRatingFixed.run(context, n)));
    add(PackParcels.class, () -> PackParcels.run(context));
    add(PackParcelsFixed.class, () -> PackParcelsFixed.run(context));
    add(RenderPages.class, () -> RenderPages.run(context));
    add(RenderPagesFixed.class, () -> RenderPagesFixed.run(context));
    add(SaveRefunds.class, () -> refundsAfter(url -> SaveRefunds.run(context, url)));
    add(SaveRefundsFixed.class, () -> refundsAfter(url -> SaveRefundsFixed.run(context, url)));
    add(TraceIds.class, () -> distinct(TraceIds.run(context)));
    add(TraceIdsFixed.class, () -> distinct(TraceIdsFixed.run(context)));
  }

  private String thumbnails() throws IOException {
    String archive = Folders.create().resolve("thumbnails.seq").toString();
    try (SequenceFile.Writer file =
        SequenceFile.createWriter(
            context.hadoopConfiguration(),
            SequenceFile.Writer.file(new org.apache.hadoop.fs.Path(archive)),
            SequenceFile.Writer.keyClass(IntWritable.class),
            SequenceFile.Writer.valueClass(BytesWritable.class))) {
      int id = 0;
      for (String image : List.of("cat", "dog", "owl")) {
        file.append(new IntWritable(id++), new BytesWritable(image.getBytes(UTF_8)));
      }
    }
    return archive;
  }

  /** Leaves out the zeros that pad a reader's buffer. */
  private static List<String> asText(List<byte[]> images) {
    return images.stream().map(image -> new String(image, UTF_8).replace("\0", "")).toList();
  }

  private static String byPartitions(IntFunction<Map<String, Double>> sample) {
    return sample.apply(1).get("inn")
        + " on one partition, "
        + sample.apply(2).get("inn")
        + " on two";
  }

  private String refundsAfter(Sinks.Writer sample) throws Exception {
    return "refunds " + sinks.queryAfter(sample, "SELECT id FROM refunds ORDER BY 1");
  }

  private static String distinct(List<String> ids) {
    return new HashSet<>(ids).size() + " distinct ids of " + ids.size();
  }
}
