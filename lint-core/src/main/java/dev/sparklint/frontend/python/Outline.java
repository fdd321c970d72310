package dev.sparklint.frontend.python;

import dev.sparklint.source.SourceFile;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * What the starts of a file's lines show, which saves parsing most files.
 *
 * @param imported all that an import may name; the names in its brackets may have lines of their
 *     own
 */
record Outline(Set<String> imported, Set<String> methods) {
  private static final String SIGNS = " \t.,;()\\";

  static Outline of(SourceFile file) {
    Outline outline = new Outline(new HashSet<>(), new HashSet<>());
    boolean goesOn = false;
    for (String line : file.text().lines().map(String::strip).toList()) {
      if (goesOn || line.startsWith("import ") || line.startsWith("from ")) {
        outline.imported.addAll(List.of(StringUtils.split(line, SIGNS)));
        goesOn = line.endsWith("\\") || (!line.contains(")") && (goesOn || line.contains("(")));
      }
      if (line.startsWith("def ") && (line.contains("(self") || line.endsWith("("))) {
        outline.methods.add(line.substring("def ".length(), line.indexOf('(')).strip());
      }
    }
    return outline;
  }
}
