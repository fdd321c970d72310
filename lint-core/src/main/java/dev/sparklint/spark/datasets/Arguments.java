package dev.sparklint.spark.datasets;

import dev.sparklint.catalog.TypeFact;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Passage;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Items;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Reads the names and lists that a call is given, maybe with a stand-in for a name that is not
 * known.
 */
final class Arguments implements Texts.Source {
  private final Tracer tracer;
  private final IdentityHashMap<Value, Value> bound;

  Arguments(Tracer tracer) {
    this(tracer, new IdentityHashMap<>());
  }

  private Arguments(Tracer tracer, IdentityHashMap<Value, Value> bound) {
    this.tracer = tracer;
    this.bound = bound;
  }

  Arguments with(Value variable, Value value) {
    IdentityHashMap<Value, Value> more = new IdentityHashMap<>(bound);
    more.put(variable, value);
    return new Arguments(tracer, more);
  }

  Value valueOf(Value value) {
    return bound.getOrDefault(value, value);
  }

  @Override
  public @Nullable Passage textOf(Value value, Texts texts) {
    return bound.containsKey(value) ? texts.spell(bound.get(value)) : null;
  }

  /** In lower case, with a hole for each part that is not known. */
  String name(Value value) {
    return Texts.of(value, this).toLowerCase(Locale.ROOT);
  }

  boolean isText(Value value) {
    return valueOf(value).options().stream()
        .allMatch(
            each -> each.text() != null || each.any(one -> one.type().equals(TypeRef.STRING)));
  }

  /**
   * Each array or collection is taken apart; of one that was filled step by step, all that may be
   * in it.
   */
  List<Value> spread(List<Value> values) {
    List<Value> spread = new ArrayList<>();
    for (Value value : values) {
      List<Value> items = Items.inOrder(value);
      if (items == null && Items.originalOf(value) instanceof Instance list && isContainer(list)) {
        Value contents = tracer.contents(list);
        items = contents == null ? null : contents.options();
      }
      spread.addAll(items == null ? List.of(value) : items);
    }
    return spread;
  }

  /** The keys and values, in turn, of a map that is written out; null for any other. */
  static @Nullable List<Value> entriesOf(Value map) {
    List<Value> items = Items.inOrder(map);
    return items != null && items.size() % 2 == 0 ? items : null;
  }

  private boolean isContainer(Instance value) {
    return value.type().isArray()
        || tracer.knowledge().role(value.type().name()) == TypeFact.Role.CONTAINER;
  }
}
