package dev.sparklint.it.driver;

import dev.sparklint.samples.laziness.BlockSenders;
import dev.sparklint.samples.laziness.BlockSendersFixed;
import dev.sparklint.samples.laziness.ExportLeads;
import dev.sparklint.samples.laziness.ExportLeadsFixed;
import dev.sparklint.samples.laziness.LevelAlerts;
import dev.sparklint.samples.laziness.LevelAlertsFixed;
import dev.sparklint.samples.laziness.PurgeLedger;
import dev.sparklint.samples.laziness.PurgeLedgerFixed;
import dev.sparklint.samples.laziness.SplitOrders;
import dev.sparklint.samples.laziness.SplitOrdersFixed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;

/** The samples of the package {@code laziness}. */
final class LazinessTrials extends Trials {
  LazinessTrials(SparkSession spark, Sinks sinks) {
    super(spark, sinks);
    add(ExportLeads.class, () -> reads(ExportLeads::run));
    add(ExportLeadsFixed.class, () -> reads(ExportLeadsFixed::run));
    add(LevelAlerts.class, () -> reads(LevelAlerts::run));
    add(LevelAlertsFixed.class, () -> reads(LevelAlertsFixed::run));
    add(
        SplitOrders.class,
        () -> matchingKeys((input, folder) -> SplitOrders.run(spark, input, folder)));
    add(
        SplitOrdersFixed.class,
        () -> matchingKeys((input, folder) -> SplitOrdersFixed.run(spark, input, folder)));
    add(PurgeLedger.class, () -> ledgerAfter(ledger -> PurgeLedger.run(spark, ledger)));
    add(PurgeLedgerFixed.class, () -> ledgerAfter(ledger -> PurgeLedgerFixed.run(spark, ledger)));
    add(BlockSenders.class, () -> BlockSenders.run(context));
    add(BlockSendersFixed.class, () -> BlockSendersFixed.run(context));
  }

  private String reads(BiConsumer<Dataset<String>, String> sample) throws IOException {
    CountedSource source = new CountedSource(spark, 12, 2);
    Path folder = Folders.create();
    sample.accept(source.lines(), folder.toString());
    return source.reads() + " reads of 12 rows, " + Folders.rowsIn(folder).size() + " written";
  }

  private static String matchingKeys(BiConsumer<String, String> sample) throws IOException {
    Path input = Folders.holding(List.of("A-1,Bonn", "A-2,Graz", "A-3,Lyon"));
    Path folder = Folders.create();
    sample.accept(input.toString(), folder.toString());
    List<String> orders = keysIn(folder.resolve("orders"));
    List<String> deliveries = keysIn(folder.resolve("deliveries"));
    return "%d of %d deliveries match one of %d orders"
        .formatted(
            deliveries.stream().filter(orders::contains).count(),
            deliveries.size(),
            new HashSet<>(orders).size());
  }

  private static List<String> keysIn(Path table) throws IOException {
    return Folders.rowsIn(table).stream().map(row -> row.substring(0, row.indexOf(','))).toList();
  }

  /** A failed job is not the harm; what it leaves behind is. */
  private static String ledgerAfter(Sinks.Writer sample) throws IOException {
    Path ledger = Folders.holding(List.of("1,paid", "2,void", "3,open"));
    String outcome =
        Outcome.of(
            () -> {
              sample.writeTo(ledger.toString());
              return "completes";
            });
    return "leaves " + Folders.rowsIn(ledger) + " and " + outcome;
  }
}
