package dev.sparklint.rules.keys;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.spark_partition_id;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.testing.LocalSpark;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;

class PlacementTest {
  private static final String LETTERS = "abcXYZ09 é中ß";

  @Test
  void predictsWhereSparkPutsEachKey() throws IOException {
    Random random = new Random(42);
    List<Row> rows = Stream.generate(() -> row(random)).limit(300).toList();
    try (SparkSession spark = LocalSpark.start()) {
      Dataset<Row> table =
          spark.createDataFrame(rows, StructType.fromDDL("i int, l long, s string, b boolean"));
      for (List<String> key :
          List.of(
              List.of("i"),
              List.of("l"),
              List.of("s"),
              List.of("b"),
              List.of("i", "s"),
              List.of("s", "l"))) {
        int partitions = 2 + random.nextInt(12);
        List<Row> placed =
            table
                .repartition(partitions, key.stream().map(name -> col(name)).toArray(Column[]::new))
                .withColumn("p", spark_partition_id())
                .collectAsList();
        assertThat(placed).hasSize(rows.size());
        for (Row row : placed) {
          List<Optional<Object>> values =
              key.stream().map(name -> Optional.<Object>ofNullable(row.getAs(name))).toList();
          assertThat(Placement.partitionOf(values, partitions))
              .as("%s of %s", key, row)
              .isEqualTo(row.<Integer>getAs("p"));
        }
      }
    }
  }

  /** Each column is null in a tenth of the rows. */
  private static Row row(Random random) {
    String text =
        random
            .ints(random.nextInt(11), 0, LETTERS.length())
            .mapToObj(at -> LETTERS.substring(at, at + 1))
            .collect(Collectors.joining());
    return RowFactory.create(
        Stream.of(random.nextInt(), random.nextLong(), text, random.nextBoolean())
            .map(value -> random.nextInt(10) == 0 ? null : value)
            .toArray());
  }
}
