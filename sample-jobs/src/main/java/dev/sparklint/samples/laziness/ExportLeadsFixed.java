package dev.sparklint.samples.laziness;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;

import java.io.IOException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.types.DataTypes;

/** Keeps the scored leads until the last export is written. */
public final class ExportLeadsFixed {
  public static void run(Dataset<String> emails, String folder) {
    UserDefinedFunction score =
        udf(
            (UDF1<String, Integer>) email -> email.endsWith(".edu") ? 20 : 80,
            DataTypes.IntegerType);
    Dataset<Row> leads = emails.toDF("email");
    Dataset<Row> scored = leads.withColumn("score", score.apply(col("email"))).persist();
    scored.write().csv(folder + "/sales");
    scored.write().json(folder + "/crm");
    scored.write().json(folder + "/archive");
    scored.unpersist();
  }

  public static void main(String[] args) throws IOException {
    try (SparkSession spark = SparkSession.builder().appName("export-leads-fixed").getOrCreate()) {
      run(spark.read().textFile(args[0]), args[1]);
    }
  }
}
