package dev.sparklint.runtime.events;

import dev.sparklint.runtime.events.Events.PlanNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads the columns out of an exchange's key. Spark prints a string literal without quotes, so
 * {@code x#12} may be one, and a secret. Only what the plan shows to be a column is taken.
 */
final class KeyColumns {
  private static final String NAME = "([^()\\[\\]\\s,#]++)#\\d++L?";
  private static final Pattern COLUMN = Pattern.compile("(?<![^(\\[\\s,])" + NAME);

  /** One that stands where only a column or a whole literal can. */
  private static final Pattern WHOLE =
      Pattern.compile(
          "(?<=[(\\[]|, |[-+*/%=<>] |AS )" + NAME + "(?=[,)\\]]| [-+*/%=<>]| [A-Z]{2}| as )");

  /** A formatted plan lists each operator's input, without expressions. */
  private static final Pattern INPUT = Pattern.compile("(?m)^Input \\[\\d++]: .*+");

  /** A literal without an alias names its column. */
  private static final Pattern SELF_NAMED =
      Pattern.compile("(?<![^\\[\\s])([^\\[\\s]++) AS (\\1#\\d++L?)");

  private final Set<String> inputs = new HashSet<>();
  private final Set<String> literals = new HashSet<>();

  KeyColumns(String description) {
    INPUT.matcher(description).results().forEach(line -> inputs.addAll(all(WHOLE, line.group())));
    noteLiterals(description);
  }

  List<String> of(PlanNode exchange) {
    String text = exchange.simpleString();
    // The tail, from the origin on, has ids of its own.
    String key = text.substring(0, text.lastIndexOf(')') + 1);
    List<String> columns;
    if (inputs.isEmpty()) {
      Set<String> below = new HashSet<>();
      exchange.children().forEach(child -> collect(child, below));
      columns = all(WHOLE, key);
      // A range does not print its one column.
      columns.removeIf(
          each ->
              !exchange.children().isEmpty() && !below.contains(each) && !each.startsWith("id#"));
    } else {
      columns = all(COLUMN, key);
      columns.retainAll(inputs);
    }
    return columns.stream()
        .filter(each -> !literals.contains(each))
        .map(each -> each.substring(0, each.indexOf('#')))
        .distinct()
        .toList();
  }

  private void collect(PlanNode node, Set<String> into) {
    into.addAll(all(WHOLE, node.simpleString()));
    noteLiterals(node.simpleString());
    node.children().forEach(child -> collect(child, into));
  }

  private void noteLiterals(String text) {
    SELF_NAMED.matcher(text).results().forEach(alias -> literals.add(alias.group(2)));
  }

  private static List<String> all(Pattern pattern, String text) {
    return new ArrayList<>(pattern.matcher(text).results().map(match -> match.group()).toList());
  }
}
