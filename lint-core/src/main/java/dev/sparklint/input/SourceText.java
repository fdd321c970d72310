package dev.sparklint.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.sparklint.source.SourceFile;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A source file as read.
 *
 * @param refusal why the text cannot be trusted to be the file's code, or null
 */
public record SourceText(SourceFile file, @Nullable String refusal) {
  private static final int MAX_MEBIBYTES = 10;
  static final long MAX_BYTES = MAX_MEBIBYTES << 20;
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final byte[] UTF_8_MARK = BYTE_ORDER_MARK.getBytes(UTF_8);
  private static final char REPLACEMENT = '\uFFFD';

  public static SourceText read(Path path, Charset encoding) {
    try {
      if (SourceFile.isJupyter(path)) {
        try (Reader json =
            new InputStreamReader(BOMInputStream.builder().setPath(path).get(), UTF_8)) {
          return ofJupyter(path, json);
        }
      }
      return Files.size(path) > MAX_BYTES
          ? tooLarge(path)
          : decode(path, Files.readAllBytes(path), encoding);
    } catch (IOException e) {
      return new SourceText(new SourceFile(path, ""), InputException.reason(e));
    }
  }

  /** Text that an editor holds for the file. */
  public static SourceText of(Path path, String text) {
    if (SourceFile.isJupyter(path)) {
      return ofJupyter(path, new StringReader(withoutMark(text)));
    }
    return text.length() > MAX_BYTES ? tooLarge(path) : new SourceText(fileOf(path, text), null);
  }

  private static SourceFile fileOf(Path path, String text) {
    return SourceFile.isPython(path)
        ? Notebooks.ofScript(path, withoutMark(text))
        : new SourceFile(path, withoutMark(text));
  }

  private static SourceText ofJupyter(Path path, Reader json) {
    try {
      SourceFile file = Notebooks.ofJupyter(path, json);
      return file.text().length() > MAX_BYTES ? tooLarge(path) : new SourceText(file, null);
    } catch (IOException e) {
      return new SourceText(
          new SourceFile(path, ""),
          e instanceof JsonProcessingException
              ? "it is no valid Jupyter notebook"
              : InputException.reason(e));
    }
  }

  /** A file that starts with UTF-8's byte order mark is UTF-8, whatever the project says. */
  public static Charset encodingOf(byte[] bytes, Charset declared) {
    int length = UTF_8_MARK.length;
    return Arrays.equals(Arrays.copyOf(bytes, length), UTF_8_MARK) ? UTF_8 : declared;
  }

  public static String withoutMark(String text) {
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  private static SourceText tooLarge(Path path) {
    return new SourceText(
        new SourceFile(path, ""), "the file is larger than the limit of " + MAX_MEBIBYTES + " MiB");
  }

  private static SourceText decode(Path path, byte[] bytes, Charset declared) {
    Charset encoding =
        encodingOf(bytes, SourceFile.isPython(path) ? PythonText.encodingOf(bytes) : declared);
    String text = new String(bytes, encoding);
    SourceFile file = fileOf(path, text);
    boolean intact = text.indexOf(REPLACEMENT) < 0 || Arrays.equals(text.getBytes(encoding), bytes);
    int damage = intact ? -1 : firstDamageOutsideComments(file);
    if (damage < 0) {
      return new SourceText(file, null);
    }
    return new SourceText(
        file,
        "line %s is not valid %s; set the encoding that the file was saved in"
            .formatted(file.lineOf(damage), encoding));
  }

  /** A stray byte in a comment changes no code. Anywhere else it may swallow a quote. */
  private static int firstDamageOutsideComments(SourceFile file) {
    String text = file.text();
    int at = text.indexOf(REPLACEMENT);
    for (JavaText.Span comment :
        file.isPython() ? new PythonText(text).comments() : new JavaText(text).comments()) {
      if (comment.start() <= at && at < comment.end()) {
        at = text.indexOf(REPLACEMENT, comment.end());
      }
    }
    return at;
  }
}
