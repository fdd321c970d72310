package dev.sparklint.spark.effects;

import dev.sparklint.catalog.Flow;
import dev.sparklint.ir.Body;
import dev.sparklint.trace.values.Circumstance;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Site;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Other calls of the same task that show an effect to be meant, and harmless. */
final class Excuses {
  private static final Pattern ASKS_EXECUTOR =
      Pattern.compile("org\\.apache\\.spark\\.(SparkEnv|SparkFiles)\\$?");
  private static final Pattern CREATES_TEMPORARY =
      Pattern.compile(
          "(?i)\\s*create\\s+(?:local\\s+)?temp(?:orary)?\\s+table\\s+(?:if\\s+not\\s+exists\\s+)?(\\w+)");
  private static final Pattern WRITES_TABLE =
      Pattern.compile(
          "(?i)\\s*(?:insert\\s+into|update|delete\\s+from|truncate(?:\\s+table)?|drop\\s+table)\\s+(\\w+)");

  private final Owners owners;
  private final Set<Body> fallingBackOnExecutor = new HashSet<>();
  private final Set<Object> takenFrom = new HashSet<>();
  private final Set<Object> storedIn = new HashSet<>();
  private final Set<String> temporaryTables = new HashSet<>();

  Excuses(Owners owners) {
    this.owners = owners;
  }

  void called(Origin.Call call) {
    String owner = call.method().owner();
    Flow flow = call.known().flow();
    if (flow != null && flow.changes() != null && call.receiver() instanceof Instance container) {
      SharedState state = owners.staticState(container, null);
      if (state != null && flow.changes() == Flow.Change.STORES_ARGUMENTS) {
        storedIn.add(state);
      } else if (state != null
          && flow.changes() == Flow.Change.REMOVES
          && call.arguments().isEmpty()) {
        takenFrom.add(state);
      }
    } else if (owner.startsWith("java.sql.") && !call.arguments().isEmpty()) {
      temporaryTables.addAll(table(CREATES_TEMPORARY, call.arguments().get(0)));
    } else if (call.site().is(Circumstance.CONDITIONAL)
        && owner.startsWith("org.apache.spark.")
        && (ASKS_EXECUTOR.matcher(owner).matches() || call.name().equals("getLocalProperty"))) {
      for (Site site : call.site().stack()) {
        if (site.guarded() || !site.body().isClosure()) {
          fallingBackOnExecutor.add(site.body());
        }
      }
    }
  }

  /** A read of a static with a fallback on the executor's own settings, or the use of a pool. */
  boolean cover(Effect effect) {
    return switch (effect.kind()) {
      case STATIC_READ -> !effect.mild() && fallingBackOnExecutor.contains(effect.site().body());
      case STATIC_CHANGE ->
          takenFrom.contains(effect.target()) && storedIn.contains(effect.target());
      default -> false;
    };
  }

  boolean writesTemporaryTable(Origin.Call call) {
    return !temporaryTables.isEmpty()
        && Terms.find(
                call.inputs(),
                sql -> table(WRITES_TABLE, sql).stream().anyMatch(temporaryTables::contains))
            != null;
  }

  private static List<String> table(Pattern statement, Value sql) {
    String text = sql.text();
    Matcher match = statement.matcher(text == null ? "" : text);
    return match.lookingAt() ? List.of(match.group(1).toLowerCase(Locale.ROOT)) : List.of();
  }
}
