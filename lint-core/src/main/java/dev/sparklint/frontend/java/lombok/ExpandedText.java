package dev.sparklint.frontend.java.lombok;

import java.util.Arrays;
import java.util.List;

/** Source text with Lombok's members written out, and the way back to the user's own text. */
public final class ExpandedText {
  /**
   * Inserted text at {@code [start, end)} of the expansion. It came from {@code origin}, and the
   * user's text resumes after it at {@code resumesAt}.
   */
  record Span(int start, int end, int origin, int resumesAt) {}

  private final String text;
  private final List<Span> spans;
  private final int[] starts;

  ExpandedText(String text, List<Span> spans) {
    this.text = text;
    this.spans = List.copyOf(spans);
    this.starts = spans.stream().mapToInt(Span::start).toArray();
  }

  static ExpandedText unchanged(String text) {
    return new ExpandedText(text, List.of());
  }

  /** The expanded source. */
  public String text() {
    return text;
  }

  /**
   * Maps an offset of {@link #text()} to the original. An offset inside inserted text maps to the
   * name of the field, or the start of the annotation, that it came from.
   */
  public int originalOffset(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    int index = found >= 0 ? found : -found - 2;
    if (index < 0) {
      return offset;
    }
    Span span = spans.get(index);
    return offset < span.end() ? span.origin() : span.resumesAt() + offset - span.end();
  }
}
