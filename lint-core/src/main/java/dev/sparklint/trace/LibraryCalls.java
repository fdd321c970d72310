package dev.sparklint.trace;

import dev.sparklint.catalog.Flow;
import dev.sparklint.catalog.LibraryEffect;
import dev.sparklint.catalog.Tag;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Stands in for library methods, as far as the catalog describes them. */
final class LibraryCalls {
  private static final Predicate<String> KEEPS_HANDS_OFF =
      Pattern.compile("(java|scala|org\\.apache\\.(spark|log|commons)|org\\.slf4j).*")
          .asMatchPredicate();

  private final Tracer tracer;
  private final Callbacks callbacks;
  private final Map<String, Boolean> keepsHandsOff = new HashMap<>();

  LibraryCalls(Tracer tracer) {
    this.tracer = tracer;
    this.callbacks = new Callbacks(tracer);
  }

  @Nullable Value call(
      MethodRef written,
      @Nullable Value receiver,
      List<Value> arguments,
      TypeRef writtenType,
      Frame frame,
      Place place) {
    String owner = ownerOf(written, receiver);
    MethodShape linked =
        writtenType.equals(TypeRef.UNKNOWN) || written.parameters().contains(TypeRef.UNKNOWN.name())
            ? tracer.program.method(owner, written)
            : null;
    MethodRef ref =
        linked == null && owner.equals(written.owner())
            ? written
            : new MethodRef(
                owner,
                written.name(),
                (linked == null ? written : linked.ref()).parameters(),
                written.spelling());
    TypeRef type =
        linked != null && writtenType.equals(TypeRef.UNKNOWN) && !linked.returnType().isVague()
            ? linked.returnType()
            : writtenType;
    if (type.isVague()
        && arguments.isEmpty()
        && receiver instanceof Instance holder
        && holder.type().arguments().size() == 1
        && ref.name().matches("get|next|value")) {
      // The compiler gives up on a holder whose content mentions a missing class.
      type = holder.type().argument(0);
    }
    Origin.Call call =
        new Origin.Call(
            ref, receiver, arguments, tracer.knowledge.about(owner, ref), frame.site(place));
    Flow flow = call.known().flow();
    if (call.known().operator() != null
        && frame.run().execution().kind() != Execution.Kind.UNSEEN) {
      tracer.visited.operators().add(place);
    }
    Value folded = tracer.operations.foldCall(call, place);
    if (folded != null) {
      return folded;
    }
    ClassShape shape = tracer.program.find(owner);
    boolean foreign =
        flow == null
            && !call.is(Tag.COMPUTES)
            && !keepsHandsOff.computeIfAbsent(owner, KEEPS_HANDS_OFF::test)
            && call.known().effects().isEmpty();
    Value asked = Containers.keyAskedBy(call);
    String key = asked == null ? null : asked.text();
    if (call.is(Tag.LOCKS) || call.is(Tag.UNLOCKS)) {
      frame.setLocked(call.is(Tag.LOCKS));
    }
    for (Value input : call.inputs()) {
      Instance.consume(input);
      boolean merelyHeld =
          flow != null
              && (flow.changes() != null
                  ? input == receiver && type.equals(TypeRef.VOID)
                  : input != receiver && holds(flow));
      if (key != null && input == receiver) {
        frame.observer().lookedUp(input, key, call.site());
      } else if (!merelyHeld) {
        frame.observer().used(input, call.site());
      }
      tracer.unseenChanges.walkedByLibrary(input, frame);
      if (foreign) {
        // A framework may fill the object by reflection.
        tracer.fields.forget(input, false, frame);
      }
    }
    Value produced =
        flow != null && flow.fallback() == null && (holds(flow) || storesAll(flow))
            ? null
            : callbacks.runAll(call, frame, place);
    if (flow != null && flow.changes() != null) {
      change(call, flow.changes(), produced, frame);
    }
    // A project's method with no implementation in sight is no source of facts.
    boolean unseen =
        shape != null
            && shape.hasCode()
            && flow == null
            && call.known().effects().isEmpty()
            && !shape.is(Trait.ENUM)
            && !ref.name().equals("getClass");
    Value result =
        unseen ? frame.untracked(type, place) : result(call, flow, type, produced, frame, place);
    if (receiver instanceof Instance target
        && !isWriteOnSharedClient(call, target)
        && (result == receiver || type.equals(TypeRef.VOID) || ref.isConstructor())) {
      target.addCall(call);
    }
    if (result != null
        && writtenType.equals(TypeRef.VOID)
        && call.known().has(LibraryEffect.Kind.GENERATOR)) {
      // It fills or shuffles its argument.
      arguments.stream()
          .limit(1)
          .flatMap(each -> each.instances().stream())
          .forEach(filled -> tracer.store.add(filled.cell(Instance.CONTENTS), result));
    }
    if (result != null) {
      frame.observer().called(call, result);
    }
    return result;
  }

  /** One request through a long-lived client says nothing about its next. */
  private static boolean isWriteOnSharedClient(Origin.Call call, Instance receiver) {
    return !call.known().effects().isEmpty() && receiver.holder() != null;
  }

  /** The receiver's own type, where it says more than the call. */
  private String ownerOf(MethodRef written, @Nullable Value receiver) {
    if (receiver instanceof Literal literal && literal.value() instanceof String) {
      return TypeRef.STRING.name();
    }
    List<Instance> instances =
        receiver == null || written.isConstructor() ? List.of() : receiver.instances();
    if (instances.isEmpty()) {
      return written.owner();
    }
    String own = instances.get(0).type().name();
    boolean better =
        written.owner().equals(TypeRef.UNKNOWN.name())
            || tracer.program.isSubtype(own, written.owner());
    return better
            && (instances.size() == 1
                || instances.stream().allMatch(each -> each.type().name().equals(own)))
        ? own
        : written.owner();
  }

  private static boolean holds(Flow flow) {
    return flow.returns() == Flow.Returns.HOLDER
        || flow.returns() == Flow.Returns.TUPLE
        || flow.returns() == Flow.Returns.ARGUMENT;
  }

  private static boolean storesAll(Flow flow) {
    return flow.changes() == Flow.Change.REPLACES
        || (flow.changes() == Flow.Change.STORES_ARGUMENTS
            && flow.returns() != Flow.Returns.ELEMENT);
  }

  private void change(Origin.Call call, Flow.Change change, @Nullable Value produced, Frame frame) {
    List<Value> inputs =
        call.inputs().stream().skip(Objects.requireNonNull(call.known().flow()).changed()).toList();
    if (inputs.isEmpty()) {
      return;
    }
    List<Value> given = inputs.subList(1, inputs.size());
    List<Value> stored = new ArrayList<>();
    if (change == Flow.Change.STORES_ELEMENTS) {
      Optional.ofNullable(tracer.containers.contentsOf(given, TypeRef.UNKNOWN))
          .ifPresent(stored::add);
    } else if (change == Flow.Change.STORES_ARGUMENTS && produced != null) {
      stored.addAll(given.subList(0, given.size() - 1));
      stored.add(produced);
    } else if (change == Flow.Change.STORES_ARGUMENTS || change == Flow.Change.REPLACES) {
      stored.addAll(given);
    }
    if (change == Flow.Change.REPLACES && given.size() > 1) {
      tracer.containers.replace(inputs.get(0), given.get(0), given.get(given.size() - 1));
    } else if (change == Flow.Change.REPLACES || change == Flow.Change.REMOVES) {
      tracer.containers.remove(inputs.get(0));
    }
    tracer.containers.change(
        inputs.get(0), stored, change == Flow.Change.RESETS, given, call.site(), frame);
  }

  private @Nullable Value result(
      Origin.Call call,
      @Nullable Flow flow,
      TypeRef type,
      @Nullable Value produced,
      Frame frame,
      Place place) {
    Value folded = callbacks.foldedBy(call);
    if (folded != null && produced != null) {
      return tracer.turns.of(call.inputs().get(0)) == null ? Either.of(produced, folded) : produced;
    }
    Flow.Returns returns = flow == null ? null : flow.returns();
    List<Value> inputs = call.inputs();
    Value first = inputs.isEmpty() ? Literal.NULL : inputs.get(0);
    Instance made = frame.make(type, call, place);
    Cell contents = made.cell(Instance.CONTENTS);
    if (flow == null && produced != null) {
      // That the result holds what its callbacks return is a guess, which proves no fault.
      tracer.containers.markMaybeAbsent(produced);
    }
    if (flow == null || returns == null) {
      contents.initialize(
          Containers.isArrayClone(call) ? tracer.containers.contentsOf(inputs, type) : produced);
      return flow == null ? made : orFallback(made, call, flow, produced);
    }
    switch (returns) {
      case VIEW, WRAPPER, FILTERED -> {
        if (returns == Flow.Returns.FILTERED) {
          tracer.containers.filter(first);
        }
        Value seen = tracer.containers.contentsOf(List.of(first), type);
        if (seen != null
            && call.name().equals("keySet")
            && type.argument(0).equals(TypeRef.UNKNOWN)) {
          // Only their types tell a map's keys from its values, and a class file may lack those.
          tracer.containers.markMaybeAbsent(seen);
        }
        contents.initialize(seen);
        first.instances().stream()
            .findFirst()
            .ifPresent(backing -> made.setHolder(new Instance.Holder(backing, null)));
      }
      case ENTRIES -> {
        Instance entry = frame.make(type.argument(0), call, place);
        entry
            .cell(Instance.CONTENTS)
            .initialize(tracer.containers.contentsOf(List.of(first), TypeRef.UNKNOWN));
        contents.initialize(entry);
        first.instances().stream()
            .findFirst()
            .ifPresent(map -> Fields.hold(Either.of(made, entry), map, null));
      }
      case COPY ->
          contents.initialize(
              produced != null ? produced : tracer.containers.contentsOf(inputs, type));
      case SELECTION -> contents.initialize(tracer.containers.contentsOf(List.of(first), type));
      case FLATTENED ->
          contents.initialize(
              tracer.containers.contentsOf(List.of(produced == null ? first : produced), type));
      case HOLDER -> {
        if (type.arguments().size() == 2 && call.name().equals("of")) {
          tracer.containers.noteKeys(made, call.arguments());
        }
        contents.initialize(heldBy(call, type));
      }
      case TUPLE -> Containers.fill(made, call.arguments());
      default -> {}
    }
    return switch (returns) {
      case RECEIVER -> first;
      case ARGUMENT -> orFallback(first, call, flow, produced);
      case ELEMENT -> element(call, flow, type, produced, frame, place);
      case CONTENT -> tracer.containers.content(first, type, call, frame, place);
      case FIRST, SECOND -> tracer.containers.part(first, returns == Flow.Returns.FIRST ? 0 : 1);
      case CALLBACK_RESULT -> produced == null ? frame.untracked(type, place) : produced;
      case TASK_CONTEXT -> frame.run().execution().onExecutor() ? made : Literal.NULL;
      case NEVER -> null;
      default -> made;
    };
  }

  private Value element(
      Origin.Call call,
      Flow flow,
      TypeRef type,
      @Nullable Value produced,
      Frame frame,
      Place place) {
    Value container = call.inputs().isEmpty() ? Literal.NULL : call.inputs().get(0);
    Value wrapped = tracer.containers.wrappedIn(container);
    if (wrapped != null
        && (flow.fallback() == null || wrapped.options().stream().allMatch(this::isNeverNull))) {
      return Objects.requireNonNullElse(
          Either.filter(wrapped, option -> !option.isNull()), wrapped);
    }
    return orFallback(
        tracer.containers.element(container, type, call, frame, place), call, flow, produced);
  }

  private boolean isNeverNull(Value option) {
    if (option instanceof Instance object) {
      TypeFact.Role role = tracer.knowledge.role(object.type().name());
      return object.isExact()
          || object.origin() instanceof Origin.Closure
          || (object.call() != null
              && role != null
              && (role.isDriverOnly() || role == TypeFact.Role.PLAN));
    }
    return !option.isNull();
  }

  /** An array given for a varargs parameter stands for its elements. */
  private @Nullable Value heldBy(Origin.Call call, TypeRef type) {
    List<String> parameters = call.method().parameters();
    boolean varargs = parameters.size() == 1 && parameters.get(0).endsWith("[]");
    int count = parameters.indexOf("scala.reflect.ClassTag");
    return varargs
        ? tracer.containers.contentsOf(call.arguments(), type)
        : Either.ofAll(count < 0 ? call.arguments() : call.arguments().subList(0, count));
  }

  private static Value orFallback(
      Value found, Origin.Call call, Flow flow, @Nullable Value produced) {
    Integer position = flow.fallback();
    if (position == null || position >= call.arguments().size()) {
      return found;
    }
    boolean supplied =
        call.method().parameters().get(position).matches(".*(Supplier|Function\\d?)");
    if (supplied && produced == null) {
      return found;
    }
    return Either.of(found, found, produced != null ? produced : call.arguments().get(position));
  }
}
