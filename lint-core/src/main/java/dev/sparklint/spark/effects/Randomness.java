package dev.sparklint.spark.effects;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.LibraryEffect;
import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.source.Step;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Value;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds values that differ when a task runs again. */
public final class Randomness {
  private static final Predicate<String> ONLY_COMPUTES =
      Pattern.compile(
              "(java\\.(lang|util|time|math|text)|scala|org\\.apache\\.spark)\\..*|java\\.sql\\.(Timestamp|Date)")
          .asMatchPredicate();

  private Randomness() {}

  /** The call of a generator or a clock that the value depends on, if any. */
  public static Origin.@Nullable Call behind(Value value) {
    return Terms.findInfluence(value, Randomness::isSource) instanceof Instance source
        ? source.call()
        : null;
  }

  /** The same if a retry gets another value from it, as a step of a path. */
  public static @Nullable Step drawnAnew(Value value, Knowledge knowledge) {
    Origin.Call random = behind(value);
    // A time stamp as a key is mostly a day or an hour, which a retry seldom changes.
    if (random == null || random.is(Tag.WALL_CLOCK)) {
      return null;
    }
    return isFromCopy(random, knowledge)
        ? null
        : new Step(random.method().display(), random.site().place());
  }

  /** Each attempt gets a copy of the driver's generator, and draws the same numbers again. */
  static boolean isFromCopy(Origin.Call draw, Knowledge knowledge) {
    return draw.receiver() instanceof Instance generator
        && generator.isExact()
        && !generator.execution().onExecutor()
        && !knowledge.is(generator.type().name(), Tag.UNSEEDABLE);
  }

  /** The draw that the value shows, and that differs between two runs within a day. */
  public static @Nullable Instance shownBy(Value value, Knowledge knowledge) {
    return shown(
                value, each -> isSource(each) && each.any(source -> changesSoon(source, knowledge)))
            instanceof Instance source
        ? source
        : null;
  }

  public static boolean shows(Value value, Instance source) {
    return shown(value, each -> each == source) != null;
  }

  private static boolean changesSoon(Instance source, Knowledge knowledge) {
    Origin.Call draw = Objects.requireNonNull(source.call());
    return !isFromCopy(draw, knowledge)
        && !draw.site().is(Circumstance.OCCASIONAL)
        && !source.type().name().equals("java.time.LocalDate");
  }

  /** What a service or a file gives for a random name or request id is not random itself. */
  private static @Nullable Value shown(Value value, Predicate<Value> test) {
    return Terms.findInfluence(
        value,
        test,
        each ->
            !(each instanceof Instance made && made.origin() instanceof Origin.Call call)
                || call.is(Tag.COMPUTES)
                || ONLY_COMPUTES.test(call.method().owner()));
  }

  /** What the source is, as a noun phrase. */
  public static String describe(Origin.Call source) {
    return source.known().effects().stream()
        .map(LibraryEffect::what)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse("randomness");
  }

  static boolean isSource(Value value) {
    if (!(value instanceof Instance instance)
        || !instance.execution().isTask()
        || !(instance.origin() instanceof Origin.Call call)) {
      return false;
    }
    for (LibraryEffect effect : call.known().effects()) {
      if ((effect.kind() == LibraryEffect.Kind.RANDOM && CatalogConditions.applies(effect, call))
          || (effect.kind() == LibraryEffect.Kind.GENERATOR && isUnseeded(call))) {
        // A Date or a Calendar starts from the clock, and may be set to something else.
        return instance.calls().stream().noneMatch(later -> later.is(Tag.RESEEDS));
      }
    }
    return false;
  }

  /** A generator gives the same numbers again only if each task starts it from the same seed. */
  private static boolean isUnseeded(Origin.Call call) {
    if (call.receiver() == null) {
      return call.arguments().size() == (call.method().isConstructor() ? 0 : 1);
    }
    for (Instance generator : call.receiver().instances()) {
      Origin.Call made = generator.call();
      boolean reseeded = generator.calls().stream().anyMatch(each -> each.is(Tag.RESEEDS));
      boolean secure = generator.type().name().equals("java.security.SecureRandom");
      if (secure
          || (made != null
              && !reseeded
              && made.method().isConstructor()
              && made.arguments().isEmpty())) {
        return true;
      }
      if (made != null
          && !reseeded
          && generator.execution().kind() == Execution.Kind.EXECUTOR_SETUP) {
        return true;
      }
    }
    return false;
  }
}
