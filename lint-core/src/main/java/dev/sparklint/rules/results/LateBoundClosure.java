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
    for (PySpark.Rebinding late : facts.python().rebindings()) {
      String name = late.variable().text();
      report.accept(
          new Draft(
                  this,
                  late.tooEarly()
                      ? late.site().place()
                      : Objects.requireNonNull(late.variable().place()),
                  late.site(),
                  shown ->
                      late.tooEarly()
                          ? "this UDF keeps the value that "
                              + name
                              + " had when it was first applied, although "
                              + name
                              + " changes"
                              + Reruns.at(late.change(), shown)
                          : name
                              + " changes"
                              + Reruns.at(late.change(), shown)
                              + " before this function is pickled, so the tasks see its later value")
              .assumingIf(!late.differs(), "the new value is another than the old")
              .subject(name)
              .through(List.of(late.variable(), new Step("assigned again", late.change())))
              .consequence(
                  (late.tooEarly()
                          ? "PySpark pickles a UDF once"
                          : "PySpark pickles a function only when its result is needed, with what its variables hold by then")
                      + "; nothing throws, in local mode or on a cluster")
              .fix(
                  late.tooEarly()
                      ? "make a new UDF for each value, or pass the value as a column with lit()"
                      : "bind the value where the function is made, with a default argument: "
                          + name
                          + "="
                          + name));
    }
  }
}
