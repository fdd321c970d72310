package dev.sparklint.findings;

import dev.sparklint.source.NotebookCell;
import dev.sparklint.source.Place;
import dev.sparklint.source.SourceFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A range of a file that no longer needs the file's text. Lines and columns count from 1, columns
 * in UTF-16 units.
 *
 * @param endColumn the column after the last character
 * @param sourceLine the first line of the range, whole unless it is very long; empty except where a
 *     finding is about that line, since any other may hold a credential
 */
public record Location(
    Path file,
    int line,
    int column,
    int endLine,
    int endColumn,
    String sourceLine,
    @Nullable InCell cell) {
  /** A line of a notebook, counted from the start of its cell. */
  public record InCell(int number, int line) {
    @Override
    public String toString() {
      return "cell " + number + ", line " + line;
    }
  }

  private static final int LONGEST_LINE = 400;

  public static Location of(Place place) {
    return of(place, "");
  }

  /** With the text of its first line. */
  static Location quoting(Place place) {
    return of(place, shortened(place.file().line(place.line())));
  }

  private static Location of(Place place, String sourceLine) {
    SourceFile file = place.file();
    NotebookCell cell = file.cellAt(place.line());
    return new Location(
        file.path(),
        file.savedLine(place.line()),
        place.column(),
        file.savedLine(file.lineOf(place.end())),
        file.columnOf(place.end()),
        sourceLine,
        cell == null ? null : new InCell(cell.number(), file.lineIn(cell, place.line())));
  }

  private static String shortened(String line) {
    return line.length() <= LONGEST_LINE ? line : line.substring(0, LONGEST_LINE) + " ...";
  }

  /** Where the range starts in {@link #sourceLine}. */
  public int startInLine() {
    return Math.min(column - 1, sourceLine.length());
  }

  public int endInLine() {
    return endLine == line ? Math.min(endColumn - 1, sourceLine.length()) : sourceLine.length();
  }

  /** The short form for messages: {@code Pricing.java:31}. */
  @Override
  public String toString() {
    return file.getFileName() + ":" + position();
  }

  /** The line that a reader sees, which in a Jupyter notebook is that of its cell. */
  public int shownLine() {
    return cell != null && SourceFile.isJupyter(file) ? cell.line() : line;
  }

  /** {@code 31}, or in a Jupyter notebook {@code cell 3:2}. */
  public String position() {
    return (cell != null && SourceFile.isJupyter(file) ? "cell " + cell.number() + ":" : "")
        + shownLine();
  }
}
