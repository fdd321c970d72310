package dev.sparklint.catalog;

import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Looks Python's libraries up in a catalog. Threads share it. */
public final class Stubs {
  /**
   * The interfaces that stand for a {@link Member.Parameter} of kind {@code fn} and {@code batch}.
   */
  private static final Map<String, String> FUNCTIONS =
      Map.of("fn", "python.Function", "batch", "python.BatchFunction");

  /** Ends the name of the supertype of all functions of one kind, which the catalog describes. */
  private static final String ALL = ".Any";

  private static final Map<String, TypeRef> SCALARS =
      Map.of(
          "int",
          TypeRef.LONG,
          "float",
          TypeRef.DOUBLE,
          "bool",
          TypeRef.BOOLEAN,
          "None",
          TypeRef.VOID,
          "str",
          TypeRef.STRING,
          "_",
          TypeRef.UNKNOWN);

  /** A stub with its members by name. Identity compares them. */
  public static final class Known {
    private final Stub stub;
    private final Map<String, List<Member>> members = new LinkedHashMap<>();
    private final Map<String, TypeRef> results = new ConcurrentHashMap<>();
    private final Map<String, String> parameters = new ConcurrentHashMap<>();

    private Known(Stub stub) {
      this.stub = stub;
      stub.members().stream()
          .map(Member::parse)
          .forEach(
              member ->
                  member
                      .names()
                      .forEach(
                          name ->
                              members
                                  .computeIfAbsent(name, key -> new ArrayList<>(1))
                                  .add(member)));
    }

    public Stub stub() {
      return stub;
    }

    public TypeRef type() {
      return TypeRef.of(stub.type());
    }

    public Set<String> names() {
      return members.keySet();
    }

    public boolean has(String name) {
      return members.containsKey(name);
    }

    /** Those of that name, or else those that stand for any. */
    public List<Member> members(String name) {
      return members.getOrDefault(name, members.getOrDefault(Member.ANY, List.of()));
    }
  }

  private final List<Known> all;
  private final Map<String, Known> byName = new HashMap<>();
  private final Map<String, Known> byType = new HashMap<>();
  private final Map<String, Known> byTelling = new HashMap<>();
  private final Map<String, Known> byVariable = new HashMap<>();
  private final Set<String> classes;
  private final Set<String> libraries;

  public Stubs(Catalog catalog) {
    all = catalog.stub().stream().map(Known::new).toList();
    for (Known known : all) {
      known.stub.names().forEach(name -> byName.put(name, known));
      known.stub.telling().forEach(name -> byTelling.put(name, known));
      known.stub.called().forEach(name -> byVariable.put(name, known));
      byType.putIfAbsent(known.stub.type(), known);
    }
    classes = catalog.classes();
    libraries =
        byName.keySet().stream().map(name -> name.split("\\.", 2)[0]).collect(Collectors.toSet());
  }

  public List<Known> all() {
    return all;
  }

  public @Nullable Known named(String dotted) {
    return byName.get(dotted);
  }

  public @Nullable Known of(TypeRef type) {
    return byType.get(type.name());
  }

  public @Nullable Known toldBy(String member) {
    return byTelling.get(member);
  }

  public @Nullable Known called(String variable) {
    return byVariable.get(StringUtils.stripStart(variable, "_"));
  }

  /** Whether any entry is about it, even without a stub. */
  public boolean isClass(String dotted) {
    return classes.contains(dotted) && Character.isUpperCase(TypeRef.simpleName(dotted).charAt(0));
  }

  public boolean isLibrary(String name) {
    return libraries.contains(name);
  }

  /** The type that a member of {@code owner} means by a name. */
  public TypeRef typeOf(@Nullable String name, Known owner) {
    return name == null
        ? TypeRef.UNKNOWN
        : owner.results.computeIfAbsent(name, key -> findType(key, owner));
  }

  private TypeRef findType(String name, Known owner) {
    if (SCALARS.containsKey(name)) {
      return SCALARS.get(name);
    } else if (name.equals("self")) {
      return owner.type();
    } else if (name.endsWith("[]")) {
      return TypeRef.arrayOf(findType(name.replace("[]", ""), owner));
    }
    for (String prefix = owner.stub.names().get(0) + ".";
        !prefix.isEmpty();
        prefix = prefix.replaceFirst("[^.]*\\.$", "")) {
      Known known = byName.get(prefix + name);
      if (known != null) {
        return known.type();
      }
    }
    Known known = byName.get(name);
    return known == null ? TypeRef.of(name) : known.type();
  }

  /** The erased type under which other entries see a parameter of that kind. */
  public String parameterType(String kind, Known owner) {
    return owner.parameters.computeIfAbsent(kind, key -> findParameterType(key, owner));
  }

  private String findParameterType(String kind, Known owner) {
    List<String> parts = List.of(kind.split("/", -1));
    if (FUNCTIONS.containsKey(parts.get(0))) {
      return functionType(
          parts.get(0), parts.stream().skip(1).map(part -> typeOf(part, owner)).toList());
    }
    return kind.equals("int")
        ? kind
        : kind.matches("|col|array") ? TypeRef.UNKNOWN.name() : typeOf(kind, owner).name();
  }

  public static String functionType(String kind, List<TypeRef> parameters) {
    return FUNCTIONS.get(kind)
        + parameters.stream().map(type -> "/" + type.name()).collect(Collectors.joining());
  }

  public static boolean isFunction(String type) {
    return type.startsWith("python.");
  }

  /** What a jar would say of the type. */
  public @Nullable ClassShape shapeOf(String type) {
    List<String> parts = List.of(type.split("/", -1));
    if (isFunction(type) && !type.endsWith(ALL)) {
      MethodShape call =
          new MethodShape(
              new MethodRef(type, "call", parts.subList(1, parts.size())),
              TypeRef.UNKNOWN,
              Set.of(Trait.ABSTRACT),
              null);
      return new ClassShape(
          type,
          "function",
          Set.of(Trait.INTERFACE),
          null,
          List.of(parts.get(0) + ALL),
          List.of(),
          List.of(call),
          List.of(),
          null);
    }
    Known known = byType.get(type);
    return known == null
        ? null
        : new ClassShape(
            type,
            known.stub.display(),
            Set.of(),
            null,
            known.stub.supertypes(),
            List.of(),
            List.of(),
            List.of(),
            null);
  }
}
