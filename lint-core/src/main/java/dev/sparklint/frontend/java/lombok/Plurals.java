package dev.sparklint.frontend.java.lombok;

import java.util.List;
import java.util.regex.Pattern;

/** The singular of a name, as Lombok derives it for {@code @Singular}. */
final class Plurals {
  private record Ending(Pattern plural, String singular) {}

  /** The first that matches wins. Each keeps its group and adds the singular's ending. */
  private static final List<Ending> ENDINGS =
      List.of(
          ending("(quiz)zes", ""),
          ending("(matr)ices", "ix"),
          ending("(ind|vert)ices", "ex"),
          ending("(status|alias|bus)es", ""),
          ending("((?-i:^t|T)est|synops|prognos|thes|diagnos|analys|(?-i:^c|C)ris)es", "is"),
          ending("(axe|movie|zombie|shoe|move|hive|tive|save)s", ""),
          ending("((?-i:^m|M|^l|L))ice", "ouse"),
          ending("((?-i:^m|M)|(?-i:^w|W)om)en", "an"),
          ending("(child)ren", ""),
          ending("(minutia)e", ""),
          ending("(octop)odes", "us"),
          ending("(.)ies", "y"),
          ending("(o|ss|ch|sh|x)es", ""),
          ending("(l|r|(?-i:^l|L)ea)ves", "f"),
          ending("(.)s", ""));

  private Plurals() {}

  /** The name itself if it is no plural, which Lombok would have refused. */
  static String singularOf(String name) {
    for (Ending ending : ENDINGS) {
      var match = ending.plural().matcher(name);
      if (match.find()) {
        return name.substring(0, match.end(1)) + ending.singular();
      }
    }
    return name;
  }

  private static Ending ending(String plural, String singular) {
    return new Ending(Pattern.compile(plural + "\\z", Pattern.CASE_INSENSITIVE), singular);
  }
}
