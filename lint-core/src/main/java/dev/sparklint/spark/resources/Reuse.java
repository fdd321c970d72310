package dev.sparklint.spark.resources;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.Tag;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Step;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Marks and finds the objects that a reader fills again for each record. */
public final class Reuse {
  private static final Object REUSED = "reused";
  private static final int DEEPEST = 4;

  /** {@code type} is the simple name of the object's class. */
  public record Reused(String type, Step reader) {}

  private Reuse() {}

  /** The record of an RDD whose reader reuses it, or a part of it; null for any other RDD. */
  public static @Nullable Value recordOf(
      Instance rdd, Tracer tracer, Function<TypeRef, Instance> anyOf) {
    Origin.Call call = rdd.call();
    Knowledge knowledge = tracer.knowledge();
    if (call == null || !call.is(Tag.READS_WITH_FORMAT)) {
      return call != null && call.is(Tag.REUSES_RECORDS)
          ? marked(anyOf.apply(TypeRef.of("org.apache.spark.sql.catalyst.InternalRow")), call)
          : null;
    }
    List<TypeRef> classes =
        call.arguments().stream()
            .flatMap(each -> each.instances().stream())
            .filter(
                each ->
                    each.origin() instanceof Origin.LibraryConstant
                        && each.type().name().equals(Class.class.getName()))
            .map(each -> each.type().argument(0))
            .toList();
    if (classes.size() < 2
        || !(call.is(Tag.REUSES_RECORDS) || reuses(classes.get(0).name(), knowledge))) {
      return null;
    }
    List<Instance> parts =
        classes.subList(classes.size() - 2, classes.size()).stream().map(anyOf).toList();
    parts.stream()
        .filter(part -> knowledge.is(part.type().name(), Tag.REFILLED))
        .forEach(part -> marked(part, call));
    return tracer.pair(parts.get(0), parts.get(1), parts.get(0).execution());
  }

  /** A subclass may bring a reader of its own. */
  private static boolean reuses(String format, Knowledge knowledge) {
    return knowledge.is(format, Tag.REUSES_RECORDS)
        && knowledge.program().lineage(format).stream()
            .skip(1)
            .noneMatch(parent -> knowledge.is(parent.name(), Tag.REUSES_RECORDS));
  }

  private static Instance marked(Instance object, Origin.Call reader) {
    object
        .cell(REUSED)
        .initialize(
            Literal.of(
                new Reused(
                    object.type().simpleName(),
                    new Step(reader.name() + "()", reader.site().place()))));
    return object;
  }

  /** One that the value is, or holds. */
  public static @Nullable Reused in(Value value) {
    return in(value, DEEPEST);
  }

  private static @Nullable Reused in(Value value, int depth) {
    for (Instance seen : value.instances()) {
      Instance object = seen.uncast();
      List<Value> parts = new ArrayList<>(0);
      Origin.Call call = object.call();
      if (object.peek(REUSED) != null) {
        return Cell.notes(object.peek(REUSED), Reused.class).get(0);
      } else if (call != null && call.is(Tag.EXPOSES_BUFFER) && call.receiver() != null) {
        parts.add(call.receiver());
      } else if (object.origin() instanceof Origin.Allocated) {
        parts.addAll(object.fields().values());
      } else if (object.type().name().startsWith("scala.Tuple")) {
        Optional.ofNullable(object.peek(Instance.CONTENTS)).ifPresent(parts::add);
      }
      Reused found =
          depth == 0
              ? null
              : parts.stream()
                  .map(part -> in(part, depth - 1))
                  .filter(Objects::nonNull)
                  .findFirst()
                  .orElse(null);
      if (found != null) {
        return found;
      }
    }
    return null;
  }
}
