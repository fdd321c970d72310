package dev.sparklint.rules.cluster;

import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Facts.Setting;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Demos;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import dev.sparklint.source.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The code sets a local master, always or where it finds no other. */
public final class HardcodedMaster implements Rule {

  private static final String SPARKS_OWN_WORDS = "local(\\[[\\d*, ]*])?";

  @Override
  public String id() {
    return "hardcoded-master";
  }

  @Override
  public boolean judgesValues() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    if (facts.job().is(Facts.Job.Mark.TEST) || facts.job().is(Facts.Job.Mark.PICKED_AT_RUN_TIME)) {
      return;
    }
    List<Setting> standing = new ArrayList<>();
    for (Setting setting : facts.settings()) {
      if (setting.isLocalMaster()) {
        if (!setting.site().is(Circumstance.CONDITIONAL)) {
          standing.add(setting);
        }
      } else if (setting.name().equals(Setting.MASTER)
          || setting.name().equals(Setting.SUBMITTED)) {
        // What a later call on the builder or conf may replace was only a default.
        standing.removeIf(earlier -> earlier.holder().equals(setting.holder()));
      }
    }
    for (Setting setting : standing) {
      // Nobody submits a notebook.
      boolean meant =
          Demos.isDemo(facts)
              || facts.job().root().place().file().isNotebook()
              || Demos.isNamedLocal(setting.site().routine());
      report.accept(finding(setting).level(meant ? Level.NOTE : Level.WARNING));
    }
  }

  private Draft finding(Setting setting) {
    Quote master = setting.value();
    Place call = setting.site().place();
    return new Draft(
            this,
            call,
            setting.site(),
            shown ->
                (setting.isFallback() ? "the master defaults to " : "the master is always ")
                    + (master.text().matches(SPARKS_OWN_WORDS)
                        ? '"' + master.text() + '"'
                        : master.beside(shown, "the local one"))
                    + ", whatever spark-submit --master says")
        .subject(master.withDots())
        .through(
            call.contains(master.place())
                ? List.of()
                : List.of(new Step("a local master", master.place()), setting.call()))
        .consequence(
            "a job submitted to a cluster runs in the driver's JVM alone and still succeeds",
            "a job submitted to a cluster runs on the driver's machine alone and still succeeds")
        .fix(
            "leave the master to spark-submit, or make it a fallback with setIfMissing(\"spark.master\", ...)",
            "leave the master to spark-submit; without one, PySpark runs locally by itself");
  }
}
