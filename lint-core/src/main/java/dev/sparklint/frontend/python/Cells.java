package dev.sparklint.frontend.python;

import dev.sparklint.frontend.python.Tree.Kind;
import dev.sparklint.source.NotebookCell;
import dev.sparklint.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses a file, or those cells of a notebook that are Python or SQL. */
final class Cells {
  /** Databricks saves a cell in another language as comments. */
  private static final Pattern COMMENTED = Pattern.compile("(?m)^# MAGIC");

  private static final Pattern LANGUAGE =
      Pattern.compile(
          "(?:\\s++|# DBTITLE[^\\r\\n]*+)*+(%%\\w++|%(?:sql|md|sh|run|scala|r|fs|python|pyspark)\\b)([^\\r\\n]*+)");
  private static final Pattern STILL_PYTHON =
      Pattern.compile("%+(time|timeit|capture|prun|python3?|pyspark|spark|local)");

  private Cells() {}

  static List<Tree> parse(SourceFile file) {
    if (!file.isNotebook()) {
      return Parser.parse(file.text(), 0, file.text().length(), false);
    }
    String text =
        COMMENTED.matcher(file.text()).replaceAll(mark -> " ".repeat(mark.group().length()));
    List<Tree> statements = new ArrayList<>();
    for (NotebookCell cell : file.cells()) {
      Matcher magic = LANGUAGE.matcher(text).region(cell.start(), cell.end());
      boolean named = magic.lookingAt();
      if (named && magic.group(1).endsWith("sql")) {
        // Only a cell magic keeps the rest of its line for options.
        statements.add(
            shown(
                query(
                    text,
                    magic.start(1),
                    magic.end(1),
                    magic.group(1).startsWith("%%") ? magic.end() : magic.end(1),
                    cell.end())));
      } else if (!named
          || (STILL_PYTHON.matcher(magic.group(1)).matches() && !magic.group(2).contains("sql"))) {
        List<Tree> own = Parser.parse(text, named ? magic.end() : cell.start(), cell.end(), true);
        for (int i = 0; i < own.size(); i++) {
          statements.add(
              i == own.size() - 1 && own.get(i).is(Kind.EXPRESSION)
                  ? shown(own.get(i).part(0))
                  : own.get(i));
        }
      }
    }
    return statements;
  }

  /** A cell's last value is displayed, and so not dropped. */
  private static Tree shown(Tree value) {
    return Tree.of(Kind.OTHER, "", List.of(value), value.start(), value.end());
  }

  /** The cell as {@code spark.sql(text)}. */
  private static Tree query(String text, int magicStart, int magicEnd, int start, int end) {
    List<Tree> lines = new ArrayList<>();
    for (int at = start; at < end; ) {
      int lineEnd = text.indexOf('\n', at);
      int next = lineEnd < 0 ? end : Math.min(end, lineEnd + 1);
      String line = text.substring(at, next);
      // Databricks leaves comments of its own between cells.
      lines.add(
          Tree.leaf(
              Kind.TEXT,
              line.startsWith("#") ? "\n" : line.strip() + "\n",
              next - line.stripLeading().length(),
              next));
      at = next;
    }
    Tree session = Tree.leaf(Kind.NAME, "spark", magicStart, magicEnd);
    Tree sql = Tree.of(Kind.ATTRIBUTE, "sql", List.of(session), magicStart, magicEnd);
    return Tree.of(
        Kind.CALL,
        "",
        List.of(sql, Tree.of(Kind.STRING, "", lines, start, end)),
        magicStart,
        magicEnd);
  }
}
