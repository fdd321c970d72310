package dev.sparklint.spark.serialization;

import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Trait;
import dev.sparklint.source.Place;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Value;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers whether values survive the trip to an executor. */
public final class Serialization {
  /** The key of a note on an accumulator that went to code which may have registered it. */
  public static final Object HANDED_OUT = "handed out";

  /** What a task does with a field that the driver may or may not have set. */
  public record FieldUse(Set<FieldShape> read, Set<FieldShape> set) {
    public static final FieldUse NONE = new FieldUse(Set.of(), Set.of());

    boolean isReadByTask(FieldShape field) {
      return read.contains(field);
    }

    boolean isSetByTask(FieldShape field) {
      return set.contains(field);
    }
  }

  private final Tracer tracer;
  private final Hooks hooks;
  private final Supplier<Serializer> dataSerializer;
  private final KryoRegistrations registrations;

  public Serialization(Tracer tracer, Supplier<Serializer> dataSerializer) {
    this.registrations = new KryoRegistrations(tracer.program());
    this.tracer = tracer;
    this.hooks = new Hooks(tracer);
    this.dataSerializer = dataSerializer;
  }

  public Verdict byJava(Value value, FieldUse use) {
    return leavingNoTrace(() -> new JavaWalk(tracer, hooks, use).root(value));
  }

  /** Of the receivers on a verdict's path, a field that the task reads and that fails too. */
  public @Nullable FieldShape failingFieldOfReceiver(Verdict verdict, FieldUse use) {
    for (Link receiver : verdict.path().stream().filter(Link::isReceiver).toList()) {
      for (ClassShape type : tracer.program().lineage(receiver.value().type().name())) {
        for (FieldShape field : type.fields()) {
          if (use.isReadByTask(field)
              && !field.is(Trait.OUTER)
              && byJava(tracer.field(receiver.value(), field), use).fails()) {
            return field;
          }
        }
      }
    }
    return null;
  }

  public Verdict byKryo(Value value) {
    return leavingNoTrace(() -> new KryoWalk(tracer, registrations).root(value));
  }

  private Verdict leavingNoTrace(Supplier<Verdict> walk) {
    int mark = tracer.store().mark();
    Verdict verdict = walk.get();
    tracer.store().undo(mark);
    return verdict;
  }

  /** Empties what deserialization leaves empty in a function, and runs what it runs. */
  public void receiveFunction(Value function, Frame entry, Place place) {
    new Arrival(tracer, registrations, Serializer.JAVA, effectiveDataSerializer(), entry, place)
        .root(function);
  }

  /** The same for a record that was shuffled or parallelized. */
  public void receiveRecord(Value record, Frame entry, Place place) {
    new Arrival(
            tracer,
            registrations,
            effectiveDataSerializer(),
            effectiveDataSerializer(),
            entry,
            place)
        .root(record);
  }

  private Serializer effectiveDataSerializer() {
    return dataSerializer.get() == Serializer.KRYO ? Serializer.KRYO : Serializer.JAVA;
  }
}
