package dev.sparklint.rules.keys;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** Predicts the partition that a Dataset's hash partitioning gives a key, without Spark. */
public final class Placement {
  private static final int SEED = 42;

  private Placement() {}

  /** Each column is an Integer, a Long, a Boolean, a String, or empty for null. */
  public static int partitionOf(List<Optional<Object>> columns, int partitions) {
    int hash = SEED;
    for (Optional<Object> column : columns) {
      hash = column.isEmpty() ? hash : hash(column.get(), hash);
    }
    return Math.floorMod(hash, partitions);
  }

  /** How many partitions the values of a one-column key reach. */
  public static int partitionsUsed(List<Optional<Object>> values, int partitions) {
    return (int)
        values.stream()
            .mapToInt(value -> partitionOf(List.of(value), partitions))
            .distinct()
            .count();
  }

  /** Murmur3, except that Spark mixes each trailing byte of a string as a block of its own. */
  private static int hash(Object value, int seed) {
    if (value instanceof Long number) {
      return finish(mix(mix(seed, number.intValue()), (int) (number >>> 32)), Long.BYTES);
    } else if (value instanceof String text) {
      java.nio.ByteBuffer bytes =
          java.nio.ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8))
              .order(java.nio.ByteOrder.LITTLE_ENDIAN);
      int hash = seed;
      while (bytes.hasRemaining()) {
        hash = mix(hash, bytes.remaining() >= Integer.BYTES ? bytes.getInt() : bytes.get());
      }
      return finish(hash, bytes.limit());
    }
    return finish(
        mix(seed, value instanceof Boolean truth ? (truth ? 1 : 0) : (Integer) value),
        Integer.BYTES);
  }

  private static int mix(int hash, int block) {
    return Integer.rotateLeft(hash ^ (Integer.rotateLeft(block * 0xcc9e2d51, 15) * 0x1b873593), 13)
            * 5
        + 0xe6546b64;
  }

  private static int finish(int hash, int length) {
    int h = hash ^ length;
    h = (h ^ (h >>> 16)) * 0x85ebca6b;
    h = (h ^ (h >>> 13)) * 0xc2b2ae35;
    return h ^ (h >>> 16);
  }
}
