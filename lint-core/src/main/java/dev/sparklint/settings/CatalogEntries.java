package dev.sparklint.settings;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.sparklint.catalog.Catalog;
import dev.sparklint.input.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads a team's own catalog entries, and words what is wrong with them. */
final class CatalogEntries {
  private static final JsonPointer CATALOG = JsonPointer.compile("/catalog");

  private CatalogEntries() {}

  static Catalog read(TomlFile toml) {
    if (toml.keys(
            CATALOG,
            "kind of entry",
            List.of("effect", "operator", "type", "flow", "tag", "function", "buffer"))
        .isEmpty()) {
      return Catalog.EMPTY;
    }
    Catalog catalog;
    try {
      catalog = Catalog.of(toml.at(CATALOG));
    } catch (JsonMappingException e) {
      JsonPointer key = CATALOG;
      String name = "catalog";
      for (JsonMappingException.Reference step : e.getPath()) {
        name = step.getFieldName() == null ? name : step.getFieldName();
        key =
            step.getFieldName() == null
                ? key.appendIndex(step.getIndex())
                : key.appendProperty(name);
      }
      throw toml.refusal(key, reason(e, name));
    } catch (JsonProcessingException e) {
      throw toml.refusal(CATALOG, e.getOriginalMessage());
    }
    require(toml, "effect", "on", "methods", "kind");
    require(toml, "operator", "on", "methods");
    require(toml, "flow", "on", "methods");
    require(toml, "type", "names");
    require(toml, "tag", "on", "tag");
    require(toml, "function", "names");
    require(toml, "buffer", "names", "what", "finishedBy");
    return catalog;
  }

  /** Without these keys an entry would silently match nothing. */
  private static void require(TomlFile toml, String kind, String... keys) {
    JsonPointer entries = CATALOG.appendProperty(kind);
    for (int index = 0; index < toml.at(entries).size(); index++) {
      JsonPointer entry = entries.appendIndex(index);
      for (String key : keys) {
        if (!toml.at(entry).path(key).isTextual() && toml.at(entry).path(key).isEmpty()) {
          throw toml.refusal(entry, "this " + kind + " entry needs '" + key + "'");
        }
      }
    }
  }

  private static String reason(JsonMappingException e, String name) {
    if (e instanceof UnrecognizedPropertyException unknown) {
      return Spelling.unknown(
          "key", name, unknown.getKnownPropertyIds().stream().map(String::valueOf).toList());
    }
    Class<?> wanted =
        e instanceof MismatchedInputException mismatch ? mismatch.getTargetType() : null;
    if (wanted != null && wanted.isEnum() && e instanceof InvalidFormatException invalid) {
      List<String> values =
          Arrays.stream(wanted.getEnumConstants())
              .map(value -> value.toString().toLowerCase(Locale.ROOT).replace('_', '-'))
              .toList();
      return Spelling.unknown(name, String.valueOf(invalid.getValue()), values);
    }
    if (wanted != null && List.class.isAssignableFrom(wanted)) {
      return "'" + name + "' must be a list";
    }
    return "'"
        + name
        + (wanted == Pattern.class
            ? "' is not a regular expression"
            : "' has a value of the wrong kind");
  }
}
