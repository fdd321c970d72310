package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.frontend.jvm.bytecode.Operand.Term;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Lowers the call by which a switch of Java 21 finds the number of the first case that fits. */
final class PatternSwitch {
  private final MethodScope scope;

  PatternSwitch(MethodScope scope) {
    this.scope = scope;
  }

  /** The arguments are the subject and the case to start at, which a failed guard moves on. */
  Term lower(InvokeDynamicInsnNode call, List<Term> arguments) {
    if (!arguments.stream().allMatch(Term::isStable)) {
      throw new IllegalArgumentException("a switch on patterns has an unusual form");
    }
    Place place = scope.here();
    Node subject = arguments.get(0).node();
    TypeRef type = ScalaNames.parameters(call.desc).get(0);
    Node number = new Node.Constant(call.bsmArgs.length, place);
    for (int i = call.bsmArgs.length - 1; i >= 0; i--) {
      Node own = new Node.Constant(i, place);
      Node started =
          Term.operation(
                  Operator.LESS_OR_EQUAL, TypeRef.BOOLEAN, place, arguments.get(1).node(), own)
              .node();
      Node fits = test(subject, call.bsmArgs[i], call.name.equals("enumSwitch") ? type : null);
      number =
          new Node.Branch(
              new Node.Branch(started, fits, new Node.Constant(false, place), place),
              own,
              number,
              place);
    }
    Node isNull = JumpLowering.equal(subject, new Node.Constant(null, place));
    return new Term(
        new Node.Branch(isNull, new Node.Constant(-1, place), number, place), TypeRef.of("int"));
  }

  private Node test(Node subject, Object label, @Nullable TypeRef enumType) {
    Place place = scope.here();
    if (label instanceof Type type && !ScalaNames.type(type).isPrimitive()) {
      Node wanted = Nodes.unknown(ScalaNames.type(type), place);
      return Term.operation(Operator.INSTANCE_OF, TypeRef.BOOLEAN, place, subject, wanted).node();
    } else if (label instanceof String name && enumType != null) {
      return JumpLowering.equal(
          subject, new Node.ReadField(null, enumType.name(), name, enumType, place));
    }
    return JumpLowering.equal(
        subject,
        label instanceof String || label instanceof Integer
            ? new Node.Constant(label, place)
            : Nodes.unknown(TypeRef.OBJECT, place));
  }
}
