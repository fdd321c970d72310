package dev.sparklint.it.driver;

import dev.sparklint.samples.cluster.AddTax;
import dev.sparklint.samples.cluster.AddTaxFixed;
import dev.sparklint.samples.cluster.DropStopWords;
import dev.sparklint.samples.cluster.DropStopWordsFixed;
import org.apache.spark.sql.SparkSession;

/** The samples of the package {@code cluster}. */
final class ClusterTrials extends Trials {
  ClusterTrials(SparkSession spark, Sinks sinks) {
    super(spark, sinks);
    add(AddTax.class, () -> AddTax.run(context, 20));
    add(AddTaxFixed.class, () -> AddTaxFixed.run(context, 20));
    add(DropStopWords.class, () -> DropStopWords.run(context));
    add(DropStopWordsFixed.class, () -> DropStopWordsFixed.run(context));
  }
}
