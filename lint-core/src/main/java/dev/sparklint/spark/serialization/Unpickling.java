package dev.sparklint.spark.serialization;

import dev.sparklint.source.Place;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.python.Arguments;
import dev.sparklint.trace.python.Classes;
import dev.sparklint.trace.python.Python;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Value;
import java.util.Map;

/** Turns an object with {@code __getstate__} into what a worker has after reading it. */
record Unpickling(Python python, Frame entry, Place place) implements PickleWalk.Restorer {
  @Override
  public void restore(Instance object, Classes.Info type, Value state, Map<String, Value> kept) {
    object
        .fields()
        .forEach(
            (field, before) -> {
              Value after = kept.getOrDefault(field.name(), Literal.NULL);
              python
                  .tracer()
                  .store()
                  .set(
                      object.cell(field),
                      after.isNull() && !before.isNull()
                          ? new Literal(null, field.place(), field)
                          : after);
            });
    if (python.classes().holderOf(type, "__setstate__", 0) != null) {
      python.invoker().method(object, "__setstate__", Arguments.of(state), entry, place);
    }
  }
}
