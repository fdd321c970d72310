package dev.sparklint.rules.streaming;

import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Streams;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.source.Step;
import java.util.List;
import java.util.function.Consumer;

/** {@code foreachBatch} appends, with nothing to stop a replay. */
public final class NonIdempotentBatch implements Rule {
  @Override
  public String id() {
    return "non-idempotent-batch";
  }

  @Override
  public boolean sparesDemos() {
    return true;
  }

  @Override
  public boolean judgesValues() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {

    for (Streams.Append append : facts.streams().appends()) {
      if (!append.guarded()) {
        report.accept(
            new Draft(
                    this,
                    append.site().place(),
                    append.site(),
                    append.write().text()
                        + " appends each batch, and nothing tells a replayed batch from a new one")
                .level(Level.WARNING)
                .subject(append.write().text())
                .through(List.of(new Step("foreachBatch()", append.batches()), append.write()))
                .consequence(
                    "after a failure between this write and Spark's commit, the restart stores the batch twice; a test without a restart does not show it")
                .fix(
                    "overwrite a folder or partition that is named after the batch id, upsert by key, or give Delta the id as txnVersion"));
      }
    }
  }
}
