// One profile's master, a UDF that its own flag gets marked, and a clock fixed on the driver.
package cases;

import static org.apache.spark.sql.functions.udf;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF0;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.types.DataTypes;

public class ChoicesMadeAtRunTime {
  enum Profile {
    DEV { SparkSession.Builder tune(SparkSession.Builder builder) { return builder.master("local[*]"); } },
    PROD;

    SparkSession.Builder tune(SparkSession.Builder builder) { return builder; }
  }

  record Definition(String name, UserDefinedFunction function, boolean pure) {
    void install(SparkSession spark) { spark.udf().register(name, pure ? function : function.asNondeterministic()); }
  }

  static void run(String profile) {
    SparkSession spark = Profile.valueOf(profile).tune(SparkSession.builder()).getOrCreate();
    Clock fixed = Clock.fixed(Instant.now(), ZoneOffset.UTC);
    for (Definition each : List.of(
        new Definition("id", udf((UDF0<String>) () -> UUID.randomUUID().toString(), DataTypes.StringType), false),
        new Definition("year", udf((UDF0<Integer>) () -> LocalDate.now(fixed).getYear(), DataTypes.IntegerType), true))) {
      each.install(spark);
    }
  }
}
