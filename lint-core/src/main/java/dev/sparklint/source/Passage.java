package dev.sparklint.source;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Text that was put together from literals and files, and knows where each part was written. */
public final class Passage {
  public static final Passage EMPTY = unplaced("");
  public static final Passage HOLE = unplaced(Quote.HOLE);

  /** From {@code start} on, the text is that of {@code from} at {@code offset}. */
  private record Piece(int start, @Nullable Written from, int offset) {}

  private final String text;
  private final List<Piece> pieces;

  private Passage(String text, List<Piece> pieces) {
    this.text = text;
    this.pieces = pieces;
  }

  public static Passage unplaced(String text) {
    return of(text, null);
  }

  /** The value of a string literal. */
  public static Passage of(String text, @Nullable Place literal) {
    return new Passage(
        text, List.of(new Piece(0, literal == null ? null : Written.asLiteral(text, literal), 0)));
  }

  public static Passage of(SourceFile file) {
    return new Passage(file.text(), List.of(new Piece(0, Written.asFile(file), 0)));
  }

  public static Passage join(List<Passage> parts) {
    StringBuilder text = new StringBuilder();
    List<Piece> pieces = new ArrayList<>();
    for (Passage part : parts) {
      if (!part.text.isEmpty()) {
        part.pieces.forEach(
            piece ->
                pieces.add(new Piece(text.length() + piece.start(), piece.from(), piece.offset())));
        text.append(part.text);
      }
    }
    return pieces.isEmpty() ? EMPTY : new Passage(text.toString(), pieces);
  }

  public String text() {
    return text;
  }

  public Passage slice(int start, int end) {
    if (start >= end) {
      return EMPTY;
    }
    List<Piece> kept = new ArrayList<>();
    for (Piece piece : pieces.subList(pieceAt(start), pieceAt(end - 1) + 1)) {
      int cut = Math.max(0, start - piece.start());
      kept.add(new Piece(piece.start() + cut - start, piece.from(), piece.offset() + cut));
    }
    return new Passage(text.substring(start, end), kept);
  }

  public Passage strip() {
    return slice(text.length() - text.stripLeading().length(), text.stripTrailing().length());
  }

  /** The same places for an edited text, if the edit keeps the length. */
  public Passage map(UnaryOperator<String> edit) {
    String edited = edit.apply(text);
    return edited.length() == text.length() ? new Passage(edited, pieces) : unplaced(edited);
  }

  /** A match for which the function gives null stays as it is. */
  public Passage replace(Pattern pattern, Function<MatchResult, @Nullable Passage> replacement) {
    return replace(pattern.matcher(text), replacement);
  }

  /** The same with a matcher of this text. */
  public Passage replace(Matcher match, Function<MatchResult, @Nullable Passage> replacement) {
    List<Passage> parts = new ArrayList<>();
    int done = 0;
    while (match.find()) {
      Passage instead = replacement.apply(match);
      if (instead != null) {
        parts.addAll(List.of(slice(done, match.start()), instead));
        done = match.end();
      }
    }
    if (parts.isEmpty()) {
      return this;
    }
    parts.add(slice(done, text.length()));
    return join(parts);
  }

  /**
   * Where a range was written, as far as it lies in one literal or file; null if that is not known.
   */
  public @Nullable Place placeOf(int start, int end) {
    Piece first = pieces.get(pieceAt(start));
    Written from = first.from();
    if (from == null || start >= end) {
      return null;
    }
    int begin = first.offset() + start - first.start();
    int finish = begin + 1;
    for (int i = pieceAt(start); i < pieces.size() && pieces.get(i).start() < end; i++) {
      Piece piece = pieces.get(i);
      int last = Math.min(end, i + 1 < pieces.size() ? pieces.get(i + 1).start() : text.length());
      finish =
          piece.from() == from ? Math.max(finish, piece.offset() + last - piece.start()) : finish;
    }
    return from.placeOf(begin, finish);
  }

  private int pieceAt(int offset) {
    int found =
        Collections.binarySearch(
            pieces, new Piece(offset, null, 0), Comparator.comparingInt(Piece::start));
    return found >= 0 ? found : -found - 2;
  }
}
