package dev.sparklint.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.Checkout;
import dev.sparklint.Result;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretsTest {
  private static final String JOB =
      """
      import static org.apache.spark.sql.functions.*;
      import org.apache.spark.api.java.JavaRDD;
      import org.apache.spark.sql.*;
      class Job {
        int rate;
        void keys(Dataset<Row> rows, JavaRDD<String> lines) {
          String password = "hunter2";
          rows.repartition(8, lit(Keys.SALT)).write().option("password", password).save();
          rows.repartition(8, coalesce(col("id"), lit(Keys.SALT))).count();
          rows.sparkSession().sql(Keys.QUERY).count();
          lines.groupBy(line -> line.isEmpty() ? Keys.SALT : line).count();
          rows.repartition(8, lit("in sight")).count();
          lines.foreach(line -> new java.io.FileReader(Keys.FILE).close());
          lines.map(line -> {
            String token = "hunter2";
            return token + rate;
          }).count();
          Runnable[] steps = {(Runnable & java.io.Serializable) new Thread("hunter2")::run};
          lines.map(line -> steps.length).count();
        }
      }
      """;
  private static final String KEYS =
      """
      class Keys {
        static final String SALT = "hunter2";
        static final String FILE = "keys/hunter2.pem";
        static final String QUERY = "SELECT 'hunter2' AS k, id FROM t "
              + "DISTRIBUTE BY k";
      }
      """;

  @Test
  void noReportHoldsAStringFromALineThatItIsNotAbout(@TempDir Path folder) {
    Checkout checkout = new Checkout(folder);
    checkout.write("Job.java", JOB);
    checkout.write("Keys.java", KEYS);

    Result result = checkout.check();

    assertThat(result.diagnostics()).hasSize(8);
    for (Format format : Format.values()) {
      assertThat(format.write(result, folder)).doesNotContain("hunter2");
    }
    assertThat(Format.TEXT.write(result, folder))
        .contains(
            "is always the string at Keys.java:2",
            "is always \"in sight\"",
            "the relative path at Keys.java:3");
  }
}
