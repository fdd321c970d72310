package shop;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;
import org.apache.spark.api.java.function.ForeachFunction;
import org.apache.spark.api.java.function.ForeachPartitionFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.util.LongAccumulator;

/** Hazards on Datasets, none of which throws or prints. */
final class Ledger {
  private static final Map<Long, Long> RATES = new HashMap<>();
  private static long booked;

  private Ledger() {}

  static void run(SparkSession session) {
    Dataset<Long> amounts = session.range(0, 1_000, 1, 2);
    total(session, amounts);
    convert(amounts);
    book(amounts);
    audit(amounts);
    label(amounts);
    sample(amounts);
    round(amounts);
    notify(amounts);
    first(amounts);
    amounts.where("id > 5");
  }

  private static void total(SparkSession session, Dataset<Long> amounts) {
    LongAccumulator total = session.sparkContext().longAccumulator();
    Dataset<Long> summed =
        amounts.map(
            (MapFunction<Long, Long>)
                amount -> {
                  total.add(amount);
                  return amount;
                },
            Encoders.LONG());
    for (int report = 0; report < 10; report++) {
      save(summed);
    }
    booked = Math.min(0, total.value());
  }

  private static void convert(Dataset<Long> amounts) {
    RATES.put(1L, 2L);
    save(
        amounts.map(
            (MapFunction<Long, Long>) amount -> RATES.getOrDefault(amount, 1L), Encoders.LONG()));
  }

  private static long book(Dataset<Long> amounts) {
    amounts.foreach((ForeachFunction<Long>) amount -> booked += amount);
    return booked;
  }

  private static void audit(Dataset<Long> amounts) {
    String file = Path.of("target", "audit.txt").toAbsolutePath().toString();
    save(
        amounts.map(
            (MapFunction<Long, Long>)
                amount -> {
                  Files.writeString(
                      Path.of(file), ".", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                  return amount;
                },
            Encoders.LONG()));
  }

  private static void label(Dataset<Long> amounts) {
    UDF1<Long, String> fresh = amount -> UUID.randomUUID().toString();
    Dataset<Row> labelled =
        amounts.withColumn(
            "label", udf(fresh, DataTypes.StringType).asNondeterministic().apply(col("id")));
    save(labelled);
    save(labelled.select("label"));
  }

  private static void sample(Dataset<Long> amounts) {
    Random random = new Random(7);
    save(amounts.map((MapFunction<Long, Long>) amount -> random.nextLong(), Encoders.LONG()));
  }

  private static void round(Dataset<Long> amounts) {
    save(amounts.map(new Rounding(5), Encoders.LONG()));
  }

  private static void notify(Dataset<Long> amounts) {
    String file = Path.of("target", "sent.txt").toAbsolutePath().toString();
    save(amounts.map((MapFunction<Long, Long>) single -> send(file, single), Encoders.LONG()));
    Dataset<Long> sent =
        amounts.map((MapFunction<Long, Long>) again -> send(file, again), Encoders.LONG());
    save(sent);
    save(sent);
  }

  private static long send(String file, long amount) throws IOException {
    Files.write(Path.of(file), new byte[1], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    return amount;
  }

  private static void first(Dataset<Long> amounts) {
    amounts.foreachPartition(
        (ForeachPartitionFunction<Long>)
            rows -> {
              rows.forEachRemaining(Objects::requireNonNull);
              rows.forEachRemaining(Long::signum);
            });
  }

  private static void save(Dataset<?> rows) {
    rows.write().format("noop").mode("append").save();
  }

  private static final class Rounding implements MapFunction<Long, Long>, Serializable {
    private static final long serialVersionUID = 1;
    private final transient long step;

    Rounding(long step) {
      this.step = step;
    }

    @Override
    public Long call(Long amount) {
      return amount + step;
    }
  }
}
