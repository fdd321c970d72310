package dev.sparklint.rules.results;

import dev.sparklint.facts.Facts;
import dev.sparklint.facts.PySpark;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** A Python UDF returns a type that Spark turns into null. */
public final class UdfReturnType implements Rule {
  @Override
  public String id() {
    return "udf-return-type";
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (PySpark.WrongResult wrong : facts.python().wrongResults()) {
      String own = wrong.value().text();
      String declared = wrong.declared().text().replaceFirst("\\W.*", "");
      report.accept(
          new Draft(
                  this,
                  Objects.requireNonNull(wrong.value().place()),
                  wrong.udf(),
                  "this " + own + " is returned by a UDF that declares " + declared)
              .assumingIf(!wrong.sure(), "some row's result is this value")
              .subject(own)
              .through(
                  List.of(
                      new Step("declared as " + declared, wrong.declared().place()), wrong.value()))
              .consequence(
                  "unless Arrow is on for UDFs, Spark stores null for that row; nothing throws, in local mode or on a cluster")
              .fix(
                  "convert the result to the declared type, as with float() or int(), or declare the type that it has"));
    }
  }
}
