package dev.sparklint.it.driver;

import static dev.sparklint.it.driver.Probes.afterShuffleLoss;
import static dev.sparklint.it.driver.Probes.drain;

import dev.sparklint.samples.keys.AddressLabels;
import dev.sparklint.samples.keys.AddressLabelsFixed;
import dev.sparklint.samples.keys.CouponOrders;
import dev.sparklint.samples.keys.CouponOrdersFixed;
import dev.sparklint.samples.keys.GermanOrders;
import dev.sparklint.samples.keys.GermanOrdersFixed;
import dev.sparklint.samples.keys.LargeOrders;
import dev.sparklint.samples.keys.LargeOrdersFixed;
import dev.sparklint.samples.keys.OrdersByCountry;
import dev.sparklint.samples.keys.OrdersByCountryFixed;
import dev.sparklint.samples.keys.OrdersByProduct;
import dev.sparklint.samples.keys.OrdersByProductFixed;
import dev.sparklint.samples.keys.RunningTotals;
import dev.sparklint.samples.keys.RunningTotalsFixed;
import dev.sparklint.samples.keys.SalesByChannel;
import dev.sparklint.samples.keys.SalesByChannelFixed;
import dev.sparklint.samples.keys.ScoreEvents;
import dev.sparklint.samples.keys.ScoreEventsFixed;
import dev.sparklint.samples.keys.SpreadTickets;
import dev.sparklint.samples.keys.SpreadTicketsFixed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;

/** The samples of the package {@code keys}. */
final class KeysTrials extends Trials {
  private static final String ORDERS = "orders.csv";
  private static final String MANY_ORDERS = "many-orders.csv";

  KeysTrials(SparkSession spark, Sinks sinks) {
    super(spark, sinks);
    add(ScoreEvents.class, () -> "checksum " + ScoreEvents.run(spark));
    add(ScoreEventsFixed.class, () -> "checksum " + ScoreEventsFixed.run(spark));
    add(GermanOrders.class, () -> drain(GermanOrders.run(spark, ORDERS)));
    add(GermanOrdersFixed.class, () -> drain(GermanOrdersFixed.run(spark, ORDERS)));
    add(LargeOrders.class, () -> drain(LargeOrders.run(spark, ORDERS)));
    add(LargeOrdersFixed.class, () -> drain(LargeOrdersFixed.run(spark, ORDERS)));
    add(CouponOrders.class, () -> drain(CouponOrders.run(spark, ORDERS)));
    add(CouponOrdersFixed.class, () -> drain(CouponOrdersFixed.run(spark, ORDERS)));
    add(RunningTotals.class, () -> drain(RunningTotals.run(spark, ORDERS)));
    add(RunningTotalsFixed.class, () -> drain(RunningTotalsFixed.run(spark, ORDERS)));
    add(OrdersByCountry.class, () -> drain(OrdersByCountry.run(spark, ORDERS)));
    add(OrdersByCountryFixed.class, () -> drain(OrdersByCountryFixed.run(spark, ORDERS)));
    add(OrdersByProduct.class, () -> drain(OrdersByProduct.run(spark, MANY_ORDERS)));
    add(OrdersByProductFixed.class, () -> drain(OrdersByProductFixed.run(spark, MANY_ORDERS)));
    add("OrdersByProduct with AQE", () -> drain(OrdersByProduct.run(adaptive(), MANY_ORDERS)));
    add(
        "OrdersByProductFixed with AQE",
        () -> drain(OrdersByProductFixed.run(adaptive(), MANY_ORDERS)));
    add(SpreadTickets.class, () -> afterShuffleLoss(SpreadTickets.run(context)));
    add(SpreadTicketsFixed.class, () -> afterShuffleLoss(SpreadTicketsFixed.run(context)));
    add(SalesByChannel.class, () -> SalesByChannel.run(context).size() + " groups");
    add(SalesByChannelFixed.class, () -> SalesByChannelFixed.run(context).size() + " groups");
    add(AddressLabels.class, () -> tasksAndFiles(AddressLabels::run));
    add(AddressLabelsFixed.class, () -> tasksAndFiles(AddressLabelsFixed::run));
  }

  private SparkSession adaptive() {
    spark.conf().set("spark.sql.adaptive.enabled", true);
    return spark;
  }

  private String tasksAndFiles(BiConsumer<Dataset<String>, String> sample) throws IOException {
    CountedSource source = new CountedSource(spark, 12, 4);
    Path folder = Folders.create();
    sample.accept(source.lines(), folder.toString());
    return "tasks that map: %d, files: %d, rows: %d"
        .formatted(source.tasks(), Folders.partsIn(folder).size(), Folders.rowsIn(folder).size());
  }
}
