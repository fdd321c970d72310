package dev.sparklint.spark.driver;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.Memo;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.Trait;
import dev.sparklint.source.Place;
import dev.sparklint.trace.Lookups;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the calls that may run a method, and how many conditions each stands behind. */
final class CallSites {
  record CallSite(MethodShape caller, MethodRef ref, Place place, int conditions) {}

  private final Knowledge knowledge;
  private final Program program;
  private final Lookups lookups;
  private final Watch watch;
  private final Set<MethodShape> touching;
  private final Memo<MethodShape, List<CallSite>> callsOf = new Memo<>(this::findCalls);

  /** {@code touching} are the methods that call Spark. */
  CallSites(Knowledge knowledge, Lookups lookups, Watch watch, Set<MethodShape> touching) {
    this.knowledge = knowledge;
    this.program = knowledge.program();
    this.lookups = lookups;
    this.watch = watch;
    this.touching = touching;
  }

  List<CallSite> callsTo(MethodShape callee) {
    return callsTo(callee, new HashSet<>());
  }

  /** A call of a method that cannot be read stands for the calls that it may make. */
  private List<CallSite> callsTo(MethodShape callee, Set<MethodShape> unreadable) {
    ClassShape owner = program.find(callee.owner());
    if (owner == null || callee.name().equals(MethodRef.STATIC_INITIALIZER)) {
      return List.of();
    } else if (callee.name().equals(MethodRef.FIELD_INITIALIZER)) {
      return owner.constructors().stream()
          .filter(each -> each.body() != null)
          .map(each -> new CallSite(each, callee.ref(), Root.of(each).body().place(), 0))
          .toList();
    }
    List<ClassShape> receivers = new ArrayList<>(List.of(owner));
    if (!callee.ref().isConstructor()) {
      receivers.addAll(program.subtypes(owner));
      program.supertypes(owner.name()).stream()
          .map(program::find)
          .filter(type -> type != null && type.hasCode())
          .forEach(receivers::add);
    }
    return program.search(code -> code.maybeCalling(callee, receivers)).stream()
        .filter(caller -> caller != callee && isWatched(caller))
        .flatMap(
            caller ->
                caller.body() == null && unreadable.add(caller)
                    ? callsTo(caller, unreadable).stream()
                    : callsIn(caller, callee))
        .toList();
  }

  private Stream<CallSite> callsIn(MethodShape caller, MethodShape callee) {
    return callsOf.get(caller).stream()
        .filter(site -> mayRun(site.ref(), callee) && mayFollow(site.caller(), site.ref(), callee))
        .map(this::weighed);
  }

  private List<CallSite> findCalls(MethodShape method) {
    List<Node> nodes = program.nodesOf(method);
    IdentityHashMap<Node, Integer> conditions = new IdentityHashMap<>();
    for (Node node : nodes) {
      if (node instanceof Node.Branch branch) {
        // The arms of an else-if chain or a switch are one condition deep.
        Stream.of(branch.whenTrue(), branch.whenFalse())
            .filter(arm -> arm == branch.whenTrue() || !(arm instanceof Node.Branch))
            .forEach(
                arm -> Nodes.visitDeep(arm, inner -> conditions.merge(inner, 1, Integer::sum)));
      }
    }
    List<CallSite> calls = new ArrayList<>();
    for (Node node : nodes) {
      MethodRef ref = SparkCalls.calledBy(node);
      if (ref != null) {
        calls.add(new CallSite(method, ref, node.place(), conditions.getOrDefault(node, 0)));
      }
    }
    return calls;
  }

  private boolean isWatched(MethodShape method) {
    ClassShape owner = program.find(method.owner());
    Place place = owner == null ? null : owner.place();
    return place == null || watch.startsIn(place.file());
  }

  private boolean mayRun(MethodRef ref, MethodShape callee) {
    if (!ref.name().equals(callee.name()) || ref.parameters().size() != callee.arity()) {
      return false;
    }
    ClassShape receiver = program.find(ref.owner());
    return receiver != null
        && receiver.hasCode()
        && (program.method(ref.owner(), ref) == callee
            || (program.isSubtype(callee.owner(), ref.owner())
                && program.method(callee.owner(), ref) == callee));
  }

  /**
   * A trace follows a call with many implementations only on an object whose class it knows. Other
   * callers could tell the callee nothing, so it is a root itself.
   */
  private boolean mayFollow(MethodShape caller, MethodRef ref, MethodShape callee) {
    return lookups.countImplementations(ref) <= Lookups.MOST_IMPLEMENTATIONS
        || touching.contains(caller)
        || (!caller.is(Trait.STATIC) && program.isSubtype(callee.owner(), caller.owner()))
        || Stream.concat(callee.ref().parameters().stream(), Stream.of(callee.returnType().name()))
            .anyMatch(knowledge::isDriverOnly)
        || callsOf.get(caller).stream()
            .map(CallSite::ref)
            .anyMatch(
                other -> other.isConstructor() && program.isSubtype(other.owner(), callee.owner()));
  }

  /** Which of several implementations runs is a guess, and weighs as it does in a task. */
  private CallSite weighed(CallSite site) {
    return lookups.countImplementations(site.ref()) > 1
        ? new CallSite(
            site.caller(), site.ref(), site.place(), site.conditions() + Site.DEEPEST_GUARD)
        : site;
  }
}
