package dev.sparklint.catalog;

import dev.sparklint.ir.Memo;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.PerType;
import dev.sparklint.ir.Program;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks calls and types up in a catalog, through the class hierarchy of one program. */
public final class Knowledge {
  /** All that is known about one call. */
  public record OfCall(
      @Nullable SparkOperator operator,
      @Nullable Flow flow,
      List<LibraryEffect> effects,
      Set<Tag> tags) {
    public boolean has(LibraryEffect.Kind kind) {
      return !effects.isEmpty() && effects.stream().anyMatch(effect -> effect.kind() == kind);
    }
  }

  public static final OfCall NOTHING = new OfCall(null, null, List.of(), Set.of());

  private static final SqlFunction UNKNOWN_FUNCTION =
      new SqlFunction(List.of(), null, null, false, false, List.of());

  private final Catalog catalog;
  private final Program program;
  private final Map<String, List<Entry>> byMethod = new HashMap<>();
  private final Map<String, List<TypeFact>> byType = new HashMap<>();
  private final PerType<MethodRef, OfCall> calls = new PerType<>(this::match);
  private final Memo<String, Optional<TypeFact>> roles =
      new Memo<>(type -> facts(type).filter(each -> each.role() != null).findFirst());
  private final Memo<String, Set<Tag>> typeTags = new Memo<>(this::tagsOf);
  private final Memo<String, Optional<Buffer>> buffers = new Memo<>(this::findBuffer);
  private final Map<String, SqlFunction> functions = new HashMap<>();
  private final Map<String, String> sqlNames = new HashMap<>();

  public Knowledge(Catalog catalog, Program program) {
    this.catalog = catalog;
    this.program = program;
    for (List<? extends Entry> entries :
        List.of(catalog.operator(), catalog.flow(), catalog.effect(), catalog.tag())) {
      for (Entry entry : entries) {
        for (String method : entry.methods()) {
          String name = method.equals("new") ? MethodRef.CONSTRUCTOR : method;
          byMethod.computeIfAbsent(name, key -> new ArrayList<>()).add(entry);
        }
      }
    }
    for (SqlFunction function : catalog.function()) {
      function.names().forEach(name -> functions.putIfAbsent(name, function));
      function.methods().forEach(name -> sqlNames.putIfAbsent(name, function.names().get(0)));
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
    return byMethod.containsKey(method.name()) || byMethod.containsKey(Member.ANY)
        ? calls.get(type, method)
        : NOTHING;
  }

  private OfCall match(String type, MethodRef method) {
    List<Entry> named =
        Stream.of(method.name(), Member.ANY)
            .flatMap(name -> byMethod.getOrDefault(name, List.of()).stream())
            .toList();
    SparkOperator operator = null;
    Flow flow = null;
    List<LibraryEffect> effects = new ArrayList<>();
    Set<Tag> tags = EnumSet.noneOf(Tag.class);
    for (String supertype : namesFor(type)) {
      for (Entry entry : named) {
        if (entry.on().contains(supertype) && coversOverload(entry, method)) {
          if (entry instanceof SparkOperator found && operator == null) {
            operator = found;
          } else if (entry instanceof Flow found && flow == null) {
            flow = found;
          } else if (entry instanceof LibraryEffect found && !effects.contains(found)) {
            effects.add(found);
          } else if (entry instanceof Tagged found) {
            tags.add(found.tag());
          }
        }
      }
    }
    return new OfCall(operator, flow, effects, tags);
  }

  /** All that an entry may name to mean the type. */
  private List<String> namesFor(String type) {
    Stream<String> role =
        Stream.ofNullable(role(type)).map(each -> each.name().toLowerCase(Locale.ROOT));
    return Stream.concat(program.supertypes(type).stream(), role).toList();
  }

  public boolean isDriverOnly(String type) {
    TypeFact.Role role = role(type);
    return role != null && role.isDriverOnly();
  }

  public boolean isDataset(String type) {
    return role(type) == TypeFact.Role.DATASET;
  }

  public boolean isDistributed(String type) {
    TypeFact.Role role = role(type);
    return role != null && role.isDistributed();
  }

  public boolean is(String type, Tag tag) {
    return typeTags.get(type).contains(tag);
  }

  private Set<Tag> tagsOf(String type) {
    List<String> names = namesFor(type);
    return catalog.tag().stream()
        .filter(entry -> entry.methods().isEmpty() && !Collections.disjoint(entry.on(), names))
        .map(Tagged::tag)
        .collect(Collectors.toSet());
  }

  /** The entry on the nearest supertype. */
  public @Nullable Buffer buffer(String type) {
    return buffers.get(type).orElse(null);
  }

  private Optional<Buffer> findBuffer(String type) {
    return program.supertypes(type).stream()
        .flatMap(each -> catalog.buffer().stream().filter(entry -> entry.names().contains(each)))
        .findFirst();
  }

  public SqlFunction function(String name) {
    return functions.getOrDefault(name, UNKNOWN_FUNCTION);
  }

  /** What SQL calls a method of {@code Column}. */
  public String sqlNameOf(String method) {
    return sqlNames.getOrDefault(method, method.toLowerCase(Locale.ROOT));
  }

  private static boolean coversOverload(Entry entry, MethodRef method) {
    int count = entry.parameters().size();
    return count <= method.parameters().size()
        && entry.parameters().equals(method.parameters().subList(0, count));
  }

  /** The nearest fact that gives the type a role. */
  public @Nullable TypeFact roleFact(String type) {
    return roles.get(type).orElse(null);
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
