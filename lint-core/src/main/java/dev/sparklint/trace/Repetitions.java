package dev.sparklint.trace;

import dev.sparklint.catalog.Flow;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Journal;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes a few passes over code stand for any number. A variable that a pass reads and then changes
 * is given an unknown value too, and another pass follows, until none has a value of a new kind.
 */
final class Repetitions {
  /** Each further pass needs a variable that changes only because another one did. */
  private static final int MOST_PASSES = 6;

  /** What it means that a function makes Spark do something. */
  enum Calling {
    /** It is mostly called once, so that is not taken to happen again. */
    MOSTLY_ONCE,
    UNKNOWN,
    /** It is called for each element, so a second pass shows what is repeated. */
    FOR_EACH
  }

  private final Tracer tracer;

  Repetitions(Tracer tracer) {
    this.tracer = tracer;
  }

  /** One pass that is being traced. */
  final class Pass {
    private final int number;
    private final int mark = tracer.store.mark();
    private final int firstRead;
    private final Frame frame;
    private final int firstStep;
    private final int loopStart;

    private Pass(@Nullable Pass previous, int firstRead, Frame frame) {
      this.number = previous == null ? 1 : previous.number + 1;
      this.firstRead = firstRead;
      this.frame = frame;
      this.firstStep = frame.run().steps();
      this.loopStart = previous == null ? firstStep : previous.loopStart;
    }

    int number() {
      return number;
    }

    /** At its end: prepares the variables for later passes, and says if one must be traced. */
    boolean leavesNews(Place place) {
      boolean news = false;
      Map<Cell, Value> carried = carriedIn();
      for (Map.Entry<Cell, Value> each : carried.entrySet()) {
        Value all = each.getValue();
        for (Value option : Objects.requireNonNull(each.getKey().value()).options()) {
          all = covers(all, option) ? all : Either.of(all, standIn(option, frame, place));
        }
        news |= all != each.getValue();
        each.setValue(all);
      }
      if (!news) {
        return false;
      }
      // The next pass starts from all that this one did, or the passes could go round in circles.
      carried.forEach(
          (cell, all) ->
              tracer.store.set(cell, Either.union(all, Objects.requireNonNull(cell.value()))));
      boolean affordable = number < MOST_PASSES && frame.run().mayRepeatSince(firstStep);
      if (!affordable) {
        frame.observer().leftLoop(frame.site(place));
      }
      return affordable;
    }

    /** The variables that it changed and whose earlier value it may have read, with that value. */
    private Map<Cell, Value> carriedIn() {
      Map<Cell, Value> before = tracer.store.variablesAt(mark);
      Map<Cell, Value> carried = new LinkedHashMap<>();
      for (Journal.Read read : tracer.store.journal().readsSince(firstRead)) {
        Value first = before.get(read.cell());
        if (first != null && Either.overlap(first, read.value())) {
          before.remove(read.cell());
          // An object that the loop made gets to a later pass only beside an unknown one.
          if (read.owner() == null || read.owner().madeAt(frame.run().execution()) <= loopStart) {
            carried.put(read.cell(), first);
          }
        }
      }
      return carried;
    }
  }

  /** Traces the first pass, or the one after {@code previous}. */
  @Nullable Value pass(@Nullable Pass previous, Frame frame, Function<Pass, @Nullable Value> code) {
    Journal journal = tracer.store.journal();
    Value result = code.apply(new Pass(previous, journal.watchReads(), frame));
    journal.unwatchReads();
    return result;
  }

  /** Traces one or more calls of a function, and gives what any of them returns. */
  @Nullable Value repeat(
      Supplier<@Nullable Value> function, Calling calling, Frame frame, Place place) {
    boolean outerRepeating = frame.repeating;
    Value result = repeat(null, function, calling, frame, place);
    frame.repeating = outerRepeating;
    return result;
  }

  private @Nullable Value repeat(
      @Nullable Pass previous,
      Supplier<@Nullable Value> function,
      Calling calling,
      Frame frame,
      Place place) {
    return pass(
        previous,
        frame,
        pass -> {
          tracer.openLoops.begin(pass.number, place, frame);
          int clock = frame.observer().clock();
          Value result = function.get();
          boolean eventful = frame.observer().clock() != clock;
          boolean repeats =
              eventful
                  && calling == Calling.FOR_EACH
                  && !frame.repeating
                  && !frame.run().isExhausted();
          if (result == null
              || !(pass.leavesNews(place) || repeats)
              || (eventful && calling == Calling.MOSTLY_ONCE)) {
            return result;
          }
          frame.repeating |= repeats;
          return tracer.control.anyOf(
              List.of(() -> result, () -> repeat(pass, function, calling, frame, place)));
        });
  }

  /** Saves a pass where the code evidently assigns a variable that holds a scalar or null. */
  void expectChange(Cell cell, Frame frame, Place place) {
    Value first = cell.value();
    if (first == null || (first instanceof Literal literal && literal.emptied() != null)) {
      return;
    }
    Value all = first;
    for (Value option : first.options()) {

      boolean plain = typeOf(option).isScalar() || first.isNull();
      all = plain && !standsFor(all, option) ? Either.of(all, standIn(option, frame, place)) : all;
    }
    tracer.store.set(cell, all);
  }

  /** Whether code that was traced with the value has been shown all that the option can do. */
  private boolean covers(Value value, Value option) {
    return Either.includes(value, option)
        || standsFor(value, option)
        || (option instanceof Instance made && value.any(each -> isAlike(each, made)));
  }

  private boolean standsFor(Value value, Value option) {
    TypeRef type = typeOf(option);
    return value.any(
        each -> isUnknown(each, value) && (option.isNull() || includes(each.type(), type)));
  }

  /** What is noted on an object holds only where it is the whole value. */
  private static boolean isUnknown(Instance option, Value value) {
    Origin origin = option.origin();
    return (origin instanceof Origin.Untracked
            || origin instanceof Origin.MaybeSet
            || (origin instanceof Origin.Computed sum && sum.operator().accumulates()))
        && (option != value || !option.hasCells());
  }

  private boolean includes(TypeRef wide, TypeRef type) {
    return wide.isVague()
        || (wide.isPrimitive()
            && (type.isScalar() || type.isVague())
            && !type.equals(TypeRef.STRING))
        || tracer.program.isSubtype(type.name(), wide.name());
  }

  /** Two objects of one library class, such as an RDD and its successor, with no part in sight. */
  private boolean isAlike(Instance first, Instance second) {
    Origin.Call call = first.call();
    Flow flow = call == null ? null : call.known().flow();
    ClassShape shape = tracer.program.find(first.type().name());
    return first.type().name().equals(second.type().name())
        && !first.type().isScalar()
        && (shape == null || !shape.hasCode())
        && !(first.origin() instanceof Origin.Closure)
        && (!first.isExact() || second.isExact())
        && (flow == null
            || (flow.returns() != Flow.Returns.HOLDER && flow.returns() != Flow.Returns.TUPLE));
  }

  private static Instance standIn(Value option, Frame frame, Place place) {
    return frame.untracked(typeOf(option), place);
  }

  /** A constant does not say how wide its variable is, so a number's type is no class. */
  private static TypeRef typeOf(Value option) {
    if (option instanceof Instance instance) {
      return instance.type();
    }
    Object constant = ((Literal) option).value();
    if (constant instanceof String) {
      return TypeRef.STRING;
    }
    return constant instanceof Boolean
        ? TypeRef.BOOLEAN
        : constant == null ? TypeRef.UNKNOWN : TypeRef.of("long");
  }
}
