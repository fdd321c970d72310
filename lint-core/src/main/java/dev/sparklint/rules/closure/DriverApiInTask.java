package dev.sparklint.rules.closure;

import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Task;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.rules.Wording;
import dev.sparklint.source.Place;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A task uses an RDD, a Dataset, a session or a context. */
public final class DriverApiInTask implements Rule {
  private static final String JOIN =
      "join the two datasets, or collect the small one on the driver and broadcast it";
  private static final String FUNCTIONS = "functions.";

  /** The builtins that {@code pyspark.sql.functions} has a namesake of. */
  private static final Pattern BUILTIN =
      Pattern.compile("(abs|ascii|bin|filter|hash|hex|max|min|pow|round|slice|sum)\\(\\)");

  @Override
  public String id() {
    return "driver-api-in-task";
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (Task task : facts.tasks()) {
      // The first use fails the task; the rest of its chain is the same mistake.
      for (Effect use : task.effects(Effect.Kind.DRIVER_API)) {
        report.accept(finding(task, use).oncePer(task.site(), task.position()));
      }
    }
  }

  private Draft finding(Task task, Effect use) {
    boolean onImport =
        Wording.at(task.site()) == Wording.PYTHON && use.site().is(Circumstance.CLASS_SETUP);
    return Draft.of(
            this,
            task,
            use,
            "a task of "
                + task.operatorName()
                + (onImport ? " imports a module whose top level calls " : " calls ")
                + use.what()
                + ", which works only on the driver")
        .consequence(
            "an executor has no session or context, so the task throws; in local mode one reached through a static can hide this",
            "a worker process has no session or context, so the job fails, in local mode too")
        .fix(JOIN, onImport ? adviceForModule(use) : adviceForPython(task, use));
  }

  private static String adviceForModule(Effect use) {
    return (use.what().endsWith("udf()")
            ? "give the UDF its type as an object such as IntegerType(), since only a session can parse a string"
            : "move the call into a function that only the driver runs")
        + ", or keep the task's code in a module of its own";
  }

  private static String adviceForPython(Task task, Effect use) {
    String name = use.what().replace(FUNCTIONS, "");
    Place call = use.site().place();
    if (BUILTIN.matcher(name).matches() && !call.file().text().startsWith(".", call.start() - 1)) {
      return "an import from pyspark.sql.functions hides Python's own "
          + name
          + ": import that module as F, or call builtins."
          + name;
    }
    boolean onlyColumns =
        task.effects(Effect.Kind.DRIVER_API).stream()
            .allMatch(each -> each.what().startsWith(FUNCTIONS));
    return onlyColumns
        ? "a task works on values, not on columns: use plain Python here, or apply "
            + name
            + " to the column outside the task"
        : JOIN;
  }
}
