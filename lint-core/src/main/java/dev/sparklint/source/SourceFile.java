package dev.sparklint.source;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The decoded text of one file, without a byte order mark. Lines and columns count from 1. */
public final class SourceFile {
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  /** In a jar, an offset holds the line above these bits, which tell its places apart. */
  private static final int COLUMN_BITS = 14;

  private static final int WITHOUT_LINE = 1 << 30;

  private final Path path;
  private final @Nullable Path jar;
  private final String text;
  private volatile int @Nullable [] lineStarts;

  public SourceFile(Path path, String text) {
    this(path, text, null);
  }

  /** The file that classes of a jar were compiled from. It has lines but no text. */
  public static SourceFile inJar(Path jar, String name) {
    return new SourceFile(jar.resolve(name), "", jar);
  }

  private SourceFile(Path path, String text, @Nullable Path jar) {
    this.jar = jar;
    this.path = path;
    this.text = text;
  }

  public Path path() {
    return path;
  }

  public boolean isScala() {
    return path.toString().endsWith(".scala");
  }

  /** Whether no such file is on the disk, so that no report may point at it. */
  public boolean isInJar() {
    return jar != null;
  }

  /** For a file in a jar: an offset on the line, which is 0 if unknown, for each {@code mark}. */
  public int offsetOn(int line, int mark) {
    return line == 0
        ? WITHOUT_LINE | (mark & (WITHOUT_LINE - 1))
        : line << COLUMN_BITS | (mark & ((1 << COLUMN_BITS) - 1));
  }

  /** {@code Pricing.java:31}, or {@code Dao.java:9 in common.jar}. */
  String describe(int line) {
    return path.getFileName()
        + (line == 0 ? "" : ":" + line)
        + (jar == null ? "" : " in " + jar.getFileName());
  }

  public String text() {
    return text;
  }

  public int lineCount() {
    return lineStarts().length;
  }

  public int lineOf(int offset) {
    if (jar != null) {
      return offset >= WITHOUT_LINE ? 0 : offset >> COLUMN_BITS;
    }
    int found = Arrays.binarySearch(lineStarts(), offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** The column in UTF-16 units; a tab is one. */
  public int columnOf(int offset) {
    return jar != null ? 1 : offset - startOfLine(lineOf(offset)) + 1;
  }

  public int startOfLine(int line) {
    return lineStarts()[line - 1];
  }

  /** The line without its terminator. */
  public String line(int line) {
    if (jar != null) {
      return "";
    }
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
