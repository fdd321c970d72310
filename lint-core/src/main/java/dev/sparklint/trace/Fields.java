package dev.sparklint.trace;

import dev.sparklint.facts.Site;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Node;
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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and writes the fields of objects. */
final class Fields {

  private final Tracer tracer;

  private final UnseenObjects unseen;

  Fields(Tracer tracer) {
    this.tracer = tracer;
    this.unseen = new UnseenObjects(tracer);
  }

  /** A new object with its fields at their defaults. */
  Instance allocate(TypeRef type, Origin origin, Frame frame, Place place) {
    Instance instance = frame.make(type, origin, place);
    for (FieldShape field : tracer.lookups.instanceFields.get(type.name())) {
      boolean hidden = field.is(Trait.OUTER) || field.is(Trait.CAPTURE);
      Value initial =
          hidden
              ? frame.make(field.type(), new Origin.Parameter(), place)
              : Literal.defaultOf(field.type());
      tracer.store.set(
          instance.cell(field),
          field.is(Trait.INJECTED) ? orMaybeSet(initial, field, frame.run().execution()) : initial);
    }
    return instance;
  }

  @Nullable Value read(Node.ReadField node, @Nullable Value target, Frame frame) {
    if (target == null) {
      return tracer.statics.read(node, frame);
    } else if (tracer.semantics() != null) {
      return tracer.dynamic().read(node, target, frame);
    }
    Site site = frame.site(node.place());
    if (target instanceof Instance owner) {
      return tracer.types.narrow(read(owner, node, site, frame), node.type());
    }
    Value present = Either.filter(target, Instance.class::isInstance);
    if (present == null) {
      frame.observer().used(target, site);
      return frame.untracked(node.type(), node.place());
    }
    return tracer.types.narrow(
        Either.map(present, owner -> read((Instance) owner, node, site, frame)), node.type());
  }

  private Value read(Instance owner, Node.ReadField node, Site site, Frame frame) {
    FieldShape field = resolve(owner, node.owner(), node.name());
    if (field != null && field.owner().startsWith("scala.Tuple") && node.name().matches("_\\d")) {
      return tracer.containers.part(owner, node.name().charAt(1) - '1');
    } else if (field == null || field.is(Trait.STATIC)) {
      return frame.make(node.type(), new Origin.Part(owner, node.name()), node.place());
    }
    return read(owner, field, site, frame);
  }

  Value read(Instance owner, FieldShape field, Site site, Frame frame) {
    Value value = Either.refined(valueOf(owner, field));
    tracer.store.journal().read(owner, owner.cell(field));
    hold(value, owner, field);
    frame.observer().read(owner, field, value, site);
    return value;
  }

  /** The first way to an object sticks, so that a task's own wrapper does not hide its source. */
  static void hold(Value value, @Nullable Instance parent, @Nullable FieldShape field) {
    for (Instance instance : value.instances()) {
      if (instance != parent && (instance.holder() == null || parent == null)) {
        instance.setHolder(new Instance.Holder(parent, field));
      }
    }
  }

  private @Nullable FieldShape resolve(Instance owner, String declaredOwner, String name) {
    FieldShape field = tracer.program.field(declaredOwner, name);
    return field != null ? field : tracer.program.field(owner.type().name(), name);
  }

  void write(Node.WriteField node, @Nullable Value target, Value value, Frame frame) {
    Instance.consume(value);
    if (target == null) {
      tracer.statics.write(node, value, frame);
      return;
    } else if (tracer.semantics() != null) {
      tracer.dynamic().write(node, target, value, frame);
      return;
    }
    List<Instance> owners = target.instances();
    for (Instance owner : owners) {
      FieldShape field = resolve(owner, node.owner(), node.name());
      if (field != null) {
        // The old value must exist, or a path that skips this write would seem to have none.
        Value old = valueOf(owner, field);
        Value narrowed = tracer.types.narrow(value, field.type());
        tracer.store.set(
            owner.cell(field), owners.size() == 1 ? narrowed : Either.of(old, narrowed));
        tracer.unseenChanges.wrote(owner, field, frame);
        frame.observer().wrote(owner, field, value, frame.site(node.place()));
      }
    }
  }

  /** The one cell that a variable or a field of a variable denotes, if that is clear. */
  @Nullable Cell cellNamedBy(Node node, Frame frame) {
    if (node instanceof Node.ReadLocal read) {
      return frame.local(read.variable());
    } else if (node instanceof Node.WriteLocal write) {
      return frame.local(write.variable());
    } else if (node instanceof Node.ReadField read) {
      return fieldCell(read.target(), read.owner(), read.name(), frame);
    }
    return node instanceof Node.WriteField write
        ? fieldCell(write.target(), write.owner(), write.name(), frame)
        : null;
  }

  private @Nullable Cell fieldCell(@Nullable Node target, String owner, String name, Frame frame) {
    if (target != null && tracer.semantics() != null) {
      Cell holder = cellNamedBy(target, frame);
      return holder != null && holder.value() instanceof Instance instance
          ? tracer.dynamic().cellOf(instance, name)
          : null;
    }
    FieldShape field = tracer.program.field(owner, name);
    if (field == null || field.place() == null) {
      return null;
    } else if (target == null) {
      return tracer.statics.cell(field, frame.run().execution().onExecutor());
    }
    Cell holder = cellNamedBy(target, frame);
    return holder != null && holder.value() instanceof Instance instance
        ? instance.cell(field)
        : null;
  }

  Value valueOf(Instance owner, FieldShape field) {
    Value value = owner.peek(field);
    if (value == null
        && !owner.execution().onExecutor()
        && field.place() != null
        && !owner.isExact()
        && dependsOnConstruction(field)) {
      unseen.construct(owner);
      value = owner.peek(field);
    }
    if (value == null) {
      boolean certain =
          field.is(Trait.FINAL) || field.type().isScalar() || owner.execution().onExecutor();
      Origin origin = certain ? new Origin.Part(owner, field.name()) : new Origin.MaybeSet(field);
      value = new Instance(field.type(), origin, owner.execution(), field.place());
      owner.cell(field).initialize(value);
    }
    return value;
  }

  private static boolean dependsOnConstruction(FieldShape field) {
    return !field.type().isScalar() || field.is(Trait.INITIALIZED);
  }

  static Value orMaybeSet(Value value, FieldShape field, Execution execution) {
    return value.any(each -> each.origin() instanceof Origin.MaybeSet)
        ? value
        : Either.of(
            value,
            new Instance(field.type(), new Origin.MaybeSet(field), execution, field.place()));
  }

  /**
   * Admits that code out of sight may have set the object's fields; final ones too, if it built it.
   */
  void forget(Value object, boolean built, Frame frame) {
    for (Instance instance : object.instances()) {
      if (instance.hasCells()) {
        instance.forEachField(
            (field, value) -> {
              if (!(value instanceof Instance)
                  && (built || !field.is(Trait.FINAL))
                  && (tracer.semantics() == null || field.is(Trait.REASSIGNED))) {
                tracer.store.set(
                    instance.cell(field), orMaybeSet(value, field, frame.run().execution()));
              }
            });
      }
    }
  }
}
