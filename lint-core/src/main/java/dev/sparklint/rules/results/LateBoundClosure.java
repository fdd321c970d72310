package dev.sparklint.rules.results;

import dev.sparklint.facts.Facts;
import dev.sparklint.facts.PySpark;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Reruns;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** A variable changes between the making of a Python task function and its pickling. */
public final class LateBoundClosure implements Rule {
  @Override
  public String id() {
    return "late-bound-closure";
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    facts.python().rebindings().forEach(late -> report.accept(finding(late)));
  }

  private Draft finding(PySpark.Rebinding late) {
    String name = late.variable().text();
    boolean keepsOld = late.binding() == PySpark.Binding.FIRST_USE;
    return new Draft(
            this,
            keepsOld ? late.site().place() : Objects.requireNonNull(late.variable().place()),
            late.site(),
            shown -> message(late, name + " changes" + Reruns.at(late.change(), shown)))
        .assumingIf(!late.differs(), "the new value is another than the old")
        .assumingIf(
            late.binding() == PySpark.Binding.EACH_BATCH, "the stream is still running by then")
        .subject(name)
        .through(List.of(late.variable(), new Step("assigned again", late.change())))
        .consequence(
            switch (late.binding()) {
                  case FIRST_USE -> "PySpark pickles a UDF once";
                  case PICKLING ->
                      "PySpark pickles a function only when its result is needed, with what its variables hold by then";
                  case EACH_BATCH -> "the function reads the variable anew in each batch";
                }
                + "; nothing throws, in local mode or on a cluster")
        .fix(
            keepsOld
                ? "make a new UDF for each value, or pass the value as a column with lit()"
                : "bind the value where the function is made, with a default argument: "
                    + name
                    + "="
                    + name);
  }

  private static String message(PySpark.Rebinding late, String change) {
    return switch (late.binding()) {
      case FIRST_USE ->
          "this UDF keeps the value that "
              + late.variable().text()
              + " had when it was first applied, although "
              + change;
      case PICKLING ->
          change + " before this function is pickled, so the tasks see its later value";
      case EACH_BATCH ->
          change + " after this function's stream has started, so its batches see the later value";
    };
  }
}
