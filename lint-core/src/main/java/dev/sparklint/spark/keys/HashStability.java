package dev.sparklint.spark.keys;

import dev.sparklint.catalog.TypeFact;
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
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the part of a key whose {@code hashCode} is the identity hash. */
final class HashStability {
  private static final Run.Budget BUDGET = new Run.Budget(3, 1_000, 2_000);
  private static final MethodRef HASH_CODE =
      new MethodRef(TypeRef.OBJECT.name(), "hashCode", List.of());
  private static final MethodRef GET_PARTITION =
      new MethodRef(Partitioning.PARTITIONER, "getPartition", List.of(TypeRef.OBJECT.name()));
  private static final int DEEPEST = 5;

  private final Tracer tracer;
  private final Program program;
  private final Origin.Call shuffle;

  HashStability(Tracer tracer, Origin.Call shuffle) {
    this.tracer = tracer;
    this.program = tracer.program();
    this.shuffle = shuffle;
  }

  Optional<UnstableKey> check(@Nullable Value key, List<Step> path) {
    return key == null || path.size() > DEEPEST
        ? Optional.empty()
        : key.instances().stream().flatMap(each -> checkOne(each, path).stream()).findFirst();
  }

  private Optional<UnstableKey> checkOne(Instance key, List<Step> above) {
    TypeRef type = key.type();
    String name = program.display(type);
    List<Step> path = new ArrayList<>(above);
    path.add(new Step(above.isEmpty() ? "key (" + name + ")" : name, key.place()));
    ClassShape shape = program.find(type.name());
    if (type.isArray()) {
      return unstable(
          "an array's hash is its identity",
          path,
          "use a List, a String or a wrapper with hashCode() and equals()");
    } else if (shape == null
        || type.isScalar()
        || type.isVague()
        || key.origin() instanceof Origin.Closure) {
      return Optional.empty();
    } else if (program.isSubtype(type.name(), "java.lang.Enum")) {
      return unstable(
          "the hash of the enum " + name + " differs between JVMs",
          path,
          "use its name() or ordinal() in the key and in hashCode()");
    } else if (tracer.knowledge().role(type.name()) == TypeFact.Role.CONTAINER) {
      boolean hashesContents =
          Stream.of(
                  "java.util.List",
                  "java.util.Set",
                  "java.util.Map",
                  "java.util.Map$Entry",
                  "java.util.Optional",
                  "scala.Product")
              .anyMatch(each -> program.isSubtype(type.name(), each));
      return hashesContents ? check(tracer.contents(key), path) : Optional.empty();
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
        ? unstable(
            name + " has no hashCode()",
            path,
            "give " + name + " hashCode() and equals(), or use a tuple of its fields")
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
            String owner = call.method().owner();
            if ((owner.endsWith(".Objects") && call.name().startsWith("hash"))
                || (owner.endsWith(".HashCodeBuilder")
                    && call.method().parameters().equals(List.of(TypeRef.OBJECT.name())))) {
              parts.addAll(call.spreadArguments());
            } else if (call.name().equals("hashCode")
                && call.receiver() != null
                && call.receiver() != self) {
              parts.add(call.receiver());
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

  private Optional<UnstableKey> unstable(String problem, List<Step> path, String advice) {
    return Optional.of(new UnstableKey(shuffle, problem, path, advice));
  }
}
