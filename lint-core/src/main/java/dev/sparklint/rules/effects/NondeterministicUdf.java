package dev.sparklint.rules.effects;

import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Rewrite;
import dev.sparklint.source.Step;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.effects.Randomness;
import dev.sparklint.spark.lineage.UdfUses;
import dev.sparklint.spark.shipping.Task;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Site;
import dev.sparklint.trace.values.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A UDF whose result is random or follows the clock, and that Spark takes for a pure function. */
public final class NondeterministicUdf implements Rule {
  @Override
  public String id() {
    return "nondeterministic-udf";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (Task task : facts.tasks()) {
      Value result = task.result();
      Origin.Call source = task.isUdf() && result != null ? Randomness.behind(result) : null;
      if (source != null && !facts.usage(task).isMarkedNondeterministic()) {
        report.accept(finding(facts, task, source));
      }
    }
  }

  private Finding finding(Facts facts, Task task, Origin.Call source) {
    Site site = task.call().site();
    String what = source.method().display();
    boolean registered = task.call().name().equals("register");
    boolean markable = !registered && UdfUses.areRowByRow(facts.program(), site);
    return Draft.at(
            this,
            facts,
            task.place(),
            site,
            "this UDF depends on "
                + Randomness.describe(source)
                + " through "
                + what
                + " but is not marked asNondeterministic()")
        .level(Level.WARNING)
        .subject(what)
        .offering(
            Optional.of(new Rewrite(Rewrite.Kind.MARK_NONDETERMINISTIC, site.place()))
                .filter(rewrite -> markable))
        .through(List.of(new Step(task.call().name() + "()", site.place())))
        .through(source.site().callPath())
        .through(List.of(new Step(what, source.site().place())))
        .consequence(
            "the optimizer may merge two calls into one or evaluate one call twice, so columns and filters disagree, in local mode too")
        .fix(
            "derive the value from the input, or "
                + (registered ? "register udf(...)." : "use the result of ")
                + "asNondeterministic()"
                + (markable
                    ? ""
                    : "; Spark refuses such a UDF inside an aggregate or a join condition, so there compute it in a column of its own first"));
  }
}
