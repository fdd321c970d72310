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

/** Scores leads for three exports. Each write reads and scores them again. */
public final class ExportLeads {
  public static void run(Dataset<String> emails, String folder) {
    UserDefinedFunction score =
        udf(
            (UDF1<String, Integer>) email -> email.endsWith(".edu") ? 20 : 80,
            DataTypes.IntegerType);
    Dataset<Row> leads = emails.toDF("email");
    Dataset<Row> scored = leads.withColumn("score", score.apply(col("email")));
    scored.write().csv(folder + "/sales");
    scored.write().json(folder + "/crm");
    scored.write().json(folder + "/archive");
  }

  public static void main(String[] args) throws IOException {
    try (SparkSession spark = SparkSession.builder().appName("export-leads").getOrCreate()) {
      run(spark.read().textFile(args[0]), args[1]);
    }
  }
}
