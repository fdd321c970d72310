package dev.sparklint.it;

import static dev.sparklint.it.Expectation.busiestTaskReads;
import static dev.sparklint.it.Expectation.even;
import static dev.sparklint.it.Expectation.gives;
import static dev.sparklint.it.Expectation.idleTasks;
import static dev.sparklint.it.Expectation.matches;
import static dev.sparklint.it.Expectation.tasksRead;
import static dev.sparklint.it.Proof.everywhere;
import static dev.sparklint.it.Proof.onClusterOnly;

import dev.sparklint.samples.keys.AddressLabels;
import dev.sparklint.samples.keys.CouponOrders;
import dev.sparklint.samples.keys.GermanOrders;
import dev.sparklint.samples.keys.LargeOrders;
import dev.sparklint.samples.keys.OrdersByCountry;
import dev.sparklint.samples.keys.RunningTotals;
import dev.sparklint.samples.keys.SalesByChannel;
import dev.sparklint.samples.keys.ScoreEvents;
import dev.sparklint.samples.keys.SpreadTickets;
import java.util.List;

/** What the rules claim about the samples of the package {@code keys}. */
final class KeysProofs {
  private KeysProofs() {}

  static List<Proof> all() {
    return List.of(
        everywhere("constant-key", GermanOrders.class, ".repartition(", idleTasks(7), even()),
        everywhere("low-cardinality-key", LargeOrders.class, ".repartition(", idleTasks(6), even()),
        everywhere(
            "hot-default-key",
            ScoreEvents.class,
            ".repartition(",
            tasksRead(5_713, 8_570, 5_715, 9_527, 4_762, 11_429, 9_522, 544_762),
            tasksRead(56_250, 84_375, 56_250, 93_750, 46_875, 112_500, 93_750, 56_250)),
        everywhere(
            "hot-default-key",
            CouponOrders.class,
            ".repartition(",
            busiestTaskReads(90, 95),
            even()),
        everywhere(
            "single-partition",
            RunningTotals.class,
            ".over(history)",
            tasksRead(Inputs.ORDERS),
            even()),
        everywhere(
            "single-partition",
            AddressLabels.class,
            ".coalesce(1)",
            gives("tasks that map: 1, files: 1, rows: 12"),
            gives("tasks that map: 4, files: 1, rows: 12")),
        everywhere(
            "skew-prone-column",
            OrdersByCountry.class,
            ".repartition(",
            busiestTaskReads(90, 95),
            even()),
        everywhere(
            "nondeterministic-key",
            SpreadTickets.class,
            ".partitionBy(",
            matches("[1-9]\\d+ lost and [1-9]\\d+ repeated of 1000"),
            gives("0 lost and 0 repeated of 1000")),
        onClusterOnly(
            "unstable-key-hash",
            SalesByChannel.class,
            ".reduceByKey(",
            matches("([7-9]|1[0-2]) groups"),
            gives("6 groups")));
  }
}
