package dev.sparklint.runtime.skew;

import dev.sparklint.engine.Outcome;
import dev.sparklint.source.Place;
import dev.sparklint.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A call in the code that shuffles.
 *
 * @param columns the names in its key, as far as they are known
 * @param uses the actions that are known to run it
 */
record ShuffleCall(Place place, String operator, List<String> columns, List<Outcome.Use> uses) {
  private static final Pattern OPERATOR =
      Pattern.compile(
          "\\.\\s*+(repartition|repartitionByRange|groupBy|groupby|join|partitionBy|orderBy|sort|dropDuplicates)\\s*+\\(");
  private static final Pattern NAME_OR_BRACKET =
      Pattern.compile("\"([^\"\\n]*+)\"|'([^'\\n]*+)'|[()]");
  private static final int LONGEST_CALL = 2_000;

  /**
   * The calls that spell out their columns. This needs no classpath, and reads Scala and Python as
   * well; a log then decides which of them ran.
   */
  static List<ShuffleCall> spelledOutIn(SourceFile file) {
    List<ShuffleCall> calls = new ArrayList<>();
    String text = file.text();
    for (Matcher operator = OPERATOR.matcher(text); operator.find(); ) {
      List<String> names = new ArrayList<>();
      Matcher token =
          NAME_OR_BRACKET
              .matcher(text)
              .region(operator.end(), Math.min(text.length(), operator.end() + LONGEST_CALL));
      int depth = 1;
      while (depth > 0 && token.find()) {
        switch (token.group()) {
          case "(" -> depth++;
          case ")" -> depth--;
          default -> names.add(token.group(token.group(1) == null ? 2 : 1));
        }
      }
      boolean commentedOut =
          file.line(file.lineOf(operator.start())).strip().matches("(//|/?\\*|#).*");
      if (depth == 0 && !commentedOut && !isOfWriter(text, operator)) {
        calls.add(
            new ShuffleCall(
                new Place(file, operator.start(1), token.end(), ""),
                operator.group(1),
                names,
                List.of()));
      }
    }
    return calls;
  }

  /** A writer's {@code partitionBy} makes folders and no shuffle. */
  private static boolean isOfWriter(String text, Matcher operator) {
    String before = text.substring(Math.max(0, operator.start() - LONGEST_CALL), operator.start());
    return operator.group(1).equals("partitionBy")
        && before.lastIndexOf(".write")
            > Math.max(before.lastIndexOf("Window"), before.lastIndexOf(';'));
  }

  boolean spans(int line) {
    return place.line() <= line && line <= place.file().lineOf(place.end());
  }
}
