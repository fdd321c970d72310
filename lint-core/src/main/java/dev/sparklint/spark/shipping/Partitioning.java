package dev.sparklint.spark.shipping;

import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.Tag;
import dev.sparklint.ir.Program;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How the records of an RDD are placed already, and how an operator asks to place them. */
public final class Partitioning {
  public static final String PARTITIONER = "org.apache.spark.Partitioner";

  private Partitioning() {}

  public static Origin.@Nullable Call lastChangeOfKeys(@Nullable Value rdd) {
    Origin.Call made = rdd instanceof Instance instance ? instance.call() : null;
    return made != null && made.is(Tag.KEEPS_KEYS) ? lastChangeOfKeys(Records.source(made)) : made;
  }

  public static @Nullable Instance partitionerIn(Origin.Call call, Program program) {
    return call.arguments().stream()
        .flatMap(each -> each.instances().stream())
        .filter(each -> program.isSubtype(each.type().name(), PARTITIONER))
        .findFirst()
        .orElse(null);
  }

  /** After {@code glom()}, or {@code parallelize} with as many slices as records. */
  static boolean hasOneRecordPerPartition(Instance rdd) {
    Origin.Call made = rdd.call();
    if (made == null || !made.name().startsWith("parallelize") || made.arguments().size() < 2) {
      return made != null && made.name().equals("glom");
    }
    Value data = made.arguments().get(0);
    Value slices = made.arguments().get(1);
    Long count = slices.number();
    if (count != null) {
      return data instanceof Instance list
          && list.origin() instanceof Origin.Call listed
          && listed.name().matches("asList|of")
          && listed.spreadArguments().size() <= count
          && listed.spreadArguments().stream().allMatch(Literal.class::isInstance);
    }
    return slices instanceof Instance number
        && number.origin() instanceof Origin.Call size
        && size.name().equals("size")
        && size.receiver() == data;
  }

  /** Spark moves nothing of an input that has the partitioner which a shuffle by key will use. */
  public static boolean mayStayInPlace(Value input, Origin.Call shuffle, Program program) {
    Origin.Call earlier = lastChangeOfKeys(input);
    if (earlier == null || !isByKey(earlier) || !isByKey(shuffle)) {
      return false;
    }
    Value wanted = placement(shuffle, program);
    Value present = placement(earlier, program);
    return wanted == null
        || wanted == present
        || (present != null
            && wanted.number() != null
            && Objects.equals(wanted.number(), present.number()));
  }

  private static boolean isByKey(Origin.Call call) {
    SparkOperator operator = call.known().operator();
    return operator != null && operator.shuffle() == SparkOperator.Shuffle.KEY;
  }

  /** The number of hash partitions, or another partitioner; null where Spark chooses. */
  private static @Nullable Value placement(Origin.Call call, Program program) {
    Instance partitioner = partitionerIn(call, program);
    Origin.Call made = partitioner == null ? call : partitioner.call();
    int count = made == null ? -1 : made.method().parameters().lastIndexOf("int");
    return made == null || count < 0 ? partitioner : made.arguments().get(count);
  }
}
