package dev.sparklint.source;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The decoded text of one file, without a byte order mark. Lines and columns count from 1. */
public final class SourceFile {
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  private final Path path;
  private final String text;
  private volatile int @Nullable [] lineStarts;

  public SourceFile(Path path, String text) {
    this.path = path;
    this.text = text;
  }

  public Path path() {
    return path;
  }

  public boolean isScala() {
    return path.toString().endsWith(".scala");
  }

  public String text() {
    return text;
  }

  public int lineCount() {
    return lineStarts().length;
  }

  public int lineOf(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** The column in UTF-16 units; a tab is one. */
  public int columnOf(int offset) {
    return offset - startOfLine(lineOf(offset)) + 1;
  }

  public int startOfLine(int line) {
    return lineStarts()[line - 1];
  }

  /** The line without its terminator. */
  public String line(int line) {
    int end = line < lineCount() ? startOfLine(line + 1) : text.length();
    return text.substring(startOfLine(line), end).lines().findFirst().orElse("");
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      IntStream ends = LINE_END.matcher(text).results().mapToInt(java.util.regex.MatchResult::end);
      starts = IntStream.concat(IntStream.of(0), ends).toArray();
      lineStarts = starts;
    }
    return starts;
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
