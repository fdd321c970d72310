package dev.sparklint.trace;

import dev.sparklint.facts.Site;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Stop;
import dev.sparklint.trace.values.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets several observers hear one task. None of them keeps a clock. */
public record Observers(List<Observer> all) implements Observer {
  @Override
  public void called(Origin.Call call, Value result) {
    for (Observer each : all) {
      each.called(call, result);
    }
  }

  @Override
  public void read(@Nullable Instance owner, FieldShape field, Value value, Site site) {
    for (Observer each : all) {
      each.read(owner, field, value, site);
    }
  }

  @Override
  public void wrote(@Nullable Instance owner, FieldShape field, Value value, Site site) {
    for (Observer each : all) {
      each.wrote(owner, field, value, site);
    }
  }

  @Override
  public void changed(Instance target, List<Value> inputs, boolean reset, Site site) {
    for (Observer each : all) {
      each.changed(target, inputs, reset, site);
    }
  }

  @Override
  public void used(Value value, Site site) {
    for (Observer each : all) {
      each.used(value, site);
    }
  }

  @Override
  public void skipped(Stop stop, List<MethodShape> methods, List<Value> inputs, Site site) {
    for (Observer each : all) {
      each.skipped(stop, methods, inputs, site);
    }
  }

  @Override
  public void dropped(Value value, boolean named, int since, Site site) {
    for (Observer each : all) {
      each.dropped(value, named, since, site);
    }
  }

  @Override
  public void tested(Value condition) {
    for (Observer each : all) {
      each.tested(condition);
    }
  }

  @Override
  public void loopEnded(Value condition, Site site) {
    for (Observer each : all) {
      each.loopEnded(condition, site);
    }
  }

  @Override
  public void leftLoop(Site site) {
    for (Observer each : all) {
      each.leftLoop(site);
    }
  }
}
