package dev.sparklint.catalog;

import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.PerType;
import dev.sparklint.ir.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks calls and types up in a catalog, through the class hierarchy of one program. */
public final class Knowledge {
  /** All that is known about one call. */
  public record OfCall(
      @Nullable SparkOperator operator, @Nullable Flow flow, List<LibraryEffect> effects) {}

  private static final OfCall NOTHING = new OfCall(null, null, List.of());

  private final Catalog catalog;
  private final Program program;
  private final Map<String, List<Entry>> byMethod = new HashMap<>();
  private final Map<String, List<TypeFact>> byType = new HashMap<>();
  private final PerType<MethodRef, OfCall> calls = new PerType<>(this::match);
  private final Map<String, Optional<TypeFact>> roles = new HashMap<>();

  public Knowledge(Catalog catalog, Program program) {
    this.catalog = catalog;
    this.program = program;
    for (List<? extends Entry> entries :
        List.of(catalog.operator(), catalog.flow(), catalog.effect())) {
      for (Entry entry : entries) {
        for (String method : entry.methods()) {
          String name = method.equals("new") ? MethodRef.CONSTRUCTOR : method;
          byMethod.computeIfAbsent(name, key -> new ArrayList<>()).add(entry);
        }
      }
    }
    for (TypeFact fact : catalog.type()) {
      fact.names()
          .forEach(name -> byType.computeIfAbsent(name, key -> new ArrayList<>()).add(fact));
    }
  }

  public Program program() {
    return program;
  }

  public Catalog catalog() {
    return catalog;
  }

  /** The entries on the nearest supertype win; effects add up. */
  public OfCall about(String type, MethodRef method) {
    return byMethod.containsKey(method.name()) ? calls.get(type, method) : NOTHING;
  }

  private OfCall match(String type, MethodRef method) {
    List<Entry> named = byMethod.getOrDefault(method.name(), List.of());
    SparkOperator operator = null;
    Flow flow = null;
    List<LibraryEffect> effects = new ArrayList<>();
    for (String supertype : program.supertypes(type)) {
      for (Entry entry : named) {
        if (entry.on().contains(supertype) && coversOverload(entry, method)) {
          if (entry instanceof SparkOperator found && operator == null) {
            operator = found;
          } else if (entry instanceof Flow found && flow == null) {
            flow = found;
          } else if (entry instanceof LibraryEffect found && !effects.contains(found)) {
            effects.add(found);
          }
        }
      }
    }
    return new OfCall(operator, flow, effects);
  }

  private static boolean coversOverload(Entry entry, MethodRef method) {
    int count = entry.parameters().size();
    return count <= method.parameters().size()
        && entry.parameters().equals(method.parameters().subList(0, count));
  }

  /** The nearest fact that gives the type a role. */
  public @Nullable TypeFact roleFact(String type) {
    Optional<TypeFact> fact = roles.get(type);
    if (fact == null) {
      fact = facts(type).filter(each -> each.role() != null).findFirst();
      roles.put(type, fact);
    }
    return fact.orElse(null);
  }

  public TypeFact.@Nullable Role role(String type) {
    TypeFact fact = roleFact(type);
    return fact == null ? null : fact.role();
  }

  /**
   * What the catalog says of the type itself or, unless the type is {@code Serializable}, of its
   * nearest supertype.
   */
  public @Nullable Boolean serializes(String type) {
    Stream<TypeFact> facts =
        program.isSubtype(type, Program.SERIALIZABLE)
            ? byType.getOrDefault(type, List.of()).stream()
            : facts(type);
    return facts.map(TypeFact::serializes).filter(Objects::nonNull).findFirst().orElse(null);
  }

  private Stream<TypeFact> facts(String type) {
    return program.supertypes(type).stream()
        .flatMap(each -> byType.getOrDefault(each, List.of()).stream());
  }
}
