package dev.sparklint.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.sparklint.source.NotebookCell;
import dev.sparklint.source.SourceFile;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the cells of a Jupyter notebook, and of one in Databricks' source format. */
final class Notebooks {
  private static final JsonFactory JSON = new JsonFactory();
  private static final String DATABRICKS = "# Databricks notebook source";
  private static final Pattern DIVIDER =
      Pattern.compile("(?m)^# (?:COMMAND -{10}|Databricks notebook source)\\s*+");

  private final StringBuilder text = new StringBuilder();
  private final List<NotebookCell> cells = new ArrayList<>();
  private final List<String> pieces = new ArrayList<>();
  private final List<Integer> lines = new ArrayList<>();
  private boolean isCode;
  private boolean isPython = true;
  private boolean hasCells;

  private Notebooks() {}

  static SourceFile ofScript(Path path, String text) {
    if (!text.startsWith(DATABRICKS)) {
      return new SourceFile(path, text);
    }
    List<MatchResult> dividers = DIVIDER.matcher(text).results().toList();
    List<NotebookCell> cells = new ArrayList<>();
    for (int i = 0; i < dividers.size(); i++) {
      cells.add(
          new NotebookCell(
              i + 1,
              dividers.get(i).end(),
              i + 1 < dividers.size() ? dividers.get(i + 1).start() : text.length(),
              List.of()));
    }
    return SourceFile.notebook(path, text, cells);
  }

  /** Its text is that of the code cells alone. The outputs, which may be huge, are passed over. */
  static SourceFile ofJupyter(Path path, Reader json) throws IOException {
    Notebooks notebook = new Notebooks();
    try (JsonParser parser = JSON.createParser(json)) {
      for (JsonToken token = parser.nextToken();
          token != null && notebook.text.length() <= SourceText.MAX_BYTES;
          token = parser.nextToken()) {
        notebook.read(token, parser);
      }
    }
    if (!notebook.hasCells) {
      throw new JsonParseException("it has no cells");
    }
    return SourceFile.notebook(
        path, notebook.text.toString(), notebook.isPython ? notebook.cells : List.of());
  }

  private void read(JsonToken token, JsonParser parser) throws IOException {
    String at =
        parser.getParsingContext().pathAsPointer().toString().replaceFirst("^/worksheets/\\d+", "");
    hasCells |= at.equals("/cells");
    if (token.isStructStart() && at.endsWith("/outputs")) {
      parser.skipChildren();
    } else if (token == JsonToken.END_OBJECT && at.matches("/cells/\\d+")) {
      endCell(parser.getParsingContext().getCurrentIndex() + 1);
    } else if (token == JsonToken.VALUE_STRING
        && at.matches("/cells/\\d+/(source|input)(/\\d+)?")) {
      pieces.add(parser.getText());
      parser
          .getText()
          .lines()
          .forEach(line -> lines.add(parser.currentTokenLocation().getLineNr()));
    } else if (token == JsonToken.VALUE_STRING && at.matches("/cells/\\d+/cell_type")) {
      isCode = parser.getText().equals("code");
    } else if (token == JsonToken.VALUE_STRING
        && at.matches("/metadata/(language_info/name|kernelspec/language)")) {
      isPython &= parser.getText().matches("(?i)|.*(py|sql).*");
    }
  }

  private void endCell(int number) {
    if (isCode && !lines.isEmpty()) {
      int start = text.length();
      pieces.forEach(text::append);
      cells.add(new NotebookCell(number, start, text.append('\n').length(), List.copyOf(lines)));
    }
    pieces.clear();
    lines.clear();
  }
}
