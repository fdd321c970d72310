package dev.sparklint.spark.resources;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.Tag;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Trait;
import dev.sparklint.trace.Observer;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Watches what a task does with the objects that are its records: whether it keeps or changes them.
 */
public final class RecordUse implements Observer {
  /** {@code builds} if the new value builds on the old. */
  public record Change(Site site, boolean builds) {}

  private final Knowledge knowledge;
  private final Map<Instance, Effect> kept = new LinkedHashMap<>();
  private final Set<Instance> emptiedEachTime = new HashSet<>();
  private final Set<Instance> records = new HashSet<>();
  private @Nullable Change change;

  RecordUse(Knowledge knowledge) {
    this.knowledge = knowledge;
  }

  /** Call once the task has ended. */
  void report(Consumer<Effect> effects) {
    kept.keySet().removeAll(emptiedEachTime);
    kept.values().forEach(effects);
  }

  void given(Value record) {
    record
        .instances()
        .forEach(
            each -> {
              records.add(each);
              if (each.origin() instanceof Origin.TaskInput input && input.partition()) {
                Optional.ofNullable(each.peek(Instance.CONTENTS))
                    .ifPresent(held -> records.addAll(held.instances()));
              }
            });
  }

  @Nullable Change change() {
    return change;
  }

  @Override
  public void called(Origin.Call call, Value result) {
    for (Value input : call.is(Tag.GATHERS) ? call.inputs() : List.<Value>of()) {
      if (input instanceof Instance iterator
          && Iterators.isIterator(iterator, knowledge)
          && iterator.peek(Instance.CONTENTS) != null) {
        keep(
            iterator,
            Objects.requireNonNull(iterator.peek(Instance.CONTENTS)),
            call.method().display(),
            call.site());
      }
    }
  }

  @Override
  public void wrote(@Nullable Instance owner, FieldShape field, Value value, Site site) {
    if (owner != null && !field.is(Trait.TRANSIENT)) {
      noteChange(owner, buildsOn(value, owner, field), site);
    }
  }

  @Override
  public void changed(Instance target, List<Value> inputs, boolean reset, Site site) {
    Origin.Call made = target.call();
    boolean container = knowledge.role(target.type().name()) == TypeFact.Role.CONTAINER;
    if (container
        && made != null
        && site.is(Circumstance.PER_RECORD)
        && !made.site().is(Circumstance.PER_RECORD)) {
      if (reset && !site.guarded()) {
        emptiedEachTime.add(target);
      } else if (inputs.size() == 1
          || (inputs.size() == 2 && !(inputs.get(0) instanceof Literal))) {
        inputs.forEach(input -> keep(target, input, "this " + target.type().simpleName(), site));
      }
    }
    if (!inputs.isEmpty()) {
      noteChange(
          target,
          inputs.size() == 1
              ? knowledge.program().isSubtype(target.type().name(), List.class.getName())
              : buildsOn(inputs.get(inputs.size() - 1), target, null),
          site);
    }
  }

  private void keep(Instance container, Value value, String keeper, Site site) {
    Reuse.Reused reused = Reuse.in(value);
    if (reused != null) {
      kept.putIfAbsent(
          container,
          new Effect(
              Effect.Kind.KEPT_RECORD,
              keeper,
              reused.type(),
              site,
              new Effect.Other(reused.reader()),
              Set.of()));
    }
  }

  private void noteChange(Instance target, boolean builds, Site site) {
    boolean setsUp =
        site.is(Circumstance.SETTING_UP)
            || site.is(Circumstance.OCCASIONAL)
            || site.is(Circumstance.ARRIVING);
    if (!setsUp
        && (change == null || (builds && !change.builds()))
        && target.accessPath().stream().anyMatch(records::contains)) {
      change = new Change(site, builds);
    }
  }

  private static boolean buildsOn(Value value, Instance owner, @Nullable FieldShape field) {
    if (!(value instanceof Instance next && next.origin() instanceof Origin.Computed step)) {
      return false;
    }
    return step.operator().accumulates()
        || step.operands().stream()
            .anyMatch(
                operand ->
                    operand.any(
                            old ->
                                field != null
                                    && new Instance.Holder(owner, field).equals(old.holder()))
                        || buildsOn(operand, owner, field));
  }
}
