package dev.sparklint.spark.effects;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.Tag;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.facts.SharedState;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.Trait;
import dev.sparklint.trace.python.Imports;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds whose object it is, from the way the code reached it. */
public final class Owners {
  private static final String THREAD_LOCAL = "java.lang.ThreadLocal";

  private final Program program;
  private final Knowledge knowledge;

  public Owners(Knowledge knowledge) {
    this.program = knowledge.program();
    this.knowledge = knowledge;
  }

  /** The owner, in a task, of an object's field, or with a null field of its contents. */
  public Owner inTask(Instance object, @Nullable FieldShape field) {
    List<Instance> path = object.accessPath();
    for (Instance each : path) {
      TypeFact.Role role = knowledge.role(each.type().name());
      if (each != object && isThreadLocal(each)) {
        return new Owner.Own();
      } else if (role == TypeFact.Role.BROADCAST && each != object) {
        return new Owner.Broadcast();
      } else if (role == TypeFact.Role.ACCUMULATOR && !isMadeByTask(each)) {
        return new Owner.Accumulator();
      }
    }
    SharedState state = staticState(path, field);
    boolean inEnum = program.isSubtype(path.get(path.size() - 1).type().name(), "java.lang.Enum");
    Object key = field == null ? Instance.CONTENTS : field;
    for (Instance each : state != null && inEnum ? List.<Instance>of() : path) {
      if (!each.execution().onExecutor()) {
        return new Owner.Captured(each, key, false);
      }
      Value parallelized =
          each.peek(Instance.TAKEN_FROM) instanceof Instance list
              ? list.peek(Instance.CONTENTS)
              : null;
      if (parallelized != null && !parallelized.instances().isEmpty()) {
        return new Owner.Captured(parallelized.instances().get(0), key, true);
      }
      Instance.Holder holder = each.holder();
      key = holder == null || holder.field() == null ? Instance.CONTENTS : holder.field();
    }
    return state == null ? new Owner.Own() : new Owner.Static(state);
  }

  private boolean isThreadLocal(Instance object) {
    return program.isSubtype(object.type().name(), THREAD_LOCAL);
  }

  static boolean isMadeByTask(Instance object) {
    return object.execution().isTask() && object.isExact();
  }

  /** The static state that an object's field or contents is part of, if any. */
  public @Nullable SharedState staticState(Instance object, @Nullable FieldShape field) {
    return object.holder() == null ? null : staticState(object.accessPath(), field);
  }

  private @Nullable SharedState staticState(List<Instance> path, @Nullable FieldShape field) {
    FieldShape last = field;
    for (Instance each : path) {
      Instance.Holder holder = each.holder();
      if (holder == null || isThreadLocal(each)) {
        return null;
      }
      last = last == null ? holder.field() : last;
      if (holder.parent() == null && last != null) {
        return stateOf(Objects.requireNonNull(holder.field()), last);
      }
    }
    return null;
  }

  /** The state that changes with an object's contents: the same, or a static thread-local's own. */
  public @Nullable SharedState stateChangedWith(Instance object) {
    Instance.Holder holder = object.holder();
    return isThreadLocal(object)
            && holder != null
            && holder.parent() == null
            && holder.field() != null
        ? stateOf(holder.field(), holder.field())
        : staticState(object, null);
  }

  /** The state in {@code field}, which the code reaches through the static {@code root}. */
  public SharedState stateOf(FieldShape root, FieldShape field) {
    return new SharedState(
        field.id(),
        root.owner().equals(Imports.MODULE.name())
            ? "the module state " + field
            : (field == root ? "" : field + " of ") + "the static " + root,
        field.is(Trait.FINAL) && knowledge.is(field.type().name(), Tag.CONFIGURABLE),
        program.isSubtype(field.type().name(), THREAD_LOCAL));
  }
}
