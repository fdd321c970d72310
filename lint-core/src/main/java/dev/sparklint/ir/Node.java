package dev.sparklint.ir;

import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a method body. Statements are nodes whose value nobody uses. Whatever the source
 * leaves implicit is explicit here: {@code this}, outer instances, captures and varargs arrays.
 */
public sealed interface Node {
  /**
   * The owner of a field that is looked up by name in whatever object the target turns out to be.
   */
  String ATTRIBUTE = "<attribute>";

  /** The same for a variable of the module that is the target. */
  String GLOBAL = "<global>";

  /** The same for a variable that closures share, whose box is the target. */
  String BOX = "<box>";

  Place place();

  /**
   * A string, a boxed primitive or null; {@code written} is elsewhere for an inlined field. A
   * string that the compiler folded has its parts in {@code literals}.
   */
  record Constant(@Nullable Object value, Place place, Place written, List<Quote> literals)
      implements Node {
    public Constant(@Nullable Object value, Place place) {
      this(value, place, place, List.of());
    }
  }

  record ReadLocal(Variable variable, Place place) implements Node {}

  record WriteLocal(Variable variable, Node value, Place place) implements Node {}

  /** {@code target} is null for a static field; {@code owner} is where the lookup starts. */
  record ReadField(@Nullable Node target, String owner, String name, TypeRef type, Place place)
      implements Node {}

  record WriteField(@Nullable Node target, String owner, String name, Node value, Place place)
      implements Node {}

  /**
   * A call; its place starts at the method's name.
   *
   * @param virtual false for static methods and for {@code super} and {@code this(...)} calls
   */
  record Call(
      @Nullable Node receiver,
      MethodRef method,
      boolean virtual,
      List<Node> arguments,
      TypeRef type,
      Place place)
      implements Node {}

  /** {@code hidden} holds the fields that are set before the constructor runs, by name. */
  record New(
      TypeRef type,
      MethodRef constructor,
      List<Node> arguments,
      Map<String, Node> hidden,
      Place place)
      implements Node {}

  /** A lambda or method reference; {@code interfaces} is empty where its type did not resolve. */
  record Closure(List<TypeRef> interfaces, List<Capture> captures, Body body, Place place)
      implements Node {}

  /** A value that a closure carries; its body reads it as {@code variable}. */
  record Capture(Variable variable, Node value, Place firstUse) {}

  record Operation(Operator operator, List<Node> operands, TypeRef type, Place place)
      implements Node {}

  record Branch(Node condition, Node whenTrue, Node whenFalse, Place place) implements Node {}

  /** Tests the condition, runs the body, and repeats. */
  record Loop(Node condition, Node body, Place place) implements Node {}

  /** Its value is that of a jump to its label, or of its last node. */
  record Block(@Nullable Label label, List<Node> nodes, Place place) implements Node {}

  /** {@code return}, {@code break}, {@code continue} and {@code yield}; no target is a throw. */
  record Jump(@Nullable Label target, @Nullable Node value, Place place) implements Node {}

  record Try(Node body, List<Handler> handlers, @Nullable Node cleanup, Place place)
      implements Node {}

  /** One that {@code onlyCleansUp} is a compiled {@code finally}, and throws again. */
  record Handler(Variable exception, Node body, boolean onlyCleansUp) {}

  record Synchronized(Node lock, Node body, Place place) implements Node {}

  /** The value of an expression statement, which is dropped. */
  record Discard(Node value, Place place) implements Node {}

  /**
   * A step whose meaning hangs on the classes of its operands, which only a trace knows.
   *
   * @param labels for each operand its keyword, {@code *} or {@code **} if it is spread, or nothing
   */
  record Dynamic(Action action, String name, List<Node> operands, List<String> labels, Place place)
      implements Node {
    /** What it does, and with which name and operands. */
    public enum Action {
      /** The callee, then the arguments. */
      CALL,
      /** The same for the named method of the first operand; its place starts at that name. */
      CALL_METHOD,
      /** The operator with that sign. */
      OPERATOR,
      /** Makes the named kind of container. */
      DISPLAY,
      /** Adds an item, or a key and a value, to the first operand. */
      ADD,
      /** The same for a generator, whose caller may use the item before it goes on. */
      YIELD,
      /** What a loop over the operand goes through. */
      ITERATE,
      /**
       * Makes the generator of the code at its place, which goes through the operand if there is
       * one.
       */
      GENERATOR,
      /** Follows a dotted path from the module. */
      IMPORT,
      /** Makes the named class in the module, with the other operands as bases. */
      CLASS,
      /** Gives a class the named field, with the dotted name of its type. */
      DECLARE,
      /** The value, knowing that it has the class which the module calls by that name. */
      ANNOTATE,
      /** The decorator, and what it decorates. */
      DECORATE,
      /** The value, which can be imported under that name from the module. */
      EXPORT,
      /** The object, less the named class and its subclasses. */
      SUPER,
      /** Makes the box of the named variable. */
      BOX
    }

    public static Dynamic of(Action action, String name, Place place, Node... operands) {
      return new Dynamic(
          action, name, List.of(operands), Collections.nCopies(operands.length, ""), place);
    }

    public boolean isCall() {
      return action == Action.CALL || action == Action.CALL_METHOD;
    }
  }

  /** Something that could not be resolved; its parts still run. */
  record Unknown(List<Node> parts, TypeRef type, Place place) implements Node {}
}
