// A name-based UUID and a Random seeded by the row give the same answer on every run.
package cases;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;

import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.UUID;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.types.DataTypes;

public class PseudonymUdfSeededByItsInput {
  static class Pseudonym implements UDF1<Long, String> {
    @Override
    public String call(Long customer) {
      UUID alias = UUID.nameUUIDFromBytes(("customer:" + customer).getBytes(StandardCharsets.UTF_8));
      return alias + "/" + new Random(customer).nextInt(1000);
    }
  }

  public static Object run(SparkSession spark) {
    UserDefinedFunction pseudonym = udf(new Pseudonym(), DataTypes.StringType);
    Dataset<Row> masked = spark.range(0, 20, 1, 2).select(pseudonym.apply(col("id"))); // note: repeated-computation
    return "two runs agree: " + masked.collectAsList().equals(masked.collectAsList());
  }
}
