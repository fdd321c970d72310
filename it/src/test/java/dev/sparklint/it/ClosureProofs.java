package dev.sparklint.it;

import static dev.sparklint.it.Expectation.gives;
import static dev.sparklint.it.Expectation.throwsWith;
import static dev.sparklint.it.Proof.everywhere;

import dev.sparklint.samples.closure.AddOffset;
import dev.sparklint.samples.closure.AddValue;
import dev.sparklint.samples.closure.OrderDates;
import dev.sparklint.samples.closure.PriceLookup;
import dev.sparklint.samples.closure.RedactEmails;
import dev.sparklint.samples.closure.SensorReadings;
import java.util.List;

/** What the rules claim about the samples of the package {@code closure}. */
final class ClosureProofs {
  private ClosureProofs() {}

  static List<Proof> all() {
    return List.of(
        everywhere(
            "captured-receiver",
            AddOffset.class,
            "n -> n + offset",
            throwsWith(
                "Task not serializable", "NotSerializableException: " + AddOffset.class.getName()),
            gives("[8, 9]")),
        everywhere(
            "captured-receiver",
            AddValue.class,
            "_ + value",
            throwsWith(
                "Task not serializable", "NotSerializableException: " + AddValue.class.getName()),
            gives("List(8, 9)")),
        everywhere(
            "captured-value",
            OrderDates.class,
            "dates.map(",
            throwsWith(
                "Task not serializable",
                "NotSerializableException: java.time.format.DateTimeFormatter"),
            gives("[2025-12-24, 2026-02-01]")),
        everywhere(
            "driver-api-in-task",
            PriceLookup.class,
            "prices.lookup(",
            throwsWith("This RDD lacks a SparkContext"),
            gives("[5, 3]")),
        everywhere(
            "transient-read",
            RedactEmails.class,
            "address.matcher(",
            throwsWith("NullPointerException", "this.address"),
            gives("[login ***, logout]")),
        everywhere(
            "unserializable-data",
            SensorReadings.class,
            ".collect()",
            throwsWith("not serializable result", "SensorReadings$Reading"),
            gives("[boiler]")));
  }
}
