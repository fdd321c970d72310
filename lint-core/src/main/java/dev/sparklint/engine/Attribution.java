package dev.sparklint.engine;

import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Site;
import dev.sparklint.rules.Draft;
import dev.sparklint.source.Place;
import dev.sparklint.source.Routine;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Decides where the fix for a job's hazard goes. Its owner is the innermost method on the driver's
 * stack that shows the hazard when it is traced alone.
 */
final class Attribution {
  /**
   * A hazard with its place in the report.
   *
   * @param cause equal for the hazards of all jobs that one fix removes
   * @param nearest the hazard, or else the nearest call in a checked file
   * @param lead what the path starts with
   */
  record Placed(Draft draft, Cause cause, Place shown, Place nearest, List<Step> lead) {}

  /** {@code call} is set where the finding stands at the call that passes a bad value. */
  record Cause(Draft.Spot hazard, String variant, @Nullable Place call) {}

  private record Owner(int depth, Draft alone) {}

  private final Scope scope;
  private final Function<Routine, List<Draft>> tracedAlone;

  Attribution(Scope scope, Function<Routine, List<Draft>> tracedAlone) {
    this.scope = scope;
    this.tracedAlone = tracedAlone;
  }

  /** Empty if the hazard is for another check to report. */
  Optional<Placed> place(Draft draft) {
    return scope.nearest(draft.place(), draft.calls()).flatMap(nearest -> place(draft, nearest));
  }

  private Optional<Placed> place(Draft draft, Place nearest) {
    List<Site> calls = draft.calls();
    Cause own = new Cause(draft.spot(), draft.variant(), null);
    boolean guessed = calls.stream().anyMatch(call -> call.is(Circumstance.GUESSED));
    if (calls.isEmpty()
        || (!guessed
            && (draft.gap() != null
                || (scope.has(draft.place()) && !draft.rule().judgesValues())))) {
      return Optional.of(new Placed(draft, own, nearest, nearest, List.of()));
    }
    Owner owner = ownerOf(draft);
    // What an implementation shows by itself needs no guess that it runs.
    Draft best =
        guessed && Draft.STRENGTH.compare(owner.alone(), draft) > 0 ? owner.alone() : draft;
    int depth = blamedDepth(draft, owner.depth());
    Place call = calls.get(depth).place();
    Place inCode = Objects.requireNonNullElse(draft.runBy(), draft.place());
    if (scope.checkedElsewhere().containsAll(List.of(call.file(), inCode.file()))
        && owner.alone().level() == best.level()) {
      return Optional.empty();
    } else if ((draft.runBy() != null && scope.has(draft.place()))
        || !passesTheValue(draft, depth)) {
      return Optional.of(new Placed(best, own, nearest, nearest, List.of()));
    }
    // A dispatcher, or a job with hooks, may bring several values to one call.
    Place source = draft.source();
    boolean fromElsewhere =
        source != null && !inOneMember(source, call) && !inOneMember(source, draft.place());
    String variant = draft.variant() + (source != null && fromElsewhere ? source.member() : "");
    if (scope.has(call) && call.file() != draft.place().file()) {
      List<Step> lead = fromElsewhere ? List.of(new Step("the value", source)) : List.of();
      return Optional.of(
          new Placed(best, new Cause(draft.spot(), variant, call), call, nearest, lead));
    }
    // Within one file the reader is better served at the hazard, with the caller in its path.
    Cause passed = new Cause(draft.spot(), variant + call.member(), null);
    return Optional.of(
        new Placed(
            best,
            passed,
            nearest,
            nearest,
            List.of(new Step(calls.get(owner.depth()).routine().display(), call))));
  }

  /** The innermost call that is written in the owner, or in the member that made the value. */
  private static int blamedDepth(Draft draft, int owner) {
    List<Site> calls = draft.calls();
    Place source = draft.source();
    int depth = owner;
    for (int i = owner + 1; i < calls.size(); i++) {
      Place call = calls.get(i).place();
      if ((i == depth + 1 && inOneMember(calls.get(depth).place(), call))
          || (source != null && inOneMember(source, call) && !inOneMember(call, draft.place()))) {
        depth = i;
      }
    }
    return depth;
  }

  private Owner ownerOf(Draft draft) {
    for (int depth = draft.calls().size() - 1; depth > 0; depth--) {
      for (Draft alone : tracedAlone.apply(draft.calls().get(depth).routine())) {
        if (alone.gap() == null
            && alone.spot().equals(draft.spot())
            && alone.variant().equals(draft.variant())
            // Alone, a hook may be guessed to give the value that this job's does.
            && (alone.source() == null || Draft.STRENGTH.compare(alone, draft) >= 0)) {
          return new Owner(depth, alone);
        }
      }
    }
    return new Owner(0, draft);
  }

  /** Whether the hazard is in a helper or a factory that the owner hands a bad value. */
  private static boolean passesTheValue(Draft draft, int depth) {
    List<Site> calls = draft.calls();
    Place call = calls.get(depth).place();
    Place made = draft.source();
    return draft.rule().judgesValues()
        && !inOneMember(call, draft.place())
        && ((made != null && inOneMember(call, made))
            || calls.stream()
                .skip(depth)
                .anyMatch(below -> inOneMember(below.place(), draft.place())));
  }

  private static boolean inOneMember(Place first, Place second) {
    return first.file() == second.file() && first.member().equals(second.member());
  }
}
