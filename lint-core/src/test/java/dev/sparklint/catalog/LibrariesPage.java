package dev.sparklint.catalog;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.sparklint.catalog.LibraryEffect.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The text of {@code docs/libraries.md}. */
final class LibrariesPage {
  private static final String INTRODUCTION =
      """
      # Libraries

      <!-- Generated from the catalog by LibrariesPageTest. -->

      The calls that spark-lint knows to reach outside the JVM. A call covers its overloads and the subtypes of its type, and
      `new` is the constructor. For any other library, add [your own entries](settings.md#your-own-catalog-entries). So too
      for a MyBatis mapper interface, whose annotations and XML are not read.

      | A call that | Is reported by |
      |---|---|
      | Writes | [external-effect-in-transformation](rules/external-effect-in-transformation.md), at most as a warning if it is idempotent |
      | Opens | [resource-per-record](rules/resource-per-record.md) |
      | Takes an address or a path | [driver-local-resource](rules/driver-local-resource.md) |
      | Needs the driver | [driver-api-in-task](rules/driver-api-in-task.md) |

      "Some" marks calls that count only with certain arguments, such as an `execute` whose SQL inserts. Each section links to
      the file that holds the conditions.
      """;

  private static final Map<Kind, String> VERBS =
      Map.of(
          Kind.WRITE, "writes",
          Kind.OPEN, "opens",
          Kind.ADDRESS, "takes an address",
          Kind.PATH, "takes a path",
          Kind.DRIVER_API, "needs the driver");

  private LibrariesPage() {}

  static String text() {
    return Catalog.LIBRARIES.stream()
        .filter(library -> !library.startsWith("spark-"))
        .sorted()
        .map(library -> section(library, Catalog.builtIn(library)))
        .collect(joining("", INTRODUCTION, ""));
  }

  private static String section(String library, Catalog catalog) {
    String rows =
        catalog.effect().stream()
            .filter(effect -> VERBS.containsKey(effect.kind()))
            .collect(groupingBy(LibrariesPage::calls, LinkedHashMap::new, toList()))
            .entrySet()
            .stream()
            .map(row -> "| %s | %s |\n".formatted(row.getKey(), effects(row.getValue())))
            .collect(joining());
    if (rows.isEmpty()) {
      return "";
    }
    String unserializable =
        types(
            catalog.type().stream()
                .filter(fact -> Objects.equals(fact.serializes(), false))
                .flatMap(fact -> fact.names().stream()));
    return """

        ## [%1$s](../lint-core/src/main/resources/dev/sparklint/catalog/%1$s.toml)

        | Types | Methods | Effect |
        |---|---|---|
        %2$s"""
            .formatted(library, rows)
        + (unserializable.isEmpty() ? "" : "\nNot serializable: " + unserializable + ".\n");
  }

  private static String calls(LibraryEffect effect) {
    return types(effect.on().stream()) + " | " + code(effect.methods().stream());
  }

  private static String effects(List<LibraryEffect> effects) {
    return effects.stream().map(LibrariesPage::effect).distinct().collect(joining("; "));
  }

  private static String effect(LibraryEffect effect) {
    boolean some =
        effect.needsText() != null
            || !effect.needsName().isEmpty()
            || !effect.parameters().isEmpty();
    return VERBS.get(effect.kind()) + (some ? " (some)" : "") + idempotence(effect);
  }

  private static String idempotence(LibraryEffect effect) {
    if (effect.idempotent()) {
      boolean always = effect.repeatsText() == null && effect.repeatsName().isEmpty();
      return always ? ", idempotent" : ", mostly idempotent";
    }
    boolean never = effect.idempotentText() == null && effect.idempotentName().isEmpty();
    return never ? "" : ", may be idempotent";
  }

  private static String types(Stream<String> names) {
    return code(names.map(name -> name.substring(name.lastIndexOf('.') + 1).replace('$', '.')));
  }

  private static String code(Stream<String> names) {
    return names.distinct().map(name -> "`" + name + "`").collect(joining(", "));
  }
}
