package dev.sparklint.trace;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.Body;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import dev.sparklint.source.Routine;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Store;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the project's code on symbols, with a heap and statics of its own. A method that gives null
 * did not return on any path. None of the user's code really runs.
 */
public final class Tracer {
  final Program program;
  final Knowledge knowledge;
  final Store store = new Store();
  final Lookups lookups;
  final Types types;
  final Relevance relevance;
  final Evaluator evaluator = new Evaluator(this);
  final ControlFlow control = new ControlFlow(this);
  final Attempts attempts = new Attempts(this);
  final Repetitions repetitions = new Repetitions(this);
  final Turns turns = new Turns(this);
  final OpenLoops openLoops = new OpenLoops();
  final List<Arm> openArms = new ArrayList<>();
  final Operations operations = new Operations(this);
  final Calls calls = new Calls(this);
  final LibraryCalls library = new LibraryCalls(this);
  final Containers containers = new Containers(this);
  final Fields fields = new Fields(this);
  final Statics statics = new Statics(this);
  final UnseenChanges unseenChanges = new UnseenChanges(this);
  final Visited visited = new Visited();
  final IdentityHashMap<Routine, Body> bodies = new IdentityHashMap<>();
  Observer driver = Observer.NONE;
  private @Nullable Semantics semantics;

  public Tracer(Lookups lookups) {
    this.lookups = lookups;
    this.program = lookups.program;
    this.knowledge = lookups.knowledge;
    this.types = new Types(program);
    this.relevance = new Relevance(knowledge);
  }

  /** Sets who hears the static initializers that the driver runs. */
  public void setDriverObserver(Observer observer) {
    driver = observer;
  }

  /** For a trace of a language that needs them. */
  public void setSemantics(Semantics language) {
    semantics = language;
  }

  public @Nullable Semantics semantics() {
    return semantics;
  }

  /** To be asked only about what such a language has made. */
  Semantics dynamic() {
    return Objects.requireNonNull(semantics);
  }

  public Program program() {
    return program;
  }

  public Knowledge knowledge() {
    return knowledge;
  }

  public Store store() {
    return store;
  }

  /** One side of a branch that the trace cannot decide. */
  public record Arm(Value condition, boolean taken) {}

  /** Those that the trace is in, in all its frames. */
  public List<Arm> openArms() {
    return List.copyOf(openArms);
  }

  public OpenLoops openLoops() {
    return openLoops;
  }

  public Visited visited() {
    return visited;
  }

  /** The code that a site of this trace lies in; null for Spark's own. */
  public @Nullable Body bodyAt(Site site) {
    return bodies.get(site.routine());
  }

  /** Traces a method with arguments of which only the types are known. */
  public @Nullable Value runAlone(MethodShape method, Body body, Origin inputs, Frame entry) {
    if (method.name().equals(MethodRef.STATIC_INITIALIZER)) {
      statics.initialize(method.owner(), entry.run().execution().onExecutor());
      return null;
    }
    Value self = null;
    if (method.name().startsWith("<")) {
      self =
          fields.allocate(TypeRef.of(method.owner()), new Origin.Parameter(), entry, body.place());
    } else if (body.self() != null) {
      self = entry.make(TypeRef.of(method.owner()), inputs, body.place());
    }
    return calls.enter(
        body, self, unknowns(body.parameters(), inputs, entry), true, entry, body.place());
  }

  /** Runs a class's static initializer on the driver, unless the trace has done so. */
  public void initialize(String type) {
    statics.initialize(type, false);
  }

  /** Traces a closure that no trace called. */
  public @Nullable Value runAlone(Node.Closure closure, Frame entry) {
    Origin inputs = new Origin.Parameter();
    List<Value> captured =
        unknowns(closure.captures().stream().map(Node.Capture::variable).toList(), inputs, entry);
    List<Value> arguments = unknowns(closure.body().parameters(), inputs, entry);
    return calls.invoke(new Origin.Closure(closure, captured), arguments, entry, closure.place());
  }

  private static List<Value> unknowns(List<Variable> variables, Origin origin, Frame frame) {
    return variables.stream()
        .<Value>map(each -> frame.make(each.type(), origin, each.place()))
        .toList();
  }

  /** Calls a method of an object, as Spark or the JVM would. */
  public @Nullable Value call(
      Value receiver, MethodRef method, List<Value> arguments, Frame entry, Place place) {
    Supplier<@Nullable Value> once =
        () -> calls.virtual(receiver, method, arguments, TypeRef.UNKNOWN, entry, place);
    // What gives each record from no argument, as an iterator does, gives it from changing state.
    return store.apart(
        arguments.isEmpty() && entry.circumstances.contains(Circumstance.PER_RECORD)
            ? () -> repetitions.repeat(once, Repetitions.Calling.UNKNOWN, entry, place)
            : once);
  }

  /** Calls exactly this method. */
  public @Nullable Value call(
      Value receiver, MethodShape method, List<Value> arguments, Frame entry, Place place) {
    return store.<@Nullable Value>apart(
        () -> calls.project(method, receiver, arguments, method.returnType(), entry, place));
  }

  /** What a field holds, without telling any observer. */
  public Value field(Instance owner, FieldShape field) {
    return fields.valueOf(owner, field);
  }

  /** Everything that a container may hold; null if it is known to be empty. */
  public @Nullable Value contents(Instance container) {
    return containers.contents(container);
  }

  /** A component of a tuple, counting from 0. */
  public Value part(Value tuple, int index) {
    return containers.part(tuple, index);
  }

  public Instance pair(Value key, Value value, Execution execution) {
    return containers.pair(key, value, execution);
  }

  /** Makes a value that the trace knows nothing about but its type. */
  public Instance unknown(TypeRef type, Execution execution) {
    return new Instance(type, new Origin.Untracked(), execution, null);
  }

  /** The value, knowing that it has this type. */
  public Value as(Value value, TypeRef type) {
    return types.narrow(value, type);
  }
}
