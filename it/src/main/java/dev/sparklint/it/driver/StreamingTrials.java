package dev.sparklint.it.driver;

import dev.sparklint.samples.streaming.ArchivePayments;
import dev.sparklint.samples.streaming.ArchivePaymentsFixed;
import dev.sparklint.samples.streaming.UniqueScans;
import dev.sparklint.samples.streaming.UniqueScansFixed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.StreamingQuery;

/** The samples of the package {@code streaming}. */
final class StreamingTrials extends Trials {
  /** Starts a sample's query, which keeps its checkpoint and its output in the folder. */
  private interface Query {
    StreamingQuery start(String inbox, String folder) throws Exception;
  }

  StreamingTrials(SparkSession spark, Sinks sinks) {
    super(spark, sinks);
    add(
        ArchivePayments.class,
        () ->
            afterRestart(
                (inbox, folder) ->
                    ArchivePayments.run(spark, inbox, folder, sinks.dashboardUrl())));
    add(
        ArchivePaymentsFixed.class,
        () ->
            afterRestart(
                (inbox, folder) ->
                    ArchivePaymentsFixed.run(spark, inbox, folder, sinks.dashboardUrl())));
    add(
        UniqueScans.class,
        () -> stateRows((inbox, folder) -> UniqueScans.run(spark, inbox, folder)));
    add(
        UniqueScansFixed.class,
        () -> stateRows((inbox, folder) -> UniqueScansFixed.run(spark, inbox, folder)));
  }

  /** The dashboard is down once, which fails the query between its write and Spark's commit. */
  private String afterRestart(Query sample) throws Exception {
    String inbox = Folders.holding(List.of("1,250", "2,990", "3,120")).toString();
    Path folder = Folders.create();
    sinks.failNextRefresh();
    String first =
        Outcome.of(
            () -> {
              sample.start(inbox, folder.toString()).awaitTermination();
              return "completes";
            });
    int before = Folders.rowsIn(folder.resolve("archive")).size();
    sample.start(inbox, folder.toString()).awaitTermination();
    int after = Folders.rowsIn(folder.resolve("archive")).size();
    return "%d rows, then %d after a restart; the first run %s".formatted(before, after, first);
  }

  private String stateRows(Query sample) throws Exception {
    spark.conf().set("spark.sql.shuffle.partitions", 1);
    Path folder = Folders.create();
    StreamingQuery query = sample.start(hourlyScans().toString(), folder.toString());
    query.awaitTermination();
    List<Long> state =
        Arrays.stream(query.recentProgress())
            .filter(batch -> batch.numInputRows() > 0)
            .map(batch -> batch.stateOperators()[0].numRowsTotal())
            .toList();
    return "state rows by batch "
        + state
        + ", "
        + Folders.rowsIn(folder.resolve("scans")).size()
        + " written";
  }

  /** Four files, an hour apart, each with five new scans that were sent twice. */
  private static Path hourlyScans() throws IOException {
    Path inbox = Folders.create();
    for (int hour = 0; hour < 4; hour++) {
      List<String> scans = new ArrayList<>();
      for (int n = 0; n < 10; n++) {
        scans.add((hour * 5 + n % 5) + ",2026-01-01T0" + hour + ":00:00Z");
      }
      // Spark takes the oldest file first.
      Files.setLastModifiedTime(
          Files.write(inbox.resolve(hour + ".csv"), scans), FileTime.fromMillis(hour * 1000L));
    }
    return inbox;
  }
}
