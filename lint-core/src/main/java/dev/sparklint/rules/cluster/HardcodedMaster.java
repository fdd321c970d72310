package dev.sparklint.rules.cluster;

import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.ir.Body;
import dev.sparklint.ir.Variable;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.driver.SessionSettings;
import dev.sparklint.trace.values.Site;
import java.util.List;
import java.util.function.Consumer;

/** The code always sets a local master. */
public final class HardcodedMaster implements Rule {
  private static final String SPARKS_OWN_WORDS = "local(\\[[\\d*, ]*])?";

  @Override
  public String id() {
    return "hardcoded-master";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    for (SessionSettings.LocalMaster local : facts.driver().localMasters()) {
      Site site = local.call().site();
      if (site.stack().stream()
              .noneMatch(each -> facts.module().tests().contains(each.place().file()))
          && !isOneOfSeveralChoices(site.stack().get(0).body(), facts)) {
        Place written = local.master().place();
        String master =
            local.master().text().matches(SPARKS_OWN_WORDS)
                ? '"' + local.master().text() + '"'
                : local.master().beside(facts.reportable(site.place(), site), "the local one");
        report.accept(
            Draft.at(
                    this,
                    facts,
                    site.place(),
                    site,
                    "the master is always " + master + ", whatever spark-submit --master says")
                .level(Level.WARNING)
                .subject(local.master().withDots())
                .through(
                    site.place().contains(written)
                        ? List.of()
                        : List.of(
                            new Step("a local master", written),
                            new Step(local.call().method().display(), site.place())))
                .consequence(
                    "a job submitted to a cluster runs in the driver's JVM alone and still succeeds")
                .fix(
                    "leave the master to spark-submit, or make it a fallback with setIfMissing(\"spark.master\", ...)"));
      }
    }
  }

  /** A function or an enum constant's method that no trace called is picked at run time. */
  private static boolean isOneOfSeveralChoices(Body start, Facts facts) {
    Variable self = start.self();
    return start.isClosure()
        || (self != null && facts.program().isSubtype(self.type().name(), "java.lang.Enum"));
  }
}
