package dev.sparklint.frontend.java.lombok;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to a text, all given by offsets of the original. None adds or removes a line break. */
final class Edits {
  private record Insertion(int at, int origin, String text) {}

  private final char[] kept;
  private final List<Insertion> insertions = new ArrayList<>();

  Edits(String original) {
    kept = original.toCharArray();
  }

  /** Insertions at one offset appear in the order of these calls. */
  void insert(int at, int origin, String text) {
    if (!text.isEmpty()) {
      insertions.add(new Insertion(at, origin, text.replace('\n', ' ').replace('\r', ' ')));
    }
  }

  /** Overwrites the range, whose end is inclusive as in ecj, with spaces. */
  void blank(int first, int last) {
    for (int i = first; i <= last; i++) {
      if (kept[i] != '\n' && kept[i] != '\r') {
        kept[i] = ' ';
      }
    }
  }

  /** Overwrites the start of a token with text that is no longer than it. */
  void overwrite(int at, String text) {
    text.getChars(0, text.length(), kept, at);
  }

  ExpandedText apply() {
    insertions.sort(Comparator.comparingInt(Insertion::at));
    StringBuilder text = new StringBuilder();
    List<ExpandedText.Span> spans = new ArrayList<>();
    int copied = 0;
    for (Insertion insertion : insertions) {
      text.append(kept, copied, insertion.at() - copied);
      copied = insertion.at();
      int start = text.length();
      text.append(insertion.text());
      spans.add(new ExpandedText.Span(start, text.length(), insertion.origin(), copied));
    }
    text.append(kept, copied, kept.length - copied);
    return new ExpandedText(text.toString(), spans);
  }
}
