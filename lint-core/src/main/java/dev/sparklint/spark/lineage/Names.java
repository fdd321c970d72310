package dev.sparklint.spark.lineage;

import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Store;
import dev.sparklint.trace.values.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The temporary views and the UDFs that one trace has registered, which text can refer to. */
public final class Names {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");

  private final Store store;
  private final Map<String, Cell> views = new HashMap<>();
  private final Map<String, Cell> functions = new HashMap<>();

  Names(Store store) {
    this.store = store;
  }

  void addView(String name, Value dataset) {
    store.set(
        views.computeIfAbsent(name.toLowerCase(Locale.ROOT), key -> new Cell(Execution.NONE)),
        dataset);
  }

  void addFunction(String name, Value udf) {
    store.set(
        functions.computeIfAbsent(name.toLowerCase(Locale.ROOT), key -> new Cell(Execution.NONE)),
        udf);
  }

  /** The views, by lower-case name, whose names are words of the text. */
  public Map<String, Value> viewsIn(String text) {
    return mentioned(views, text);
  }

  public @Nullable Value function(String name) {
    Cell cell = functions.get(name);
    return cell == null ? null : cell.value();
  }

  Map<String, Value> functionsIn(String text) {
    return mentioned(functions, text);
  }

  private static Map<String, Value> mentioned(Map<String, Cell> known, String text) {
    Map<String, Value> found = new LinkedHashMap<>();
    Matcher words = WORD.matcher(known.isEmpty() ? "" : text.toLowerCase(Locale.ROOT));
    while (words.find()) {
      Cell cell = known.get(words.group());
      if (cell != null && cell.value() != null) {
        found.put(words.group(), cell.value());
      }
    }
    return found;
  }
}
