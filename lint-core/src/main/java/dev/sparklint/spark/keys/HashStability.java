package dev.sparklint.spark.keys;

import dev.sparklint.catalog.Tag;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.facts.Site;
import dev.sparklint.facts.UnstableKey;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import dev.sparklint.spark.shipping.Partitioning;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.Observer;
import dev.sparklint.trace.Run;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.python.Python;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Stop;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the part of a key whose {@code hashCode} is the identity hash. */
final class HashStability {
  private static final Run.Budget BUDGET = new Run.Budget(3, 1_000, 2_000);
  private static final MethodRef HASH_CODE =
      new MethodRef(TypeRef.OBJECT.name(), "hashCode", List.of());
  private static final MethodRef GET_PARTITION =
      new MethodRef(Partitioning.PARTITIONER, "getPartition", List.of(TypeRef.OBJECT.name()));

  private final Tracer tracer;
  private final Program program;
  private final Consumer<String> cutOff;
  private final Origin.Call shuffle;
  private final Set<Object> seen = new HashSet<>();

  HashStability(Tracer tracer, Origin.Call shuffle, Consumer<String> cutOff) {
    this.cutOff = cutOff;
    this.tracer = tracer;
    this.program = tracer.program();
    this.shuffle = shuffle;
  }

  Optional<UnstableKey> check(@Nullable Value key, List<Step> path) {
    return key == null
        ? Optional.empty()
        : key.instances().stream().flatMap(each -> checkOne(each, path).stream()).findFirst();
  }

  private Optional<UnstableKey> checkOne(Instance key, List<Step> above) {
    TypeRef type = key.type();
    String name = program.display(type);
    List<Step> path = new ArrayList<>(above);
    path.add(new Step(above.isEmpty() ? "key (" + name + ")" : name, key.place()));
    ClassShape shape = program.find(type.name());
    // One unknown object of a class stands for all, or a recursive class would have no end.
    if (!seen.add(
        key.isExact() && !key.execution().isTask() ? key : Arrays.asList(type, key.place()))) {
      return Optional.empty();
    } else if (tracer.semantics() instanceof Python python && python.classes().of(key) != null) {
      return python.classes().hashesByIdentity(key)
          ? unstable(UnstableKey.Reason.NO_HASH_CODE, name, path)
          : Optional.empty();
    } else if (type.isArray()) {
      return unstable(UnstableKey.Reason.ARRAY, name, path);
    } else if (shape == null
        || type.isScalar()
        || type.isVague()
        || key.origin() instanceof Origin.Closure) {
      return Optional.empty();
    } else if (program.isSubtype(type.name(), "java.lang.Enum")) {
      return unstable(UnstableKey.Reason.ENUM, name, path);
    } else if (tracer.knowledge().role(type.name()) == TypeFact.Role.CONTAINER) {
      return tracer.knowledge().is(type.name(), Tag.HASHES_CONTENTS)
          ? check(tracer.contents(key), path)
          : Optional.empty();
    }
    MethodShape hashCode = program.method(type.name(), HASH_CODE);
    if (hashCode != null && hashCode.hasCode()) {
      return hashedBy(key, hashCode, List.of()).stream()
          .flatMap(part -> check(part, path).stream())
          .findFirst();
    } else if (shape.is(Trait.RECORD) && shape.hasCode()) {
      return shape.fields().stream()
          .filter(field -> !field.is(Trait.STATIC))
          .flatMap(field -> check(tracer.field(key, field), path).stream())
          .findFirst();
    }
    boolean certain =
        key.isExact()
            || (shape.isConcrete()
                && (shape.hasCode() ? program.subtypes(shape).isEmpty() : shape.is(Trait.FINAL)));
    return certain
            && hashCode != null
            && hashCode.owner().equals(TypeRef.OBJECT.name())
            && program.missingSupertype(type.name()).isEmpty()
        ? unstable(UnstableKey.Reason.NO_HASH_CODE, name, path)
        : Optional.empty();
  }

  /** A partitioner of one's own is as unstable as the hashes that it asks for. */
  Optional<UnstableKey> checkPartitioner(Instance partitioner, Value key) {
    MethodShape method = program.method(partitioner.type().name(), GET_PARTITION);
    return method == null || !method.hasCode()
        ? Optional.empty()
        : hashedBy(partitioner, method, List.of(key)).stream()
            .flatMap(part -> check(part, List.of()).stream())
            .findFirst();
  }

  /** The values whose own hash a method asks for. */
  private List<Value> hashedBy(Instance self, MethodShape method, List<Value> arguments) {
    List<Value> parts = new ArrayList<>();
    Observer watcher =
        new Observer() {
          @Override
          public void called(Origin.Call call, Value result) {
            if (call.is(Tag.HASHES_ARGUMENTS)) {
              parts.addAll(call.spreadArguments());
            } else if (call.name().equals("hashCode")
                && call.receiver() != null
                && call.receiver() != self) {
              parts.add(call.receiver());
            }
          }

          @Override
          public void skipped(Stop stop, List<MethodShape> methods, List<Value> inputs, Site site) {
            if (stop.limit() != Stop.Limit.RECURSION) {
              cutOff.accept(stop.describe());
            }
          }
        };
    Place place = shuffle.site().place();
    int mark = tracer.store().mark();
    tracer.call(
        self,
        method,
        arguments,
        Frame.entry(new Run(Execution.Kind.TASK, watcher, BUDGET), place),
        place);
    tracer.store().undo(mark);
    return parts;
  }

  private Optional<UnstableKey> unstable(UnstableKey.Reason reason, String type, List<Step> path) {
    return Optional.of(new UnstableKey(shuffle.name(), shuffle.site(), reason, type, path));
  }
}
