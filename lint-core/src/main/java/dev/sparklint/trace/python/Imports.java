package dev.sparklint.trace.python;

import dev.sparklint.catalog.Stubs;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Modules;
import dev.sparklint.ir.Modules.Module;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.source.SourceFile;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.Observer;
import dev.sparklint.trace.Primitives;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The modules of the driver and of a worker, and what their names mean. An import is followed only
 * when its name is read, so a job pays for no module that it does not use.
 */
public final class Imports {
  public static final TypeRef MODULE = TypeRef.of("builtins.module");
  static final String BUILTINS = "builtins";

  private static final Pattern BUILT_IN_CLASS =
      Pattern.compile("(Base)?Exception|StopIteration|[A-Z]\\w*Error");
  private static final Object HOME = "home";

  /** One process's copy of a module. Identity compares them. */
  public static final class Loaded {
    final Module module;
    final Instance object;
    final Modules.@Nullable Code code;
    private final Modules.Use use;

    /** What a worker does on importing it that goes wrong there. */
    private final List<Origin.Call> setUp = new ArrayList<>();

    private Map<FieldShape, Value> atImport = Map.of();

    private Loaded(Module module, Instance object, Modules.@Nullable Code code, Modules.Use use) {
      this.module = module;
      this.object = object;
      this.code = code;
      this.use = use;
    }

    public Instance object() {
      return object;
    }

    public Modules.Use use() {
      return use;
    }
  }

  /** Where a function or a class can be imported from. */
  public record Home(Loaded module, String path) {}

  private record Key(Module module, boolean onWorker) {}

  /** Whether the trace starts at a function, before which any other may have run. */
  boolean afterUnknownCalls;

  private final Python python;
  private final Map<Key, Loaded> loaded = new HashMap<>();
  private final Map<Instance, Loaded> byObject = new HashMap<>();
  private final Map<SourceFile, Modules.Code> codes = new HashMap<>();
  private final Set<List<Object>> searching = new HashSet<>();

  Imports(Python python) {
    this.python = python;
  }

  public @Nullable Loaded find(Value object) {
    return object instanceof Instance one ? byObject.get(one) : null;
  }

  public Loaded of(Value module) {
    return Objects.requireNonNull(find(module));
  }

  boolean isReassigned(String name, SourceFile file) {
    return Optional.ofNullable(codes.get(file))
        .filter(code -> code.reassigned().contains(name))
        .isPresent();
  }

  /** Makes the module's object, and does not run it. */
  Loaded open(Module module, Modules.Use use, boolean isMain, boolean onWorker) {
    Modules.Code code = python.modules.codeOf(module);
    // Whoever imports a module can get at what the job leaves in it.
    Instance object =
        new Instance(
            MODULE,
            isMain ? new Origin.Allocated() : new Origin.Parameter(),
            new Execution(onWorker ? Execution.Kind.EXECUTOR_SETUP : Execution.Kind.DRIVER),
            code == null ? null : code.top().place());
    Loaded made = new Loaded(module, object, code, use);
    loaded.put(new Key(module, onWorker), made);
    byObject.put(object, made);
    if (use == Modules.Use.IMPORTED) {
      object.setHolder(
          new Instance.Holder(
              null,
              new FieldShape(
                  MODULE.name(), module.name(), MODULE, Set.of(Trait.STATIC, Trait.FINAL), null)));
    }
    if (code != null) {
      codes.put(code.top().place().file(), code);
      python.slots.fill(
          object,
          "__name__",
          () -> Literal.of(isMain ? "__main__" : module.name()),
          code.top().place());
    }
    return made;
  }

  /** The function that runs the module's top level. */
  static Instance topOf(Loaded module, Modules.Code code) {
    return new Instance(
        TypeRef.FUNCTION,
        new Origin.Closure(code.top(), List.of(module.object)),
        module.object.execution(),
        code.top().place());
  }

  Loaded load(Module module, Modules.Use use, boolean onWorker) {
    Loaded known = loaded.get(new Key(module, onWorker));
    if (known != null) {
      return known;
    }
    Loaded made = open(module, use, false, onWorker);
    if (made.code != null) {
      python.steps.load(
          topOf(made, made.code),
          !onWorker
              ? null
              : new Observer() {
                @Override
                public void called(Origin.Call call, Value result) {
                  Stream.ofNullable(Primitives.machineBound(call))
                      .filter(
                          each ->
                              !each.site().is(Circumstance.CONDITIONAL)
                                  && !each.site().is(Circumstance.PROBING))
                      .forEach(made.setUp::add);
                }
              });
      if (afterUnknownCalls && !onWorker) {
        admitSetUp(made.object);
      }
      made.atImport = made.object.fields();
    }
    return made;
  }

  /** A variable that starts as None, and that some function sets, has been set by now. */
  private static void admitSetUp(Instance module) {
    module
        .fields()
        .forEach(
            (field, value) -> {
              if (value.isNull() && field.is(Trait.REASSIGNED)) {
                module
                    .cell(field)
                    .initialize(
                        new Instance(
                            TypeRef.UNKNOWN,
                            new Origin.MaybeSet(field),
                            module.execution(),
                            field.place()));
              }
            });
  }

  private Instance load(Module module, boolean onWorker) {
    return load(module, Modules.Use.IMPORTED, onWorker).object;
  }

  /** What an import of the dotted path gives. */
  Value follow(Loaded from, String path, boolean onWorker, Place place) {
    List<String> steps = Modules.steps(path);
    Module module = python.modules.find(from.module, steps.get(0));
    int next = 1;
    // A package on the way is not run for a module inside it.
    for (Module child;
        module != null
            && next < steps.size() - 1
            && (child = python.modules.child(module, steps.get(next))) != null;
        next++) {
      module = child;
    }
    Value value =
        module != null ? load(module, onWorker) : python.library.named("", steps.get(0), place);
    for (String name : steps.subList(next, steps.size())) {
      Loaded parent = find(value);
      value =
          parent != null
              ? exported(parent, name, place)
              : python.library.imported(value, name, onWorker, place);
    }
    return value;
  }

  /** A name that is taken from a module keeps the value that it had at the import. */
  private Value exported(Loaded module, String name, Place place) {
    FieldShape field =
        python.slots.fill(module.object, name, () -> missing(module, name, place), place);
    return module.atImport.getOrDefault(field, Objects.requireNonNull(module.object.peek(field)));
  }

  private Value missing(Loaded module, String name, Place place) {
    Value imported = imported(module, name, place);
    Module child = imported == null ? python.modules.child(module.module, name) : null;
    return imported != null
        ? imported
        : child != null
            ? load(child, module.object.execution().onExecutor())
            : Python.unknownPart(module.object, name, place);
  }

  /** {@code module.name}, which in a task is the worker's own. */
  Value attribute(Loaded named, String name, Frame frame, Place place) {
    Loaded module = here(named, frame, place);
    return python.slots.read(module.object, name, () -> missing(module, name, place), frame, place);
  }

  Value global(Loaded module, String name, Frame frame, Place place) {
    return python.slots.read(
        module.object, name, () -> meaningOf(module, name, place), frame, place);
  }

  /** The same, without telling any observer. */
  public Value peekGlobal(Loaded module, String name, Place place) {
    return Objects.requireNonNull(
        module.object.peek(
            python.slots.fill(module.object, name, () -> meaningOf(module, name, place), place)));
  }

  private Value meaningOf(Loaded module, String name, Place place) {
    Value imported = imported(module, name, place);
    Stubs.Known builtins = python.stubs.named(BUILTINS);
    boolean isBuiltin =
        (builtins != null && builtins.has(name))
            || python.stubs.named(BUILTINS + "." + name) != null
            || BUILT_IN_CLASS.matcher(name).matches();
    return imported != null
        ? imported
        : isBuiltin
            ? python.library.named(BUILTINS, name, place)
            : Python.unknownPart(module.object, name, place);
  }

  /** The last import that binds the name wins. */
  private @Nullable Value imported(Loaded module, String name, Place place) {
    List<Object> search = List.of(module, name);
    if (module.code == null || !searching.add(search)) {
      return null;
    }
    boolean onWorker = module.object.execution().onExecutor();
    Value found = null;
    boolean mayBeHidden = false;
    for (int i = module.code.imports().size() - 1; i >= 0 && found == null; i--) {
      Modules.Import statement = module.code.imports().get(i);
      if (name.equals(statement.name())) {
        found = follow(module, statement.path(), onWorker, place);
      } else if (statement.name() == null) {
        Value source = follow(module, statement.path(), onWorker, place);
        Loaded own = find(source);
        found =
            own == null
                ? python.library.starred(source, name, onWorker, place)
                : python.slots.find(own.object, name) != null
                    ? exported(own, name, place)
                    : imported(own, name, place);
        // A library that we do not know may have its own abs() or round().
        found =
            mayBeHidden && found != null && own == null && Library.isCommonName(name)
                ? Python.unknownPart(module.object, name, place)
                : found;
        mayBeHidden |= own == null && !python.library.isDescribed(source);
      }
    }
    searching.remove(search);
    return found;
  }

  Value export(Value defined, Loaded module, String path) {
    if (defined instanceof Instance one
        && one.peek(HOME) == null
        && (one.type().equals(TypeRef.FUNCTION) || python.classes.describedBy(one) != null)) {
      one.cell(HOME).initialize(Literal.of(new Home(module, path)));
    }
    return defined;
  }

  public static @Nullable Home homeOf(Instance defined) {
    return Cell.notes(defined.peek(HOME), Home.class).stream().findFirst().orElse(null);
  }

  Instance objectHere(Loaded module, Frame frame, Place place) {
    return here(module, frame, place).object;
  }

  private Loaded here(Loaded module, Frame frame, Place place) {
    boolean onWorker = frame.run().execution().onExecutor();
    Loaded own =
        onWorker && module.use == Modules.Use.IMPORTED
            ? load(module.module, Modules.Use.IMPORTED, true)
            : module;
    for (Origin.Call call : onWorker ? List.copyOf(own.setUp) : List.<Origin.Call>of()) {
      frame
          .observer()
          .called(
              new Origin.Call(
                  call.method(),
                  call.receiver(),
                  call.arguments(),
                  call.known(),
                  call.site().calledFrom(frame.site(place))),
              own.object);
    }
    return own;
  }

  /** What travels by name is, in a task, whatever the worker's own import makes of it. */
  Instance here(Instance defined, Frame frame, Place place) {
    Home home =
        frame.run().execution().onExecutor() && !defined.execution().onExecutor()
            ? homeOf(defined)
            : null;
    if (home == null || home.module.use != Modules.Use.IMPORTED) {
      return defined;
    }
    Value found = here(home.module, frame, place).object;
    for (String name : home.path.split("\\.", -1)) {
      FieldShape field = found instanceof Instance holder ? python.slots.find(holder, name) : null;
      if (field == null) {
        return defined;
      }
      found = python.steps.read((Instance) found, field, frame, place);
    }
    return found instanceof Instance own && own.type().equals(defined.type()) ? own : defined;
  }
}
