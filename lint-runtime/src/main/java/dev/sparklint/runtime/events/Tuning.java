package dev.sparklint.runtime.events;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The settings that decide how adaptive execution reads a shuffle. No other setting is kept. */
public final class Tuning {
  public static final String ADAPTIVE = "spark.sql.adaptive.enabled";
  public static final String SPLITS = "spark.sql.adaptive.skewJoin.enabled";
  public static final String SPLIT_THRESHOLD =
      "spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes";
  public static final String SPLIT_FACTOR = "spark.sql.adaptive.skewJoin.skewedPartitionFactor";
  public static final String FORCES_SPLIT = "spark.sql.adaptive.forceOptimizeSkewedJoin";
  public static final String ADVISORY_SIZE = "spark.sql.adaptive.advisoryPartitionSizeInBytes";
  public static final String LEAST_SIZE = "spark.sql.adaptive.coalescePartitions.minPartitionSize";
  public static final String PARALLELISM_FIRST =
      "spark.sql.adaptive.coalescePartitions.parallelismFirst";
  public static final String LEAST_TASKS = "spark.sql.adaptive.coalescePartitions.minPartitionNum";
  public static final String PARALLELISM = "spark.default.parallelism";

  static final Tuning DEFAULT =
      new Tuning(
          Map.of(
              ADAPTIVE,
              1L,
              SPLITS,
              1L,
              SPLIT_THRESHOLD,
              256L << 20,
              SPLIT_FACTOR,
              5L,
              FORCES_SPLIT,
              0L,
              ADVISORY_SIZE,
              64L << 20,
              LEAST_SIZE,
              1L << 20,
              PARALLELISM_FIRST,
              1L,
              LEAST_TASKS,
              0L,
              PARALLELISM,
              0L));

  private static final Pattern AMOUNT = Pattern.compile("(\\d{1,15})(?:\\.\\d*)?([kmgt]?)b?");

  private final Map<String, Long> values;

  private Tuning(Map<String, Long> values) {
    this.values = values;
  }

  Tuning with(Map<String, String> settings) {
    Map<String, Long> changed = new HashMap<>(values);
    changed.replaceAll((key, old) -> parsed(String.valueOf(settings.get(key)), old));
    return changed.equals(values) ? this : new Tuning(changed);
  }

  /** A size is in bytes, and a count that is not set is 0. */
  public long amount(String key) {
    return Objects.requireNonNull(values.get(key));
  }

  public boolean isOn(String key) {
    return amount(key) != 0;
  }

  private static long parsed(String setting, long otherwise) {
    String text =
        setting.strip().toLowerCase(Locale.ROOT).replace("true", "1").replace("false", "0");
    Matcher amount = AMOUNT.matcher(text);
    return amount.matches()
        ? Long.parseLong(amount.group(1))
            << (amount.group(2).isEmpty() ? 0 : 10 * " kmgt".indexOf(amount.group(2)))
        : otherwise;
  }
}
