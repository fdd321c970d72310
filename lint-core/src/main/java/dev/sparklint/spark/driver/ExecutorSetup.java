package dev.sparklint.spark.driver;

import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Program;
import dev.sparklint.spark.effects.Effect;
import dev.sparklint.spark.effects.SharedState;
import dev.sparklint.spark.effects.Summaries;
import dev.sparklint.spark.shipping.Task;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an executor runs before a task. It is traced only when a finding hangs on it. */
public final class ExecutorSetup {
  private static final String PLUGIN = "org.apache.spark.api.plugin.ExecutorPlugin";

  private final Tracer tracer;
  private final Program program;
  private final DriverObserver driver;
  private @Nullable Set<Object> setByPlugins;

  public ExecutorSetup(Tracer tracer, DriverObserver driver) {
    this.tracer = tracer;
    this.program = tracer.program();
    this.driver = driver;
  }

  /** Whether loading the classes on the way to a task's read repeats the driver's write. */
  public boolean repeats(Site write, Task task, Effect read) {
    Stream.concat(Stream.of(task.place()), read.site().stack().stream().map(Site::place))
        .map(program::classAt)
        .filter(Objects::nonNull)
        .flatMap(type -> program.lineage(type.name()).stream())
        .forEach(type -> tracer.initialize(type.name()));
    return driver.isLoadedByEveryJvm(write);
  }

  public boolean isSetByPlugin(SharedState state) {
    if (setByPlugins == null) {
      Summaries summaries = new Summaries(tracer);
      summaries.coverMethods(plugins().stream().flatMap(type -> type.methods().stream()).toList());
      setByPlugins = summaries.keysChanged();
    }
    return setByPlugins.contains(state.key());
  }

  private List<ClassShape> plugins() {
    ClassShape plugin = program.find(PLUGIN);
    List<ClassShape> found = new ArrayList<>(plugin == null ? List.of() : program.subtypes(plugin));
    for (MethodShape method : program.search(code -> code.maybeMentioning("ExecutorPlugin"))) {
      if (method.body() != null) {
        program.search(code -> code.classesIn(method)).stream()
            .filter(type -> program.isSubtype(type.name(), PLUGIN))
            .forEach(found::add);
      }
    }
    return found;
  }
}
