package dev.sparklint.trace.values;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where an {@link Instance} comes from. */
public sealed interface Origin {
  /** {@code new} of one of the project's classes. */
  record Allocated() implements Origin {}

  /** A lambda or method reference, with the values of its captures. */
  record Closure(Node.Closure code, List<Value> captured) implements Origin {}

  /** A function of Python's that stands for another value, with the arguments that it adds. */
  record Wrapper(Kind kind, Value target, List<Value> leading, Map<String, Value> keywords)
      implements Origin {
    /** What it makes of its target. */
    public enum Kind {
      /** A function of the project's with its object. */
      METHOD,
      /** A library's object with the name of one of its methods. */
      LIBRARY_METHOD,
      PARTIAL,
      STATIC,
      CLASS,
      /** The getter, with the setter if there is one. */
      PROPERTY,
      CACHED_PROPERTY,
      /** A generator function that {@code with} runs. */
      CONTEXT,
      /** A property's {@code setter} or {@code deleter}, which is a decorator. */
      ACCESSOR,
      /** A dataclass field's factory, or its default. */
      FIELD,
      /** Under {@code lru_cache}. */
      CACHED,
      /** Under a decorator that is not known. */
      OPAQUE,
      /** An object with the name of the class after which a look-up starts. */
      SUPER;

      public Instance around(Value target, List<Value> leading, Execution execution, Place place) {
        return new Instance(
            TypeRef.FUNCTION, new Wrapper(this, target, leading, Map.of()), execution, place);
      }
    }

    public static @Nullable Wrapper of(Value value, Kind kind) {
      return value instanceof Instance one
              && one.origin() instanceof Wrapper wrapper
              && wrapper.kind == kind
          ? wrapper
          : null;
    }

    /** All that it holds. */
    public List<Value> parts() {
      return Stream.of(List.of(target), leading, keywords.values())
          .flatMap(Collection::stream)
          .toList();
    }
  }

  /** The result of an operator. */
  record Computed(Operator operator, List<Value> operands) implements Origin {}

  /** A library's static field. */
  record LibraryConstant(String owner, String name) implements Origin {}

  /** A field or an element of something whose inside was not seen being built. */
  record Part(Value whole, String name) implements Origin {
    public static final String ANY_ITEM = "[]";
    public static final String GIVEN_TO_CALLBACK = "element";
  }

  /** An argument of a method whose callers are out of sight. */
  record Parameter() implements Origin {}

  /** What Spark passes to a task function: a record, or an iterator over a partition. */
  record TaskInput(boolean partition) implements Origin {}

  /** What a field may have been set to by code that the trace did not pass through. */
  record MaybeSet(FieldShape field) implements Origin {}

  /**
   * A value that the trace lost sight of. Nothing may be concluded from how it came about.
   *
   * @param cutOff the limit of ours that is to blame, if one is
   */
  record Untracked(@Nullable Supplier<String> cutOff) implements Origin {
    public Untracked() {
      this(null);
    }
  }

  /** The result of a library's method or constructor. */
  record Call(
      MethodRef method,
      @Nullable Value receiver,
      List<Value> arguments,
      Knowledge.OfCall known,
      Site site)
      implements Origin {

    public String name() {
      return method.name();
    }

    public boolean is(Tag tag) {
      return known.tags().contains(tag);
    }

    /** The arguments, with arrays written at the call taken apart. */
    public List<Value> spreadArguments() {
      List<Value> spread = new ArrayList<>();
      for (Value argument : arguments) {
        if (argument instanceof Instance array
            && array.origin() instanceof Computed made
            && made.operator() == Operator.ARRAY) {
          spread.addAll(made.operands());
        } else {
          spread.add(argument);
        }
      }
      return spread;
    }

    /** The receiver, if any, then the spread arguments. */
    public List<Value> inputs() {
      List<Value> inputs = spreadArguments();
      if (receiver != null) {
        inputs.add(0, receiver);
      }
      return inputs;
    }
  }
}
