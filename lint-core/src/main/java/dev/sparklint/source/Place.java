package dev.sparklint.source;

import org.jspecify.annotations.Nullable;

/**
 * A range of a source file.
 *
 * @param end the offset after the last character
 * @param member the enclosing named member, such as {@code shop.Pricing#total}. It holds no number
 *     of a line, lambda or anonymous class, so it survives edits elsewhere
 */
public record Place(SourceFile file, int start, int end, String member) {
  public int line() {
    return file.lineOf(start);
  }

  public int column() {
    return file.columnOf(start);
  }

  public String text() {
    return file.isInJar() ? "" : file.text().substring(start, end);
  }

  public boolean contains(Place other) {
    return file == other.file && start <= other.start && other.end <= end;
  }

  // Written out, because the generated ones are slow until the JVM has optimized them.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Place place
        && start == place.start
        && end == place.end
        && file == place.file
        && member.equals(place.member);
  }

  @Override
  public int hashCode() {
    return 31 * (31 * member.hashCode() + start) + end;
  }

  /** The short form for messages: {@code Pricing.java:31}. */
  @Override
  public String toString() {
    return file.describe(line());
  }
}
