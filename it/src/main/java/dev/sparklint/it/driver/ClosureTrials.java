package dev.sparklint.it.driver;

import dev.sparklint.samples.closure.AddOffset;
import dev.sparklint.samples.closure.AddOffsetFixed;
import dev.sparklint.samples.closure.AddValue;
import dev.sparklint.samples.closure.AddValueFixed;
import dev.sparklint.samples.closure.OrderDates;
import dev.sparklint.samples.closure.OrderDatesFixed;
import dev.sparklint.samples.closure.PriceLookup;
import dev.sparklint.samples.closure.PriceLookupFixed;
import dev.sparklint.samples.closure.RedactEmails;
import dev.sparklint.samples.closure.RedactEmailsFixed;
import dev.sparklint.samples.closure.SensorReadings;
import dev.sparklint.samples.closure.SensorReadingsFixed;
import org.apache.spark.sql.SparkSession;

/** The samples of the package {@code closure}. */
final class ClosureTrials extends Trials {
  ClosureTrials(SparkSession spark, Sinks sinks) {
    super(spark, sinks);
    add(AddOffset.class, () -> new AddOffset(7).run(context));
    add(AddOffsetFixed.class, () -> new AddOffsetFixed(7).run(context));
    add(AddValue.class, () -> new AddValue(7).run(context.sc()));
    add(AddValueFixed.class, () -> new AddValueFixed(7).run(context.sc()));
    add(OrderDates.class, () -> OrderDates.run(context));
    add(OrderDatesFixed.class, () -> OrderDatesFixed.run(context));
    add(PriceLookup.class, () -> PriceLookup.run(context));
    add(PriceLookupFixed.class, () -> PriceLookupFixed.run(context));
    add(RedactEmails.class, () -> RedactEmails.run(context));
    add(RedactEmailsFixed.class, () -> RedactEmailsFixed.run(context));
    add(SensorReadings.class, () -> SensorReadings.run(context));
    add(SensorReadingsFixed.class, () -> SensorReadingsFixed.run(context));
  }
}
