package dev.sparklint.spark.keys;

import dev.sparklint.facts.KeyShape;
import dev.sparklint.facts.KeyValue;
import dev.sparklint.source.Step;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How shapes combine, the same for RDDs and Datasets. */
final class Shapes {
  /** Up to this many values beside a constant are one small set, and no hot default. */
  private static final int SMALL_SET = 4;

  /** One result of a choice, with its part of the rows if that is known. */
  record Arm(KeyShape shape, @Nullable Double share) {}

  private Shapes() {}

  /** A key made of several parts, or computed from them. */
  static KeyShape product(List<KeyShape> parts) {
    List<KeyShape> varying =
        parts.stream().filter(part -> !(part instanceof KeyShape.Constant)).toList();
    Optional<KeyShape> random =
        varying.stream().filter(KeyShape.Random.class::isInstance).findFirst();
    if (random.isPresent() || varying.size() == 1) {
      return random.orElse(varying.get(0));
    } else if (varying.isEmpty()) {
      return parts.isEmpty() ? KeyShape.UNKNOWN : parts.get(0);
    }
    long count = 1;
    for (KeyShape part : varying) {
      if (!(part instanceof KeyShape.Few few)) {
        return KeyShape.UNKNOWN;
      }
      count = Math.min(count * few.count(), Integer.MAX_VALUE);
    }
    return KeyShape.Few.counted(count, ((KeyShape.Few) varying.get(0)).why());
  }

  /** The result of a function: as many values at most, but no longer the same ones. */
  static KeyShape computedFrom(List<KeyShape> inputs) {
    KeyShape shape = product(inputs);
    if (shape instanceof KeyShape.Few few) {
      return KeyShape.Few.counted(few.count(), few.why());
    } else if (shape instanceof KeyShape.Constant constant) {
      return new KeyShape.Constant(KeyValue.SOME, constant.why());
    }
    return shape instanceof KeyShape.Input ? KeyShape.UNKNOWN : shape;
  }

  /** {@code x % modulus}. */
  static KeyShape remainder(
      KeyShape dividend, long modulus, List<Optional<Object>> values, Step why) {
    if (dividend instanceof KeyShape.Constant
        || dividend instanceof KeyShape.Random
        || modulus == 0) {
      return computedFrom(List.of(dividend));
    }
    long count = Math.abs(modulus);
    if (dividend instanceof KeyShape.Few few && few.count() < count) {
      return computedFrom(List.of(few));
    } else if (dividend instanceof KeyShape.HotDefault hot && count > SMALL_SET) {
      return hot;
    }
    return count == 1
        ? new KeyShape.Constant(new KeyValue("0", null), why)
        : new KeyShape.Few((int) Math.min(count, Integer.MAX_VALUE), values, true, why);
  }

  /** A key that takes one of several results, row by row. */
  static KeyShape choice(List<Arm> arms, Step why) {
    Set<Object> constants = new LinkedHashSet<>();
    Arm hottest = null;
    long others = 0;
    for (Arm arm : arms) {
      if (arm.shape() instanceof KeyShape.Random) {
        return arm.shape();
      } else if (arm.shape() instanceof KeyShape.Constant constant) {
        constants.add(constant.value().isKnown() ? constant.value().identity() : constant.why());
        hottest =
            hottest == null
                    || (arm.share() != null
                        && hottest.share() != null
                        && arm.share() > hottest.share())
                ? arm
                : hottest;
      } else {
        others += arm.shape() instanceof KeyShape.Few few ? few.count() : Integer.MAX_VALUE;
      }
    }
    if (others == 0 && constants.size() == 1) {
      return arms.get(0).shape();
    } else if (others <= SMALL_SET || (hottest == null && others < Integer.MAX_VALUE)) {
      return KeyShape.Few.counted(constants.size() + others, why);
    } else if (hottest != null && hottest.shape() instanceof KeyShape.Constant constant) {
      return new KeyShape.HotDefault(constant.value(), hottest.share(), why);
    }
    return arms.stream()
        .filter(arm -> arm.shape() instanceof KeyShape.HotDefault)
        .<KeyShape>map(
            arm ->
                new KeyShape.HotDefault(
                    ((KeyShape.HotDefault) arm.shape()).value(),
                    null,
                    ((KeyShape.HotDefault) arm.shape()).why()))
        .findFirst()
        .orElse(KeyShape.UNKNOWN);
  }

  /** The part of evenly spread numbers whose remainder is below, or equal to, a bound. */
  static double share(long modulus, long bound, boolean equal) {
    return equal
        ? (bound >= 0 && bound < modulus ? 1.0 / modulus : 0)
        : Math.max(0, Math.min(bound, modulus)) / (double) modulus;
  }
}
