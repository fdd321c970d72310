package dev.sparklint.source;

import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One literal or file, and the offset in its source of each character of its value. */
final class Written {
  /**
   * What source code has between the characters of a value: quotes, joints, margins, doubled signs.
   */
  private static final String PUNCTUATION = "\"+|$%\\";

  private static final String ESCAPED_SPACES = "nrtfs";

  private final String value;
  private final Place place;
  private final boolean verbatim;
  private int @Nullable [] offsets;

  private Written(String value, Place place, boolean verbatim) {
    this.value = value;
    this.place = place;
    this.verbatim = verbatim;
  }

  static Written asFile(SourceFile file) {
    return new Written(file.text(), new Place(file, 0, file.text().length(), ""), true);
  }

  static Written asLiteral(String value, Place place) {
    return new Written(value, place, false);
  }

  @Nullable Place placeOf(int start, int end) {
    if (verbatim) {
      return new Place(place.file(), start, end, place.member());
    }
    if (place.file().isInJar()) {
      // Each part of the literal is a place of its own, so that two hazards in it stay two.
      int offset = place.file().offsetOn(place.line(), Objects.hash(place.start(), start));
      return new Place(place.file(), offset, offset, place.member());
    }
    if (offsets == null) {
      offsets = findOffsets();
    }
    return offsets.length == 0
        ? null
        : new Place(place.file(), offsets[start], offsets[end - 1] + 1, place.member());
  }

  /** A class file knows only a line near the literal, so the nearest text that fits is taken. */
  private int[] findOffsets() {
    int[] found = new int[value.length()];
    if (fitsAt(place.start(), found)) {
      return found;
    }
    String source = place.file().text();
    String start = value.strip().split("[^\\w]", 2)[0];
    String anchor = start.isEmpty() ? value.strip().substring(0, 1) : start;
    int[] best = {};
    int nearest = Integer.MAX_VALUE;
    for (int at = source.indexOf(anchor);
        at >= 0 && at - place.end() < nearest;
        at = source.indexOf(anchor, at + 1)) {
      if (fitsAt(at, found)) {
        int distance =
            Math.max(0, Math.max(at - place.end(), place.start() - found[found.length - 1]));
        best = distance < nearest ? found.clone() : best;
        nearest = Math.min(distance, nearest);
      }
    }
    return best;
  }

  private boolean fitsAt(int start, int[] found) {
    String source = place.file().text();
    int at = start;
    for (int i = 0; i < value.length(); i++) {
      char wanted = value.charAt(i);
      if (Character.isWhitespace(wanted)) {
        found[i] = Math.max(start, at - 1);
        continue;
      }
      while (at < source.length()
          && source.charAt(at) != wanted
          && !isEscapeOf(wanted, source, at)) {
        at = after(source, at);
      }
      if (at >= source.length()) {
        return false;
      }
      found[i] = at;
      at += source.charAt(at) == wanted ? 1 : "\\u0000".length();
    }
    return true;
  }

  private static boolean isEscapeOf(char wanted, String source, int at) {
    return source.startsWith("\\u", at)
        && source.regionMatches(true, at + 2, HexFormat.of().toHexDigits(wanted), 0, 4);
  }

  /** The offset after what is no part of the value, or the end of the source at anything else. */
  private static int after(String source, int at) {
    char found = source.charAt(at);
    if (found == '\\'
        && at + 1 < source.length()
        && ESCAPED_SPACES.indexOf(source.charAt(at + 1)) >= 0) {
      return at + 2;
    } else if (source.startsWith("//", at) || source.startsWith("/*", at)) {
      int end = source.indexOf(source.startsWith("//", at) ? "\n" : "*/", at + 2);
      return end < 0 ? source.length() : end + (source.charAt(end) == '*' ? 2 : 1);
    }
    return Character.isWhitespace(found) || PUNCTUATION.indexOf(found) >= 0
        ? at + 1
        : source.length();
  }
}
