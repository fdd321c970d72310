package dev.sparklint.spark.driver;

import dev.sparklint.catalog.Flow;
import dev.sparklint.catalog.LibraryEffect;
import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Serializer;
import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import dev.sparklint.source.Step;
import dev.sparklint.spark.keys.Shuffles;
import dev.sparklint.spark.serialization.SerializerChoice;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The options that one job gives its session, and the serializer that comes of them. */
final class SessionSettings implements Shuffles.Session {
  private final SerializerChoice byDefault;
  private final Serializer configured;
  private final boolean isMain;
  private final Map<String, Value> options = new HashMap<>();
  private final List<Facts.Setting> all = new ArrayList<>();

  /** The call that put a master into a map, which may go to the session later. */
  private Origin.@Nullable Call staged;

  private @Nullable Serializer chosen;
  private boolean registrator;
  private boolean started;

  SessionSettings(SerializerChoice byDefault, Serializer configured, boolean isMain) {
    this.byDefault = byDefault;
    this.configured = configured;
    this.isMain = isMain;
  }

  List<Facts.Setting> all() {
    return all;
  }

  /** What the trace has set the option to so far. */
  @Override
  public @Nullable Value option(String name) {
    return options.get(name);
  }

  @Override
  public void setOption(String name, Value value) {
    options.put(name, value);
  }

  SerializerChoice serializer() {
    if (configured != Serializer.UNKNOWN) {
      return new SerializerChoice(configured, registrator || byDefault.registrator(), List.of());
    } else if (chosen != null) {
      return new SerializerChoice(
          chosen, registrator || (!isMain && byDefault.registrator()), List.of());
    }
    // A main that starts Spark itself shows all its choices.
    return isMain && started
        ? new SerializerChoice(Serializer.UNKNOWN, registrator, List.of())
        : byDefault;
  }

  void called(Origin.Call call) {
    noteSerializer(call);
    stageMaster(call);
    List<Value> arguments = call.arguments();
    for (LibraryEffect effect : call.known().effects()) {
      started |= effect.kind() == LibraryEffect.Kind.DRIVER_API;
      if (effect.kind() == LibraryEffect.Kind.SET_MASTER && !arguments.isEmpty()) {
        set(Facts.Setting.MASTER, arguments.get(0), call);
      } else if (call.is(Tag.TAKES_SUBMITTED_OPTIONS)) {
        set(Facts.Setting.SUBMITTED, arguments.get(0), call);
      } else if (effect.kind() == LibraryEffect.Kind.SET_OPTION
          && arguments.size() == 2
          && arguments.get(0).text() != null) {
        set(Texts.of(arguments.get(0)), arguments.get(1), call);
      } else if (effect.kind() == LibraryEffect.Kind.SET_OPTION) {
        setComputed(call);
      }
    }
  }

  private void stageMaster(Origin.Call call) {
    Flow flow = call.known().flow();
    if (flow == null || flow.changes() == null) {
      return;
    }
    List<Value> arguments = call.arguments();
    if (flow.changes() == Flow.Change.REPLACES
        && arguments.size() == 2
        && Facts.Setting.MASTER.equals(arguments.get(0).text())) {
      staged = call;
    } else if (staged != null
        && staged.receiver() == call.receiver()
        && (arguments.isEmpty() || arguments.get(0).text() == null)) {
      staged = null;
    }
  }

  /** Options whose names are not known may hold the master. */
  private void setComputed(Origin.Call call) {
    Origin.Call put = staged;
    if (put != null && Terms.find(call.arguments(), each -> each == put.receiver()) != null) {
      set(Facts.Setting.MASTER, put.arguments().get(1), put, call.method().owner());
    } else {
      set(Facts.Setting.SUBMITTED, Literal.NULL, call);
    }
  }

  private void set(String name, Value value, Origin.Call call) {
    set(name, value, call, call.method().owner());
  }

  private void set(String name, Value value, Origin.Call call, String holder) {
    options.put(name, value);
    Place place = call.site().place();
    // Only a master is ever reported; the value of another option may be a credential.
    boolean master = name.equals(Facts.Setting.MASTER);
    // What spark-submit was given arrives under the option's own name.
    Value fallback =
        master && Terms.findInfluence(value, each -> name.equals(each.text())) == null
            ? Fallbacks.of(value)
            : null;
    Quote shown =
        master
            ? Texts.quote(Objects.requireNonNullElse(fallback, value), place)
            : new Quote(Quote.HOLE, place);
    all.add(
        new Facts.Setting(
            name,
            shown,
            fallback != null,
            new Step(call.method().display(), place),
            holder,
            call.site()));
  }

  /** The option may go into a map or into properties first, so any call with its name counts. */
  private void noteSerializer(Origin.Call call) {
    if (call.is(Tag.CHOOSES_KRYO)) {
      chosen = Serializer.KRYO;
    }
    List<Value> arguments = call.spreadArguments();
    for (int i = 0; i + 1 < arguments.size(); i++) {
      registrator |= SerializerDefaults.REGISTRATOR.equals(arguments.get(i).text());
      if (SerializerDefaults.OPTION.equals(arguments.get(i).text())) {
        Value named =
            Terms.find(
                List.of(arguments.get(i + 1)), each -> serializerIn(each) != Serializer.UNKNOWN);
        chosen = named == null ? Serializer.UNKNOWN : serializerIn(named);
      }
    }
  }

  private static Serializer serializerIn(Value value) {
    return SerializerDefaults.named(
        value instanceof Instance literal ? literal.type().argument(0).name() : value.text());
  }
}
