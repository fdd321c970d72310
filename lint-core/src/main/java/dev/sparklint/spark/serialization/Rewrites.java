package dev.sparklint.spark.serialization;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.ir.Body;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.source.Rewrite;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rewrites that would leave a function with nothing that fails to serialize. */
final class Rewrites {
  private static final String COMPARATOR = "java.util.Comparator";

  private final Knowledge knowledge;
  private final Program program;

  Rewrites(Knowledge knowledge) {
    this.knowledge = knowledge;
    this.program = knowledge.program();
  }

  /** Takes the path from a function to what fails. */
  @Nullable Rewrite remedyFor(List<Edge> path) {
    boolean onlyWrappers =
        path.subList(0, path.size() - 1).stream()
            .allMatch(edge -> edge.value().origin() instanceof Origin.Closure);
    Optional<Edge> receiver = path.stream().filter(Edge::isReceiver).findFirst();
    return (receiver.isPresent()
            ? toDrop(receiver.get())
            : onlyWrappers
                ? toSerialize(path.get(path.size() - 1).value())
                : Optional.<Rewrite>empty())
        .orElse(null);
  }

  private Optional<Rewrite> toDrop(Edge receiver) {
    Edge holder = receiver.parent();
    if (holder == null) {
      return Optional.empty();
    } else if (holder.value().origin() instanceof Origin.Closure lambda) {
      return when(
          readsOnlyPlainFields(lambda.code())
              && !isReachedByConstruction(receiver.value().type().name(), lambda.code().place()),
          Rewrite.Kind.COPY_FIELDS,
          lambda.code().place());
    }
    ClassShape inner = program.find(holder.value().type().name());
    return inner == null
        ? Optional.empty()
        : when(holdsOnlyPlainValues(inner), Rewrite.Kind.MAKE_STATIC, inner.place());
  }

  private Optional<Rewrite> toSerialize(Instance comparator) {
    if (comparator.origin() instanceof Origin.Closure closure) {
      Node.Closure code = closure.code();
      boolean fits =
          code.interfaces().stream().anyMatch(type -> type.name().equals(COMPARATOR))
              && code.captures().stream().allMatch(each -> isPlain(each.variable().type()));
      return when(fits, Rewrite.Kind.MAKE_SERIALIZABLE, code.place());
    }
    ClassShape type = program.find(comparator.type().name());
    if (type == null) {
      return Optional.empty();
    }
    boolean fits =
        !type.is(Trait.ANONYMOUS)
            && type.interfaces().contains(COMPARATOR)
            && TypeRef.OBJECT.name().equals(type.superclass())
            && type.fields().stream()
                .noneMatch(each -> each.is(Trait.OUTER) || each.is(Trait.TRANSIENT))
            && holdsOnlyPlainValues(type);
    return when(fits, Rewrite.Kind.MAKE_SERIALIZABLE, type.place());
  }

  private static Optional<Rewrite> when(boolean fits, Rewrite.Kind kind, @Nullable Place target) {
    return Optional.ofNullable(fits ? target : null).map(place -> new Rewrite(kind, place));
  }

  private boolean readsOnlyPlainFields(Node.Closure lambda) {
    int[] otherUses = {0};
    Nodes.visitDeep(
        lambda.body().code(),
        node -> {
          if (isThis(node)) {
            otherUses[0]++;
          } else if (node instanceof Node.ReadField read && isThis(read.target())) {
            otherUses[0] -= isPlain(read.type()) && !read.name().contains("$") ? 1 : 0;
          } else if (node instanceof Node.Closure inner
              && inner.body().display().equals(Body.LAMBDA)) {
            otherUses[0] -=
                (int) inner.captures().stream().filter(each -> isThis(each.value())).count();
          }
        });
    return otherUses[0] == 0 && lambda.body().display().equals(Body.LAMBDA);
  }

  /** A method that a constructor calls may run before a final field is assigned. */
  private boolean isReachedByConstruction(String type, Place lambda) {
    List<MethodShape> methods =
        program.lineage(type).stream()
            .filter(ClassShape::hasCode)
            .flatMap(each -> each.methods().stream())
            .toList();
    List<String> reached =
        new ArrayList<>(List.of(MethodRef.CONSTRUCTOR, MethodRef.FIELD_INITIALIZER));
    for (int next = 0; next < reached.size(); next++) {
      String name = reached.get(next);
      methods.stream()
          .filter(method -> method.name().equals(name))
          .flatMap(method -> program.nodesOf(method).stream())
          .forEach(
              node -> {
                if (node instanceof Node.Call call
                    && isThis(call.receiver())
                    && !reached.contains(call.method().name())) {
                  reached.add(call.method().name());
                }
              });
    }
    return reached.stream().anyMatch(name -> lambda.member().endsWith("#" + name));
  }

  private static boolean isThis(@Nullable Node node) {
    return node instanceof Node.ReadLocal read && read.variable().isThis();
  }

  private boolean holdsOnlyPlainValues(ClassShape type) {
    return type.fields().stream()
        .allMatch(
            field -> field.is(Trait.OUTER) || field.is(Trait.STATIC) || isPlain(field.type()));
  }

  /** Whether every value of the type serializes, so that the fix leaves no other finding. */
  private boolean isPlain(TypeRef type) {
    TypeFact.Role role = knowledge.role(type.name());
    return type.isScalar()
        || role == TypeFact.Role.BROADCAST
        || role == TypeFact.Role.ACCUMULATOR
        || (type.isArray() && isPlain(type.argument(0)))
        || program.isSubtype(type.name(), "java.lang.Enum")
        || (type.name().matches("java\\.(time|math|util\\.regex)\\..*")
            && program.isSubtype(type.name(), Program.SERIALIZABLE));
  }
}
