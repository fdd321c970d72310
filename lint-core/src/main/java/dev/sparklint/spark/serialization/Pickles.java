package dev.sparklint.spark.serialization;

import dev.sparklint.ir.Modules;
import dev.sparklint.ir.Node;
import dev.sparklint.source.Step;
import dev.sparklint.trace.python.Imports;
import dev.sparklint.trace.python.Python;
import dev.sparklint.trace.python.Slots;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import java.util.function.BiConsumer;

/** What cloudpickle sends of a function. */
public final class Pickles {
  private Pickles() {}

  /** Whether only the name of a function or a class may travel, and none of what it holds. */
  public static boolean travelsByName(Instance defined) {
    Imports.Home home = Imports.homeOf(defined);
    return home != null && home.module().use() != Modules.Use.SCRIPT;
  }

  /**
   * Gives the box or the module that holds each variable which it uses, and the variable's name and
   * first use.
   */
  public static void forEachVariable(
      Origin.Closure function, Python python, BiConsumer<Instance, Step> action) {
    for (int i = 1; i < function.captured().size(); i++) {
      Node.Capture capture = function.code().captures().get(i);
      if (function.captured().get(i) instanceof Instance box && box.type().equals(Slots.BOX)) {
        action.accept(box, new Step(capture.variable().name(), capture.firstUse()));
      }
    }
    Imports.Loaded module = python.imports().of(function.captured().get(0));
    function
        .code()
        .body()
        .header()
        .globals()
        .forEach(
            (name, use) -> {
              python.imports().peekGlobal(module, name, use);
              action.accept(module.object(), new Step(name, use));
            });
  }
}
