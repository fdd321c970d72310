package dev.sparklint.rules.closure;

import dev.sparklint.catalog.TypeFact;
import dev.sparklint.ir.Body;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.source.Rewrite;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.serialization.Link;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rewrites that would leave a function with nothing that fails to serialize. */
final class Rewrites {
  private static final String COMPARATOR = "java.util.Comparator";

  private final Facts facts;

  Rewrites(Facts facts) {
    this.facts = facts;
  }

  Optional<Rewrite> toDrop(Link receiver) {
    Link holder = receiver.parent();
    if (holder == null) {
      return Optional.empty();
    } else if (holder.value().origin() instanceof Origin.Closure lambda) {
      return when(
          readsOnlyPlainFields(lambda.code()), Rewrite.Kind.COPY_FIELDS, lambda.code().place());
    }
    ClassShape inner = facts.program().find(holder.value().type().name());
    return inner == null
        ? Optional.empty()
        : when(holdsOnlyPlainValues(inner), Rewrite.Kind.MAKE_STATIC, inner.place());
  }

  Optional<Rewrite> toSerialize(Instance comparator) {
    if (comparator.origin() instanceof Origin.Closure closure) {
      Node.Closure code = closure.code();
      boolean fits =
          code.interfaces().get(0).name().equals(COMPARATOR)
              && code.captures().stream().allMatch(each -> isPlain(each.variable().type()));
      return when(fits, Rewrite.Kind.MAKE_SERIALIZABLE, code.place());
    }
    ClassShape type = facts.program().find(comparator.type().name());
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
    TypeFact.Role role = facts.knowledge().role(type.name());
    return type.isScalar()
        || role == TypeFact.Role.BROADCAST
        || role == TypeFact.Role.ACCUMULATOR
        || (type.isArray() && isPlain(type.argument(0)))
        || facts.program().isSubtype(type.name(), "java.lang.Enum")
        || (type.name().matches("java\\.(time|math|util\\.regex)\\..*")
            && facts.program().isSubtype(type.name(), Program.SERIALIZABLE));
  }
}
