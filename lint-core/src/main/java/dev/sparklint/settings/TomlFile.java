package dev.sparklint.settings;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.sparklint.input.InputException;
import dev.sparklint.input.SourceText;
import dev.sparklint.input.Spelling;
import dev.sparklint.source.SourceFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A parsed TOML file whose refusals give the line. */
final class TomlFile {
  private static final TomlMapper TOML = new TomlMapper();

  private final SourceFile file;
  private final JsonNode root;

  TomlFile(Path path) {
    SourceText source = SourceText.read(path, StandardCharsets.UTF_8);
    if (source.refusal() != null) {
      throw new InputException("cannot read " + path + ": " + source.refusal());
    }
    file = source.file();
    try {
      root = TOML.readTree(file.text());
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String line = at == null ? "" : ":" + at.getLineNr();
      throw new InputException(path + line + ": " + e.getOriginalMessage());
    }
  }

  String text() {
    return file.text();
  }

  JsonNode at(JsonPointer key) {
    return root.at(key);
  }

  /** The keys of a table, which must all be known; none if there is no such table. */
  List<String> keys(JsonPointer table, String kind, Collection<String> known) {
    if (!at(table).isMissingNode() && !at(table).isObject()) {
      throw refusal(table, "'" + nameOf(table) + "' must be a table");
    }
    List<String> keys = new ArrayList<>();
    at(table).fieldNames().forEachRemaining(keys::add);
    for (String key : keys) {
      if (!known.contains(key)) {
        throw refusal(table.appendProperty(key), Spelling.unknown(kind, key, known));
      }
    }
    return keys;
  }

  /** A string as {@code parser} reads it. */
  <T> Optional<T> string(JsonPointer key, Function<String, T> parser) {
    JsonNode value = at(key);
    if (value.isMissingNode()) {
      return Optional.empty();
    }
    if (!value.isTextual()) {
      throw refusal(key, "'" + nameOf(key) + "' must be a string in quotes");
    }
    return Optional.of(parse(key, value, parser));
  }

  <T> List<T> strings(JsonPointer key, Function<String, T> parser) {
    JsonNode values = at(key);
    if (!values.isMissingNode()
        && !(values.isArray() && values.valueStream().allMatch(JsonNode::isTextual))) {
      throw refusal(key, "'" + nameOf(key) + "' must be a list of strings");
    }
    return values.valueStream().map(value -> parse(key, value, parser)).toList();
  }

  InputException refusal(JsonPointer key, String reason) {
    return new InputException(file.path() + ":" + lineOf(key) + ": " + reason);
  }

  private <T> T parse(JsonPointer key, JsonNode value, Function<String, T> parser) {
    try {
      return parser.apply(value.asText());
    } catch (InputException | IllegalArgumentException e) {
      throw refusal(key, String.valueOf(e.getMessage()));
    }
  }

  private static String nameOf(JsonPointer key) {
    return key.last().getMatchingProperty();
  }

  /** The parser keeps no places, so this bisects for the longest start that lacks the key. */
  private int lineOf(JsonPointer key) {
    int lacking = 0;
    int having = file.lineCount();
    while (having - lacking > 1) {
      int middle = (lacking + having) / 2;
      if (firstLines(middle).at(key).isMissingNode()) {
        lacking = middle;
      } else {
        having = middle;
      }
    }
    return having;
  }

  /** So many lines, and those that it takes to finish the value that they break off in. */
  private JsonNode firstLines(int count) {
    for (int lines = count; lines < file.lineCount(); lines++) {
      try {
        return TOML.readTree(file.text().substring(0, file.startOfLine(lines + 1)));
      } catch (JsonProcessingException e) {
        // The value goes on in the next line.
      }
    }
    return root;
  }
}
