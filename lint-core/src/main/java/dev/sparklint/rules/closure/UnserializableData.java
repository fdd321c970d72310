package dev.sparklint.rules.closure;

import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.serialization.Serializer;
import dev.sparklint.spark.serialization.Verdict;
import dev.sparklint.spark.shipping.Transfer;
import dev.sparklint.trace.values.Site;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Records or values that have to move and that the data serializer cannot write. */
public final class UnserializableData implements Rule {
  @Override
  public String id() {
    return "unserializable-data";
  }

  @Override
  public void check(Facts facts, Consumer<Finding> report) {
    Set<List<Object>> reported = new HashSet<>();
    for (Transfer transfer : facts.driver().transfers()) {
      Serializer serializer = transfer.serializer();
      Verdict verdict = serializer == Serializer.KRYO ? transfer.byKryo() : transfer.byJava();
      // Later operators in one method move the same records, and are the same mistake.
      if (verdict.fails()
          && reported.add(List.of(transfer.call().site().place().member(), verdict.problem()))) {
        report.accept(finding(facts, transfer, serializer, verdict));
      }
    }
  }

  private Finding finding(Facts facts, Transfer transfer, Serializer serializer, Verdict verdict) {
    Site site = transfer.call().site();
    boolean kryoWouldDo = serializer == Serializer.UNKNOWN && !transfer.byKryo().fails();
    String type = facts.program().display(Objects.requireNonNull(verdict.culprit()).value().type());
    return Draft.at(
            this,
            facts,
            site.place(),
            site,
            transfer.call().name()
                + "() has to serialize "
                + transfer.what()
                + ", but "
                + verdict.problem())
        .level(kryoWouldDo ? Level.WARNING : Level.ERROR)
        .subject(type)
        .through(verdict.describe(facts.program()))
        .consequence(
            (kryoWouldDo ? "unless spark-submit sets Kryo, " : "")
                + "the job fails as soon as the data moves, in local mode too"
                + (transfer.inClosure()
                    ? "; it travels inside a closure, which Kryo never covers"
                    : ""))
        .fix(
            serializer == Serializer.KRYO
                ? "use a plain class or a mutable collection in place of the "
                    + type
                    + ", or register a Kryo serializer for it"
                : "make "
                    + type
                    + " Serializable, or map the data to a type that is before it moves");
  }
}
