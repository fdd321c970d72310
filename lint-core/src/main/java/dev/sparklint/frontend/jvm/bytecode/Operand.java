package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry of the JVM's operand stack while a method is lowered. */
sealed interface Operand {
  /** A value that is not computed until its node is used. */
  record Term(Node node, TypeRef type) implements Operand {
    Term as(TypeRef other) {
      return new Term(node, other);
    }

    /** The elements, if the term is an array or a sequence that is written out. */
    @Nullable List<Node> elements() {
      return node instanceof Node.Operation array && array.operator() == Operator.ARRAY
          ? array.operands()
          : null;
    }

    /** Whether using it late, twice or never makes no difference. */
    boolean isStable() {
      return node instanceof Node.Constant
          || node instanceof Node.ReadLocal
          || (node instanceof Node.ReadField read
              && read.target() == null
              && (read.name().equals(ScalaNames.MODULE) || read.name().equals("class")));
    }

    static Term operation(Operator operator, TypeRef type, Place place, Node... operands) {
      return new Term(new Node.Operation(operator, List.of(operands), type, place), type);
    }

    static Term array(List<Node> elements, TypeRef type, Place place) {
      return new Term(new Node.Operation(Operator.ARRAY, elements, type, place), type);
    }

    static Term unknown(TypeRef type, Place place) {
      return new Term(Nodes.unknown(type, place), type);
    }
  }

  /** An object whose constructor has not run. Identity compares them. */
  final class Unbuilt implements Operand {}

  /** An array literal whose elements are being stored. Identity compares them. */
  final class Unfilled implements Operand {
    final TypeRef type;
    final int length;
    final Place place;
    final List<Term> elements = new ArrayList<>();

    Unfilled(TypeRef type, int length, Place place) {
      this.type = type;
      this.length = length;
      this.place = place;
    }
  }
}
