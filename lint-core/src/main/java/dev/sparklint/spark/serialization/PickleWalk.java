package dev.sparklint.spark.serialization;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.facts.Link;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Header;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.Observer;
import dev.sparklint.trace.Run;
import dev.sparklint.trace.python.Arguments;
import dev.sparklint.trace.python.Classes;
import dev.sparklint.trace.python.Imports;
import dev.sparklint.trace.python.Library;
import dev.sparklint.trace.python.Python;
import dev.sparklint.trace.python.Sequences;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Items;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Follows cloudpickle, or for a broadcast plain pickle, through one value. */
final class PickleWalk extends GraphWalk {
  private static final Run.Budget BUDGET = new Run.Budget(3, 1_000, 2_000);
  private static final List<String> OWN_FORMS = List.of("__reduce__", "__reduce_ex__");

  /** Hears of each object whose class chooses what is pickled of it. */
  interface Restorer {
    Restorer NONE = (object, type, state, kept) -> {};

    void restore(Instance object, Classes.Info type, Value state, Map<String, Value> kept);
  }

  private final Python python;
  private final boolean plain;
  private final Restorer restorer;

  PickleWalk(Python python, boolean plain, Restorer restorer) {
    super(python.tracer());
    this.python = python;
    this.plain = plain;
    this.restorer = restorer;
  }

  @Override
  Judgement object(Edge link) {
    Instance value = link.value();
    Classes.Info type = python.classes().describedBy(value);
    Classes.Info own = python.classes().of(value);
    if (Pickles.travelsByName(value)
        || python.imports().find(value) != null
        || Library.pathOf(value) != null) {
      return Judgement.YES;
    } else if (plain && (type != null || value.origin() instanceof Origin.Closure)) {
      String what =
          type != null
              ? TypeRef.simpleName(type.name())
              : ((Origin.Closure) value.origin()).code().body().display();
      return Imports.homeOf(value) == null
          ? Judgement.no(link, "plain pickle writes only a name, and this " + what + " has none")
          : Judgement.unreadable(
              link,
              "plain pickle writes only the name of "
                  + what
                  + ", and a worker cannot import the script");
    } else if (value.origin() instanceof Origin.Closure closure) {
      return function(link, closure);
    } else if (value.origin() instanceof Origin.Wrapper wrapper) {
      return wrapper(link, wrapper);
    } else if (type != null) {
      return all(
          type.lineage(),
          each ->
              each == type
                  ? attributes(link, fieldsOf(value))
                  : child(link, Link.Kind.FIELD, "__bases__", null, each.object(), null));
    }
    return own != null ? instance(link, own) : ofLibrary(link);
  }

  private static <T> Judgement all(Collection<T> parts, Function<T, Judgement> judge) {
    Judgement verdict = Judgement.YES;
    for (T part : parts) {
      verdict = verdict.and(() -> judge.apply(part));
    }
    return verdict;
  }

  private Judgement function(Edge link, Origin.Closure closure) {
    List<Supplier<Judgement>> parts = new ArrayList<>();
    Pickles.forEachVariable(
        closure,
        python,
        (holder, use) ->
            parts.add(
                () ->
                    child(
                        link,
                        use.text().equals("self") ? Link.Kind.THIS : Link.Kind.VARIABLE,
                        use.text(),
                        null,
                        python.slots().peek(holder, use.text()),
                        use.place())));
    for (Header.Parameter parameter : closure.code().body().header().parameters()) {
      if (parameter.fallback() >= 0) {
        parts.add(
            () ->
                child(
                    link,
                    Link.Kind.VARIABLE,
                    parameter.name(),
                    null,
                    closure.captured().get(parameter.fallback()),
                    closure.code().captures().get(parameter.fallback()).firstUse()));
      }
    }
    return all(parts, Supplier::get);
  }

  private Judgement wrapper(Edge link, Origin.Wrapper wrapper) {
    Imports.Home home = Imports.homeOf(link.value());
    return switch (wrapper.kind()) {
      case METHOD ->
          child(link, Link.Kind.THIS, "self", null, wrapper.leading().get(0), null)
              .and(
                  () ->
                      plain
                          ? Judgement.YES
                          : child(link, Link.Kind.FIELD, "__func__", null, wrapper.target(), null));
      case CACHED ->
          home != null && !home.path().contains(".")
              ? Judgement.unreadable(
                  link,
                  "lru_cache pickles only the name of "
                      + home.path()
                      + "(), and a worker cannot import the script")
              : Judgement.unknown(link, "it is under lru_cache");
      case OPAQUE -> Judgement.unknown(link, "its decorator is not known");
      case LIBRARY_METHOD -> child(link, Link.Kind.FIELD, "__self__", null, wrapper.target(), null);
      default ->
          all(
              wrapper.parts(),
              part ->
                  child(
                      link,
                      Link.Kind.FIELD,
                      part == wrapper.target() ? "func" : "args",
                      null,
                      part,
                      null));
    };
  }

  private static Map<String, Value> fieldsOf(Instance object) {
    Map<String, Value> fields = new LinkedHashMap<>();
    object.forEachField((field, value) -> fields.put(field.name(), value));
    fields.keySet().removeAll(List.of("__doc__", "__name__"));
    return fields;
  }

  private Judgement attributes(Edge link, Map<String, Value> attributes) {
    return all(
        attributes.entrySet(),
        each -> {
          FieldShape field = python.slots().find(link.value(), each.getKey());
          return child(
              link,
              Link.Kind.FIELD,
              each.getKey(),
              field,
              each.getValue(),
              field == null ? null : field.place());
        });
  }

  private Judgement instance(Edge link, Classes.Info type) {
    Instance object = link.value();
    if (OWN_FORMS.stream().anyMatch(name -> python.classes().holderOf(type, name, 0) != null)
        || !type.libraryBases().stream()
            .allMatch(base -> type.takesFields() || base.matches("pyspark\\..*"))) {
      return Judgement.unknown(link, "its class may choose what is pickled");
    }
    Map<String, Value> kept = fieldsOf(object);
    if (python.classes().holderOf(type, "__getstate__", 0) != null) {
      Place place = Objects.requireNonNull(type.object().place());
      int mark = tracer.store().mark();
      Value state =
          python
              .invoker()
              .method(
                  object,
                  "__getstate__",
                  Arguments.NONE,
                  Frame.entry(new Run(Execution.Kind.UNSEEN, Observer.NONE, BUDGET), place),
                  place);
      List<Value> entries =
          state != null && state.any(each -> each.type().equals(Sequences.DICT))
              ? Items.inOrder(state)
              : null;
      tracer.store().undoExcept(mark, made -> made.kind() == Execution.Kind.UNSEEN);
      if (state == null || entries == null) {
        return Judgement.unknown(link, "its __getstate__() could not be followed");
      }
      kept.clear();
      IntStream.range(0, entries.size() / 2)
          .forEach(i -> kept.put(Texts.of(entries.get(2 * i)), entries.get(2 * i + 1)));
      restorer.restore(object, type, state, kept);
    }
    return attributes(link, kept)
        .and(
            () ->
                child(
                    link, Link.Kind.FIELD, "__class__", null, type.object(), type.object().place()))
        .and(
            () ->
                object.isExact()
                    ? Judgement.YES
                    : Judgement.unknown(link, "it was made out of sight"));
  }

  private Judgement ofLibrary(Edge link) {
    TypeRef type = link.value().type();
    Knowledge knowledge = tracer.knowledge();
    TypeFact.Role role = knowledge.role(type.name());
    boolean handle =
        knowledge.isDriverOnly(type.name())
            || (role == TypeFact.Role.EXPRESSION
                && !type.simpleName().equals("UserDefinedFunction"));
    if (handle
        || Boolean.FALSE.equals(knowledge.serializes(type.name()))
        || (plain && type.simpleName().equals("dict_view"))) {
      return Judgement.no(link, program.display(type) + " cannot be pickled");
    } else if (role == TypeFact.Role.CONTAINER) {
      return child(link, Link.Kind.ELEMENT, "", null, link.value().peek(Instance.CONTENTS), null)
          .and(() -> attributes(link, fieldsOf(link.value())));
    }
    return type.isVague() ? Judgement.unknown(link, "its class is not known") : Judgement.YES;
  }
}
