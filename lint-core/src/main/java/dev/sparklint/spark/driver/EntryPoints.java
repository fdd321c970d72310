package dev.sparklint.spark.driver;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.ir.Api;
import dev.sparklint.ir.Body;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Program;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the methods that call Spark, and enough of their callers to know what they are given. */
public final class EntryPoints {
  private static final int CALLER_LEVELS = 4;

  /** Each caller of a wrapper brings a new function; of other methods, a few show what there is. */
  private static final int MOST_DIRECT_CALLERS = 16;

  private static final int MOST_INDIRECT_CALLERS = 3;

  /** A call through a type with more subtypes than this is not taken for a call of each. */
  private static final int MOST_SUBTYPES = 8;

  private final Program program;
  private final Watch watch;
  private final Knowledge knowledge;
  private final Set<MethodShape> touching = new LinkedHashSet<>();
  private final Set<MethodShape> relevant = new LinkedHashSet<>();
  private final Set<MethodShape> called = new HashSet<>();

  public EntryPoints(Program program, Knowledge knowledge, Watch watch) {
    this.program = program;
    this.watch = watch;
    this.knowledge = knowledge;
    Api api = SparkCalls.api(knowledge);
    List<MethodShape> candidates = program.search(code -> code.maybeUsing(api, watch::startsIn));
    watch.forEach("Finding Spark calls", candidates, this::addIfTouching);
    relevant.addAll(touching);
    Set<MethodShape> level = new LinkedHashSet<>(touching);
    Set<MethodShape> inJobs = new HashSet<>(touching);
    inJobs.removeIf(method -> !anyNode(method, node -> SparkCalls.shapesJob(node, knowledge)));
    for (int i = 0; i < CALLER_LEVELS; i++) {
      Set<MethodShape> above = new LinkedHashSet<>();
      int most = i == 0 ? MOST_DIRECT_CALLERS : MOST_INDIRECT_CALLERS;
      watch.forEach(
          "Finding callers",
          level,
          callee -> {
            if (inJobs.contains(callee) || passesData(callee)) {
              List<MethodShape> callers =
                  callersOf(callee, takesFunction(callee) ? Integer.MAX_VALUE : most);
              above.addAll(callers);
              if (inJobs.contains(callee)) {
                inJobs.addAll(callers);
              }
            }
          });
      above.removeAll(relevant);
      relevant.addAll(above);
      level = above;
    }
  }

  /** The methods that call Spark themselves. */
  public Set<MethodShape> touching() {
    return touching;
  }

  /** Whether a trace must enter the method, whatever its budget for detours. */
  public boolean isEssential(MethodShape method) {
    return relevant.contains(method);
  }

  /** The outermost of the methods that lead to Spark. */
  public List<MethodShape> roots() {
    return relevant.stream().filter(method -> !called.contains(method)).toList();
  }

  private void addIfTouching(MethodShape method) {
    if (anyNode(method, node -> SparkCalls.isSparkCall(node, knowledge))) {
      touching.add(method);
    }
  }

  private boolean anyNode(MethodShape method, Predicate<Node> test) {
    List<MethodShape> parts = new ArrayList<>(List.of(method));
    if (method.body() != null) {
      program.search(code -> code.classesIn(method)).forEach(type -> parts.addAll(type.methods()));
    }
    boolean[] found = {false};
    for (MethodShape part : parts) {
      Body body = part.body();
      if (body != null) {
        Nodes.visitDeep(body.code(), node -> found[0] = found[0] || test.test(node));
      }
    }
    return found[0];
  }

  private boolean takesFunction(MethodShape method) {
    return method.ref().parameters().stream()
        .anyMatch(
            type ->
                knowledge.role(type) == TypeFact.Role.CODE
                    || (knowledge.role(type) == null && program.abstractMethods(type).size() == 1));
  }

  private boolean passesData(MethodShape method) {
    return Stream.concat(method.ref().parameters().stream(), Stream.of(method.returnType().name()))
        .map(knowledge::role)
        .anyMatch(role -> role != null && role.isDistributed());
  }

  private List<MethodShape> callersOf(MethodShape callee, int most) {
    ClassShape owner = program.find(callee.owner());
    if (owner == null || callee.name().equals(MethodRef.STATIC_INITIALIZER)) {
      return List.of();
    }
    if (callee.name().equals(MethodRef.FIELD_INITIALIZER)) {
      called.add(callee);
      return owner.constructors();
    }
    List<ClassShape> receivers = new ArrayList<>(List.of(owner));
    if (!callee.ref().isConstructor()) {
      receivers.addAll(program.subtypes(owner));
      program.supertypes(owner.name()).stream()
          .map(program::find)
          .filter(
              type ->
                  type != null && type.hasCode() && program.subtypes(type).size() <= MOST_SUBTYPES)
          .forEach(receivers::add);
    }
    List<MethodShape> callers = new ArrayList<>();
    int loaded = 0;
    for (MethodShape caller : program.search(code -> code.maybeCalling(callee, receivers))) {
      if (caller != callee
          && isWatched(caller)
          && (relevant.contains(caller) || loaded++ < most)
          && anyNode(caller, node -> mayCall(node, callee))) {
        callers.add(caller);
      }
    }
    if (!callers.isEmpty()) {
      called.add(callee);
    }
    return callers;
  }

  private boolean isWatched(MethodShape method) {
    ClassShape owner = program.find(method.owner());
    Place place = owner == null ? null : owner.place();
    return place == null || watch.startsIn(place.file());
  }

  private boolean mayCall(Node node, MethodShape callee) {
    MethodRef ref = SparkCalls.calledBy(node);
    if (ref == null
        || !ref.name().equals(callee.name())
        || ref.parameters().size() != callee.arity()) {
      return false;
    }
    ClassShape receiver = program.find(ref.owner());
    return receiver != null
        && receiver.hasCode()
        && (program.method(ref.owner(), ref) == callee
            || (program.isSubtype(callee.owner(), ref.owner())
                && program.method(callee.owner(), ref) == callee));
  }
}
