package dev.sparklint.spark.passes;

import dev.sparklint.facts.Pass;
import dev.sparklint.source.Step;
import dev.sparklint.spark.plan.Effort;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Want;
import dev.sparklint.spark.plan.Where;
import dev.sparklint.spark.shipping.Shipment;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one piece surely does for a {@link Want}: an {@link Effort}, in either API.
 *
 * @param works with the rows for which each is done
 * @param lasting what stays of it for later actions
 */
record Stage(
    Effort.Kind kind,
    Want own,
    List<Feed> feeds,
    List<Expr> evaluates,
    Map<Work, Pass.Extent> works,
    @Nullable Where where,
    Lasting lasting) {
  record Feed(Piece input, Want want) {}

  enum Lasting {
    NOTHING,
    /** The files of an RDD's shuffle. */
    OUTPUT,
    /** It runs its input's own execution, whose shuffles stay. */
    EXECUTION
  }

  /** Something whose repetition costs; {@code task} is null where Spark does it all. */
  record Work(Piece piece, Step step, @Nullable Shipment task, boolean readsCache) {
    Work(Piece piece, Step step, @Nullable Shipment task) {
      this(piece, step, task, false);
    }
  }
}
