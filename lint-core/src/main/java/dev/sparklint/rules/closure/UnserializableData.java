package dev.sparklint.rules.closure;

import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Serializer;
import dev.sparklint.facts.Site;
import dev.sparklint.facts.Transfer;
import dev.sparklint.facts.Verdict;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import dev.sparklint.rules.Wording;
import java.util.function.Consumer;

/** Records or values that have to move and that the data serializer cannot write. */
public final class UnserializableData implements Rule {
  private static final String ALWAYS = "the job fails as soon as the data moves, in local mode too";

  @Override
  public String id() {
    return "unserializable-data";
  }

  @Override
  public boolean judgesValues() {
    return true;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {
    for (Transfer transfer : facts.transfers()) {
      Verdict verdict =
          transfer.serializer() == Serializer.KRYO ? transfer.byKryo() : transfer.byJava();
      if (verdict.fails()) {
        // Later operators in one method move the same records, and are the same mistake.
        Site site = transfer.site();
        report.accept(
            finding(transfer, verdict)
                .oncePer(site.caller(), site.place().member(), verdict.problem()));
      }
    }
  }

  private Draft finding(Transfer transfer, Verdict verdict) {
    Site site = transfer.site();
    Serializer serializer = transfer.serializer();
    boolean kryoWouldDo = serializer == Serializer.UNKNOWN && !transfer.byKryo().fails();
    String type = verdict.culprit().type();
    return new Draft(
            this,
            site.place(),
            site,
            transfer.operator()
                + Wording.at(site).pick("() has to serialize ", "() has to pickle ")
                + transfer.what()
                + ", but "
                + verdict.problem())
        .assumingIf(kryoWouldDo, "spark-submit does not set Kryo")
        .assuming(transfer.assumptions())
        .assuming(verdict.assumptions())
        .subject(type)
        .through(verdict.steps())
        .consequence(
            consequence(transfer.route(), verdict),
            verdict.answer() == Verdict.Answer.NOT_WRITTEN
                ? ALWAYS
                : "each task that needs the value fails to unpickle it, in local mode too")
        .fix(
            serializer == Serializer.KRYO
                ? "use a plain class or a mutable collection in place of the "
                    + type
                    + ", or register a Kryo serializer for it"
                : "make "
                    + type
                    + " Serializable, or map the data to a type that is before it moves",
            transfer.route() == Transfer.Route.BROADCAST
                ? "broadcast plain data such as a dict, or objects whose classes and functions lie in an imported module"
                : "map the data to plain values, such as strings, tuples or lists, before it moves");
  }

  private static String consequence(Transfer.Route route, Verdict verdict) {
    return switch (route) {
      case SERIALIZER -> ALWAYS;
      case BROADCAST ->
          verdict.answer() == Verdict.Answer.NOT_WRITTEN
              ? ALWAYS
              : "each task that needs the value fails to read it back; local mode uses the driver's object and hides this";
      case CLOSURE -> ALWAYS + "; it travels inside a closure, which Kryo never covers";
      case OBJECT_FILE ->
          ALWAYS + "; an object file uses Java serialization, also where Kryo is set";
    };
  }
}
