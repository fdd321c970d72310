package dev.sparklint.spark.serialization;

import dev.sparklint.facts.Site;
import dev.sparklint.ir.Body;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.Observer;
import dev.sparklint.trace.Run;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Stop;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A class's own serialization methods, and what they write. */
final class Hooks {
  private static final Run.Budget BUDGET = new Run.Budget(3, 1_000, 2_000);
  private static final String STREAM = "java.io.ObjectOutputStream";

  /**
   * What a hook did with the stream.
   *
   * @param defaultFields what the fields held at {@code defaultWriteObject()}; null without one
   * @param complete false if the stream went to code out of sight
   * @param refused whether the hook throws on every path
   */
  record Written(
      @Nullable Map<FieldShape, Value> defaultFields,
      List<Value> objects,
      boolean complete,
      boolean refused) {}

  private final Tracer tracer;
  private final Map<ClassShape, Optional<MethodShape>> refusals = new HashMap<>();
  private final Map<List<Object>, Written> writtenOfAny = new HashMap<>();

  Hooks(Tracer tracer) {
    this.tracer = tracer;
  }

  /** Serialization ignores a {@code writeObject} or {@code readObject} that is not private. */
  static @Nullable MethodShape privateHook(ClassShape type, String name) {
    MethodShape hook = type.method(name, 1);
    return hook != null
            && hook.is(Trait.PRIVATE)
            && !hook.is(Trait.STATIC)
            && !type.is(Trait.RECORD)
        ? hook
        : null;
  }

  /** {@code writeReplace} or {@code readResolve}, declared or inherited. */
  @Nullable MethodShape substitute(String type, String name) {
    for (ClassShape shape : tracer.program().lineage(type)) {
      MethodShape hook = shape.method(name, 0);
      if (hook != null) {
        boolean applies =
            (!hook.is(Trait.PRIVATE) || shape.name().equals(type))
                && hook.returnType().equals(TypeRef.OBJECT);
        return applies && !hook.is(Trait.STATIC) ? hook : null;
      }
    }
    return null;
  }

  @Nullable Value replacement(Instance object, MethodShape hook) {
    return run(object, hook, List.of(), Observer.NONE);
  }

  /**
   * A hook that writes only numbers and text for any object need not be traced for each.
   *
   * @param thorough whether to try again on the object itself where the hook was not followed
   */
  Written write(Instance object, MethodShape hook, boolean thorough) {
    Written ofAny =
        writtenOfAny.computeIfAbsent(
            List.of(object.type().name(), hook), key -> trace(blank(object.type().name()), hook));
    boolean plain = ofAny.objects().isEmpty() && ofAny.defaultFields() == null;
    return plain && (ofAny.complete() || !thorough) ? ofAny : trace(object, hook);
  }

  private Written trace(Instance object, MethodShape hook) {
    Instance stream = tracer.unknown(TypeRef.of(STREAM), Execution.NONE);
    StreamWatcher watcher = new StreamWatcher(object, stream);
    boolean returned = run(object, hook, List.of(stream), watcher) != null;
    boolean seen = hook.body() != null;
    return new Written(
        watcher.defaultFields, watcher.objects, watcher.complete && seen, seen && !returned);
  }

  /** The hook that makes reading an object of the class fail, whatever the stream holds. */
  @Nullable MethodShape refusingToRead(ClassShape type) {
    return refusals
        .computeIfAbsent(type, key -> Optional.ofNullable(findRefusal(type)))
        .orElse(null);
  }

  private @Nullable MethodShape findRefusal(ClassShape type) {
    Program program = tracer.program();
    List<@Nullable MethodShape> hooks = new ArrayList<>();
    if (program.isSubtype(type.name(), ClassVerdicts.EXTERNALIZABLE) && !type.is(Trait.RECORD)) {
      MethodRef read = new MethodRef(type.name(), "readExternal", List.of("java.io.ObjectInput"));
      hooks.add(program.method(type.name(), read));
    } else {
      program.lineage(type.name()).stream()
          .filter(each -> program.isSubtype(each.name(), Program.SERIALIZABLE))
          .forEach(each -> hooks.add(privateHook(each, "readObject")));
    }
    hooks.add(substitute(type.name(), "readResolve"));
    for (MethodShape hook : hooks) {
      if (hook != null && hook.hasCode() && hook.body() != null && alwaysThrows(type, hook)) {
        return hook;
      }
    }
    return null;
  }

  /** Nothing is assumed about the fields of an executor's object. */
  private Instance blank(String type) {
    return tracer.unknown(TypeRef.of(type), new Execution(Execution.Kind.EXECUTOR_SETUP));
  }

  private boolean alwaysThrows(ClassShape type, MethodShape hook) {
    List<Value> streams =
        hook.ref().parameters().stream()
            .<Value>map(each -> tracer.unknown(TypeRef.of(each), Execution.NONE))
            .toList();
    return run(blank(type.name()), hook, streams, Observer.NONE) == null;
  }

  private @Nullable Value run(
      Instance object, MethodShape hook, List<Value> arguments, Observer observer) {
    Body body = hook.body();
    if (body == null) {
      return null;
    }
    Run run = new Run(Execution.Kind.UNSEEN, observer, BUDGET);
    return tracer.call(object, hook, arguments, Frame.entry(run, body.place()), body.place());
  }

  private static final class StreamWatcher implements Observer {
    private final Instance object;
    private final Instance stream;
    private final List<Value> objects = new ArrayList<>();
    private @Nullable Map<FieldShape, Value> defaultFields;
    private boolean complete = true;

    StreamWatcher(Instance object, Instance stream) {
      this.object = object;
      this.stream = stream;
    }

    @Override
    public void called(Origin.Call call, Value result) {
      if (call.receiver() == stream) {
        if (call.name().equals("defaultWriteObject")) {
          defaultFields = object.fields();
        }
        complete &= !call.name().equals("putFields");
        if (call.name().equals("writeObject") || call.name().equals("writeUnshared")) {
          objects.addAll(call.arguments());
        }
      }
    }

    @Override
    public void skipped(Stop stop, List<MethodShape> methods, List<Value> inputs, Site site) {
      complete &= !inputs.contains(stream);
    }
  }
}
