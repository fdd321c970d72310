package dev.sparklint.analysis.effects;

import dev.sparklint.analysis.values.Instance;
import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds whose object it is, from the way the code reached it. */
public final class Homes {
  private final Program program;
  private final Knowledge knowledge;

  public Homes(Program program, Knowledge knowledge) {
    this.program = program;
    this.knowledge = knowledge;
  }

  /** The home, in a task, of an object's field, or with a null field of its contents. */
  Home inTask(Instance object, @Nullable FieldShape field) {
    List<Instance> way = object.way();
    for (Instance each : way) {
      TypeFact.Role role = knowledge.role(each.type().name());
      if (each != object && isThreadLocal(each)) {
        return new Home.Own();
      } else if (role == TypeFact.Role.BROADCAST && each != object) {
        return new Home.Broadcast();
      } else if (role == TypeFact.Role.ACCUMULATOR && !isMadeByTask(each)) {
        return new Home.Accumulator();
      }
    }
    SharedState state = staticState(way, field);
    boolean inEnum = program.isSubtype(way.get(way.size() - 1).type().name(), "java.lang.Enum");
    Object key = field == null ? Instance.CONTENTS : field;
    for (Instance each : state != null && inEnum ? List.<Instance>of() : way) {
      if (!each.epoch().onExecutor()) {
        return new Home.Captured(each, key);
      }
      Instance.Holder holder = each.holder();
      key = holder == null || holder.field() == null ? Instance.CONTENTS : holder.field();
    }
    return state == null ? new Home.Own() : new Home.Static(state);
  }

  private boolean isThreadLocal(Instance object) {
    return program.isSubtype(object.type().name(), "java.lang.ThreadLocal");
  }

  static boolean isMadeByTask(Instance object) {
    return object.epoch().isTask() && object.isExact();
  }

  /** The static state that an object's field or contents is part of, if any. */
  public @Nullable SharedState staticState(Instance object, @Nullable FieldShape field) {
    return object.holder() == null ? null : staticState(object.way(), field);
  }

  private @Nullable SharedState staticState(List<Instance> way, @Nullable FieldShape field) {
    FieldShape last = field;
    for (Instance each : way) {
      Instance.Holder holder = each.holder();
      if (holder == null || isThreadLocal(each)) {
        return null;
      }
      last = last == null ? holder.field() : last;
      if (holder.parent() == null && last != null) {
        return new SharedState(holder.field(), last);
      }
    }
    return null;
  }
}
