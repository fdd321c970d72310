package dev.sparklint.spark.driver;

import dev.sparklint.catalog.LibraryEffect;
import dev.sparklint.source.Quote;
import dev.sparklint.trace.values.Circumstance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The master and the options that one trace gives its session. */
public final class SessionSettings {
  static final String MASTER = "spark.master";
  private static final Pattern LOCAL = Pattern.compile("local(\\[.*)?", Pattern.DOTALL);

  /** A local master that the code sets on every path. */
  public record LocalMaster(Quote master, Origin.Call call) {}

  private final Map<String, Value> options = new HashMap<>();
  private final List<LocalMaster> localMasters = new ArrayList<>();

  private int firstOfTrace;

  List<LocalMaster> localMasters() {
    return localMasters;
  }

  /** What the trace has set the option to so far. */
  public @Nullable Value option(String name) {
    return options.get(name);
  }

  void endTrace() {
    options.clear();
    firstOfTrace = localMasters.size();
  }

  /** A local master that a later call on the builder or conf may replace was only a default. */
  private void overwrite(Origin.Call later) {
    localMasters
        .subList(firstOfTrace, localMasters.size())
        .removeIf(earlier -> earlier.call().method().owner().equals(later.method().owner()));
  }

  void called(Origin.Call call, LibraryEffect.Kind kind) {
    List<Value> arguments = call.arguments();
    String name =
        kind == LibraryEffect.Kind.SET_MASTER
            ? MASTER
            : arguments.size() == 2 ? arguments.get(0).text() : null;
    if (call.method().parameters().equals(List.of("org.apache.spark.SparkConf"))) {
      // A SparkConf holds what spark-submit was given.
      overwrite(call);
    }
    if (name == null || arguments.isEmpty()) {
      return;
    }
    Value value = arguments.get(kind == LibraryEffect.Kind.SET_MASTER ? 0 : 1);
    options.put(name, value);
    String master = Texts.of(value);
    if (name.equals(MASTER) && !LOCAL.matcher(master).matches()) {
      overwrite(call);
    }
    if (name.equals(MASTER)
        && LOCAL.matcher(master).matches()
        && !call.site().is(Circumstance.CONDITIONAL)) {
      localMasters.add(new LocalMaster(Texts.quote(value, call.site().place()), call));
    }
  }
}
