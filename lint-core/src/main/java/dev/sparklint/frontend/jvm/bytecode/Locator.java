package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.source.Place;
import dev.sparklint.source.SourceFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds places in the source. A class file knows only lines, so the column is that of the name's
 * first occurrence on the line that no earlier instruction of the member has taken. In a jar there
 * is no text, and each place is only told apart from the others.
 */
final class Locator {
  private static final Pattern FUNCTION =
      Pattern.compile(
          "\\bcase\\b.*?=>|(?:\\((?:[^()]|\\([^()]*+\\))*+\\)|\\b\\w++(?::\\s*+[\\w.\\[\\]]++)?)\\s*+=>|\\b_\\b(?!\\*)");

  /** How far below its receiver a call is looked for. */
  private static final int MOST_CHARACTERS_ON = 10_000;

  private static final int SPREAD = 0x9E3779B1;

  private final SourceFile file;
  private final String member;
  private final Set<Integer> taken = new HashSet<>();
  private final Map<Integer, Place> lines = new HashMap<>();

  private int marks;

  /** {@code code} names what is located, and differs from all else in the file. */
  Locator(SourceFile file, String member, String code) {
    // Spread, since names that differ in one letter have hashes side by side.
    this.marks = code.hashCode() * SPREAD;
    this.file = file;
    this.member = member;
  }

  /** The line without its indentation. */
  Place line(int number) {
    if (file.isInJar()) {
      int offset = file.offsetOn(number, marks++);
      return new Place(file, offset, offset, member);
    }
    return lines.computeIfAbsent(
        Math.max(1, Math.min(number, file.lineCount())),
        line -> {
          String text = file.line(line);
          int start = file.startOfLine(line) + text.length() - text.stripLeading().length();
          return new Place(file, start, start + text.strip().length(), member);
        });
  }

  /**
   * A name on the line or, since a call may carry the line of its last argument, on one back to
   * {@code earliest}. Occurrences before the offset {@code from} come last.
   */
  @Nullable Place name(String name, int line, int earliest, int from) {
    for (int each = line; each >= Math.min(line, earliest); each--) {
      Place place = line(each);
      int at = find(name, place, from, true);
      at = at < 0 ? find(name, place, 0, true) : at;
      if (at >= 0) {
        return take(name, at);
      }
    }
    return null;
  }

  /** A call without arguments carries the line of what precedes it, however far down it stands. */
  @Nullable Place selection(String name, int from) {
    int end = Math.min(file.text().length(), from + MOST_CHARACTERS_ON);
    Place range = new Place(file, from, end, member);
    for (int at = find(name, range, from, true); at > 0; at = find(name, range, at + 1, true)) {
      if (file.text().charAt(at - 1) == '.') {
        return take(name, at);
      }
    }
    return null;
  }

  private Place take(String name, int at) {
    taken.add(at);
    return new Place(file, at, at + name.length(), member);
  }

  /** Like {@link #name}, but leaves the occurrence to others. */
  Place mention(String name, int line, int from) {
    Place place = line(line);
    int at = find(name, place, from, false);
    return at < 0 ? place : new Place(file, at, at + name.length(), member);
  }

  /** The first occurrence of a name from a place on, or else that place. */
  Place declaration(String name, Place from) {
    if (file.isInJar()) {
      return line(0);
    }
    int at = find(name, new Place(file, from.start(), file.text().length(), member), 0, false);
    return at < 0 ? from : new Place(file, at, at + name.length(), member);
  }

  /** The head of the next function literal on the line. */
  Place function(int line) {
    Place place = line(line);
    if (file.isInJar()) {
      return place;
    }
    Matcher head = FUNCTION.matcher(file.text()).region(place.start(), place.end());
    while (head.find()) {
      if (taken.add(-1 - head.start())) {
        return new Place(file, head.start(), head.end(), member);
      }
    }
    return place;
  }

  private int find(String name, Place range, int from, boolean onlyFree) {
    String text = file.text();
    for (int at = Math.max(range.start(), from);
        !name.isEmpty() && at + name.length() <= range.end();
        at++) {
      if (text.startsWith(name, at)
          && !isWordAcross(at)
          && !isWordAcross(at + name.length())
          && !(onlyFree && taken.contains(at))) {
        return at;
      }
    }
    return -1;
  }

  private boolean isWordAcross(int offset) {
    String text = file.text();
    return offset > 0
        && offset < text.length()
        && isWordPart(text.charAt(offset - 1))
        && isWordPart(text.charAt(offset));
  }

  private static boolean isWordPart(char character) {
    return Character.isLetterOrDigit(character) || character == '_';
  }
}
