// A hole is an unknown piece of a query, and the rest is still checked.
package cases;

import java.util.Map;
import org.apache.spark.sql.*;

public class SqlFromTemplates {
  static final String NUMBERED = "numbered AS (SELECT *, row_number() OVER (ORDER BY id) AS nth FROM sales)"; // warning: single-partition

  static void replaced(SparkSession spark, String table) {
    spark.sql("SELECT rank() OVER (ORDER BY id) FROM ${table}".replace("${table}", table)).collect(); // warning: single-partition
    spark.sql("SELECT * FROM sales DISTRIBUTE BY <key>".replace("<key>", "id % 2")).collect(); // warning: low-cardinality-key
    spark.sql("SELECT * FROM sales DISTRIBUTE BY <key>".replace("<key>", "id")).collect();
  }

  static void filledInALoop(SparkSession spark, Map<String, String> values) {
    String query = """
        SELECT id,
          sum(amount) OVER (ORDER BY id) AS total -- warning: single-partition
        FROM {{table}} WHERE day = '{{day}}' LIMIT 100000000
        """;
    for (Map.Entry<String, String> value : values.entrySet()) query = query.replace("{{" + value.getKey() + "}}", value.getValue());
    spark.sql(query).collect();
  }

  static void formatted(SparkSession spark, String table, int days) {
    spark.sql("""
        SELECT id FROM %1$s WHERE name LIKE 'a%%' AND day > current_date() - INTERVAL %2$d DAYS
        DISTRIBUTE BY amount > 5 -- warning: low-cardinality-key
        """.formatted(table, days)).collect();
    spark.sql(java.text.MessageFormat.format("SELECT rank() OVER (ORDER BY id) FROM {0}", table)).collect(); // warning: single-partition
  }

  static void markers(SparkSession spark, Map<String, Object> values) {
    spark.sql("SELECT :run AS run, id FROM IDENTIFIER(:source) DISTRIBUTE BY run", values).collect(); // error: constant-key
    spark.sql("SELECT * FROM (SELECT rank() OVER (ORDER BY id) AS nth FROM sales) WHERE nth <= ?", new Object[] {5}).collect();
  }

  static void clauses(SparkSession spark, String more, boolean recent) {
    spark.sql("WITH " + NUMBERED + " SELECT * FROM numbered").collect();
    spark.sql("SELECT " + more + " rank() OVER (ORDER BY id) FROM sales WHERE id > 0 " + more).collect(); // warning: single-partition
    String query = "SELECT rank() OVER (ORDER BY id) FROM sales WHERE id > 0"; // warning: single-partition
    if (recent) query += " AND age < 7";
    spark.sql(query + " ORDER BY 1").collect();
  }

  static void holesThatMatter(SparkSession spark, String more) {
    spark.sql("SELECT rank() OVER (" + more + " ORDER BY id) FROM sales").collect(); // unknown
    spark.sql("SELECT * FROM sales DISTRIBUTE BY amount > 5 " + more).collect(); // unknown
    spark.sql("SELECT * FROM (SELECT rank() OVER (ORDER BY id) AS nth FROM sales) WHERE " + more).collect(); // unknown
    spark.sql("INSERT INTO totals " + more); // unknown
    spark.sql(more); // unknown
    spark.sql("SELECT id FROM sales WHERE AND"
        + " id IN () OR"); // unknown
  }

  static void oneOfTwo(SparkSession spark, boolean perShop) {
    String all = "SELECT rank() OVER (ORDER BY id) FROM sales"; // warning: single-partition
    String each = "SELECT shop, max(id) FROM sales GROUP BY shop";
    spark.sql(perShop ? each : all).collect();
  }

  static void script(SparkSession spark) {
    String script = """
        # A comment that the loader drops.
        SET spark.sql.shuffle.partitions = 2;
        INSERT INTO totals SELECT * FROM sales DISTRIBUTE BY id % 50;
        SET spark.sql.shuffle.partitions = 400;
        CREATE TEMP VIEW keyed AS SELECT *, id % 50 AS bucket FROM sales;
        OPTIMIZE sales ZORDER BY (id);
        INSERT INTO totals SELECT * FROM keyed
        DISTRIBUTE BY bucket; -- warning: low-cardinality-key
        """;
    for (String statement : script.split(";")) {
      if (!statement.isBlank()) spark.sql(statement.trim());
    }
  }

  static void quotedList(SparkSession spark, Iterable<String> ids) {
    spark.sql("SELECT * FROM sales WHERE shop IN ('" + String.join("','", ids) + "') DISTRIBUTE BY shop").collect();
  }

  static void rewritten(SparkSession spark) {
    spark.sql("SELECT * FROM sales DISTRIBUTE BY '__KEY__'".replaceAll("(?i)'__key__'", "id")).collect();
    spark.sql("SELECT * FROM sales DISTRIBUTE BY [id]".replaceAll("\\[(\\w+)]", "$1 % 2")).collect(); // warning: low-cardinality-key
    spark.sql("SELECT * FROM sales {% if one %} WHERE day = 1 {% endif %} DISTRIBUTE BY day").collect();
    spark.sql("SELECT aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa".replaceAll("(.*a){20}b", "")).collect(); // unknown
    spark.sql("SELECT 1; SELECT * FROM sales DISTRIBUTE BY 1".split(";")[0]).collect();
  }
}
