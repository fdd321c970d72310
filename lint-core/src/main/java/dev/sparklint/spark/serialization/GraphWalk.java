package dev.sparklint.spark.serialization;

import dev.sparklint.catalog.Flow;
import dev.sparklint.facts.Link;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.Trait;
import dev.sparklint.source.Place;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The part of a walk over an object graph that Java serialization and Kryo share. */
abstract class GraphWalk {
  private static final int MOST_OBJECTS = 800;

  /** How deep to look into objects of which only the class is known. */
  private static final int DEEPEST_GUESS = 6;

  final Tracer tracer;
  final Program program;
  private final Set<Instance> seen = new HashSet<>();
  private final Set<String> guessedClasses = new HashSet<>();

  GraphWalk(Tracer tracer) {
    this.tracer = tracer;
    this.program = tracer.program();
  }

  /** The verdict on an object that is met for the first time. */
  abstract Judgement object(Edge link);

  Judgement again(Edge link) {
    return Judgement.YES;
  }

  final Judgement root(Value value) {
    return child(null, Link.Kind.ROOT, "", null, value, null);
  }

  final Judgement child(
      @Nullable Edge parent,
      Link.Kind kind,
      String name,
      @Nullable FieldShape field,
      @Nullable Value value,
      @Nullable Place place) {
    Judgement verdict = Judgement.YES;
    for (Instance instance :
        value == null ? List.<Instance>of() : Either.refined(value).instances()) {
      verdict = verdict.and(() -> visit(new Edge(parent, kind, name, field, instance, place)));
    }
    return verdict;
  }

  private Judgement visit(Edge link) {
    Instance value = link.value();
    if (value.type().isScalar() || program.isSubtype(value.type().name(), "java.lang.Enum")) {
      return Judgement.YES;
    } else if (!seen.add(value)) {
      return again(link);
    }
    Judgement verdict =
        seen.size() > MOST_OBJECTS
            ? Judgement.unknown(link, "it holds too many objects to follow")
            : object(link);
    boolean maybeGone =
        (link.kind() == Link.Kind.ELEMENT && value.peek(Instance.MAYBE_REMOVED) != null)
            || (value.peek(Instance.MAYBE_REPLACED) != null && link.equals(verdict.culprit()));
    return verdict.fails() && maybeGone
        ? Judgement.unknown(link, "it fails unless it was removed or overwritten before the call")
        : verdict;
  }

  /** Whether to look at the fields of an object; one of each class stands for unknown others. */
  final boolean mayOpen(Edge link) {
    Instance value = link.value();
    if (value.isExact() || !value.fields().isEmpty()) {
      return true;
    }
    return !isTooDeep(link) && guessedClasses.add(value.type().name());
  }

  final boolean isTooDeep(Edge link) {
    return !link.value().isExact()
        && link.value().fields().isEmpty()
        && !guessedClasses.contains(link.value().type().name())
        && link.fromRoot().stream().filter(each -> !each.value().isExact()).count() > DEEPEST_GUESS;
  }

  final Judgement contents(Edge link) {
    return child(link, Link.Kind.ELEMENT, "", null, tracer.contents(link.value()), null);
  }

  final Judgement captures(Edge link, Origin.Closure closure) {
    Judgement verdict = Judgement.YES;
    for (int i = 0; i < closure.captured().size(); i++) {
      Node.Capture capture = closure.code().captures().get(i);
      Value value = closure.captured().get(i);
      Link.Kind kind = capture.variable().isThis() ? Link.Kind.THIS : Link.Kind.VARIABLE;
      verdict =
          verdict.and(
              () -> child(link, kind, capture.variable().name(), null, value, capture.firstUse()));
    }
    return verdict;
  }

  /**
   * The fields of one class in the object's lineage that are neither static nor transient. They are
   * written in the order of their names, which decides where a cycle is entered.
   */
  final Judgement fields(Edge link, ClassShape type) {
    List<FieldShape> written = new ArrayList<>(type.fields());
    written.removeIf(
        field -> field.is(Trait.STATIC) || field.is(Trait.TRANSIENT) || field.type().isScalar());
    written.sort(Comparator.comparing(FieldShape::name));
    Judgement verdict = Judgement.YES;
    for (FieldShape field : written) {
      Link.Kind kind =
          field.is(Trait.OUTER)
              ? Link.Kind.OUTER
              : field.is(Trait.CAPTURE) ? Link.Kind.VARIABLE : Link.Kind.FIELD;
      verdict =
          verdict.and(
              () ->
                  child(
                      link,
                      kind,
                      field.sourceName(),
                      field,
                      tracer.field(link.value(), field),
                      field.place()));
    }
    return verdict;
  }

  static @Nullable Flow flowOf(Instance value) {
    return value.origin() instanceof Origin.Call call ? call.known().flow() : null;
  }

  static String madeBy(Instance value) {
    return value.origin() instanceof Origin.Call call
        ? call.method().display()
        : value.type().simpleName();
  }
}
