package dev.sparklint.catalogcheck;

import dev.sparklint.catalog.Buffer;
import dev.sparklint.catalog.Entry;
import dev.sparklint.catalog.Flow;
import dev.sparklint.catalog.LibraryEffect;
import dev.sparklint.catalog.TypeFact;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What an entry says that the jars do not bear out. */
final class Faults {
  /** Conditions that name a flag's value or a call of the JDK or of Spark. */
  private static final Set<String> OF_NO_LIBRARY =
      Set.of("true", "false", "randomUUID", "taskAttemptId");

  private Faults() {}

  static List<String> of(Entry entry) {
    List<String> faults = missing(entry.on());
    if (entry instanceof Flow flow) {
      faults.addAll(missing(flow.spoiledBy()));
    }
    if (!faults.isEmpty()) {
      return faults;
    }
    for (String method : entry.methods()) {
      if (!have(entry.on(), List.of(method), entry.parameters())) {
        faults.add("no type has " + method + entry.parameters());
      }
    }
    for (String type : entry.on()) {
      if (!entry.methods().isEmpty() && !have(List.of(type), entry.methods(), entry.parameters())) {
        faults.add(type + " has none of the methods");
      }
    }
    if (entry instanceof LibraryEffect effect && entry.on().stream().noneMatch(Faults::isInJdk)) {
      Stream.of(
              effect.needsName(),
              unlessNames(effect),
              effect.idempotentName(),
              effect.repeatsName())
          .flatMap(List::stream)
          .filter(name -> !OF_NO_LIBRARY.contains(name))
          .filter(
              name -> entry.on().stream().noneMatch(type -> Jars.namesAround(type).contains(name)))
          .forEach(name -> faults.add("the library has nothing named " + name));
    }
    return faults;
  }

  static List<String> of(TypeFact fact) {
    List<String> faults = missing(fact.names());
    Stream.concat(fact.calls().stream(), fact.harmless().stream())
        .filter(method -> !have(fact.names(), List.of(method), List.of()))
        .forEach(method -> faults.add("no type has " + method));
    return faults;
  }

  /** A stream is filled through whatever wraps it, so it need have only one of those methods. */
  static List<String> of(Buffer buffer) {
    List<String> faults = missing(buffer.names());
    Stream.of(buffer.begunBy(), buffer.finishedBy())
        .flatMap(List::stream)
        .filter(method -> !have(buffer.names(), List.of(method), List.of()))
        .forEach(method -> faults.add("no type has " + method));
    if (!buffer.filledBy().isEmpty() && !have(buffer.names(), buffer.filledBy(), List.of())) {
      faults.add("nothing fills it");
    }
    return faults;
  }

  /** An exception may be another library's class, such as a pool. */
  private static List<String> unlessNames(LibraryEffect effect) {
    return effect.unlessName().stream().filter(name -> !Jars.hasClassNamed(name)).toList();
  }

  private static boolean isInJdk(String type) {
    return type.startsWith("java.");
  }

  private static List<String> missing(List<String> types) {
    List<String> faults = new ArrayList<>();
    types.stream()
        .filter(type -> !Jars.has(type))
        .forEach(
            type ->
                faults.add(
                    "no jar has "
                        + type
                        + "; correct it, or add its jar to catalog-check/pom.xml"));
    return faults;
  }

  /** An entry covers subtypes, and may name what only they have. */
  private static boolean have(List<String> types, List<String> methods, List<String> parameters) {
    Predicate<String> hasOne =
        type ->
            methods.stream()
                .flatMap(name -> Jars.methods(type, name))
                .anyMatch(
                    each -> Collections.indexOfSubList(each.ref().parameters(), parameters) == 0);
    return types.stream().anyMatch(hasOne)
        || types.stream().map(Jars::subtypes).flatMap(List::stream).anyMatch(hasOne);
  }
}
