package dev.sparklint.frontend.java;

import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ClassLiteralAccess;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FieldReference;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.NameReference;
import org.eclipse.jdt.internal.compiler.ast.ReferenceExpression;
import org.eclipse.jdt.internal.compiler.ast.SingleNameReference;
import org.eclipse.jdt.internal.compiler.ast.ThisReference;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.BinaryOperatorKind;
import spoon.reflect.code.CtArrayAccess;
import spoon.reflect.code.CtAssignment;
import spoon.reflect.code.CtBinaryOperator;
import spoon.reflect.code.CtConditional;
import spoon.reflect.code.CtConstructorCall;
import spoon.reflect.code.CtExecutableReferenceExpression;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtFieldAccess;
import spoon.reflect.code.CtInvocation;
import spoon.reflect.code.CtLambda;
import spoon.reflect.code.CtLiteral;
import spoon.reflect.code.CtNewArray;
import spoon.reflect.code.CtOperatorAssignment;
import spoon.reflect.code.CtSwitchExpression;
import spoon.reflect.code.CtUnaryOperator;

/** Lowers expressions other than calls and creations. */
final class ExpressionLowering {
  private final Lowering lowering;
  private final CodeScope scope;

  ExpressionLowering(Lowering lowering) {
    this.lowering = lowering;
    this.scope = lowering.scope();
  }

  Node lower(CtExpression<?> expression) {
    Place place = lowering.place(expression);
    ASTNode node = lowering.nodeOf(expression);
    Object constant = node instanceof Expression typed ? Bindings.constant(typed.constant) : null;
    Node value;
    if (constant == null) {
      value = uncast(expression, node, place);
    } else {
      if (!(expression instanceof CtLiteral)) {
        captureThisForConstantFields(expression, node, place);
      }
      value =
          Constants.lower(
              constant, (Expression) Objects.requireNonNull(node), scope.owner().file(), place);
    }
    TypeReference written = lowering.member().tree().castOf(node);
    if (written == null || value instanceof Node.Closure) {
      return value;
    }
    TypeBinding cast = lowering.resolve(written);
    TypeRef type =
        cast == null || cast.isArrayType() || cast.isTypeVariable()
            ? TypeRef.UNKNOWN
            : TypeRef.of(Bindings.name(cast));
    return new Node.Operation(Operator.CAST, List.of(value), type, place);
  }

  /** javac inlines a constant instance field, yet a lambda that names it captures {@code this}. */
  private void captureThisForConstantFields(
      CtExpression<?> expression, @Nullable ASTNode node, Place place) {
    if (node instanceof SingleNameReference name) {
      if (name.binding instanceof FieldBinding field && !field.isStatic()) {
        scope.self(place);
      }
    } else {
      uncast(expression, node, place);
    }
  }

  private Node uncast(CtExpression<?> expression, @Nullable ASTNode node, Place place) {
    TypeRef type = lowering.typeOf(expression);
    if (node instanceof NameReference name) {
      return new NameLowering(lowering).variable(name, place);
    } else if (node instanceof ThisReference self) {
      return new NameLowering(lowering).self(self, place);
    } else if (expression instanceof CtLiteral<?> literal) {
      return new Node.Constant(literal.getValue(), place);
    } else if (node instanceof FieldReference field
        && expression instanceof CtFieldAccess<?> access) {
      return new NameLowering(lowering).field(field, lower(access.getTarget()), place);
    } else if (expression instanceof CtInvocation<?> call) {
      return new CallLowering(lowering).call(call, place);
    } else if (expression instanceof CtConstructorCall<?> creation
        && node instanceof AllocationExpression allocation) {
      return new CreationLowering(lowering).creation(creation, allocation, place);
    } else if (expression instanceof CtLambda<?> lambda
        && node instanceof LambdaExpression resolved) {
      return new ClosureLowering(lowering).lambda(lambda, resolved, place);
    } else if (expression instanceof CtExecutableReferenceExpression<?, ?> reference
        && node instanceof ReferenceExpression resolved) {
      return new ClosureLowering(lowering).reference(reference, resolved, place);
    } else if (expression instanceof CtAssignment<?, ?> assignment) {
      return assignment(assignment, type, place);
    } else if (expression instanceof CtBinaryOperator<?> binary) {
      return binary(binary, type, place);
    } else if (expression instanceof CtUnaryOperator<?> unary) {
      return unary(unary, type, place);
    } else if (expression instanceof CtConditional<?> choice) {
      return new Node.Branch(
          lower(choice.getCondition()),
          lower(choice.getThenExpression()),
          lower(choice.getElseExpression()),
          place);
    } else if (expression instanceof CtSwitchExpression<?, ?> choice) {
      return new SwitchLowering(lowering).expression(choice, place);
    } else if (expression instanceof CtArrayAccess<?, ?> element) {
      return new Node.Operation(
          Operator.LOAD,
          List.of(lower(element.getTarget()), lower(element.getIndexExpression())),
          type,
          place);
    } else if (expression instanceof CtNewArray<?> array) {
      TypeRef arrayType = type.isArray() ? type : TypeRef.arrayOf(TypeRef.UNKNOWN);
      return array.getDimensionExpressions().isEmpty()
          ? new Node.Operation(
              Operator.ARRAY, lowering.expressions(array.getElements()), arrayType, place)
          : new Node.Operation(
              Operator.EMPTY_ARRAY,
              lowering.expressions(array.getDimensionExpressions()),
              arrayType,
              place);
    } else if (node instanceof ClassLiteralAccess literal) {
      // The argument tells an encoder or a registration which class is meant.
      TypeRef named =
          new TypeRef("java.lang.Class", List.of(Bindings.type(lowering.resolve(literal.type))));
      return new Node.ReadField(null, "java.lang.Class", "class", named, place);
    }
    return Nodes.unknown(type, place);
  }

  private Node assignment(CtAssignment<?, ?> assignment, TypeRef type, Place place) {
    Node target =
        uncast(
            assignment.getAssigned(),
            lowering.nodeOf(assignment.getAssigned()),
            lowering.place(assignment.getAssigned()));
    Node value = lower(assignment.getAssignment());
    if (assignment instanceof CtOperatorAssignment<?, ?> step) {
      Operator operator =
          type.equals(TypeRef.STRING)
              ? Operator.CONCAT
              : step.getKind() == BinaryOperatorKind.PLUS ? Operator.INCREASE : Operator.ACCUMULATE;
      return update(
          target, old -> new Node.Operation(operator, List.of(old, value), type, place), place);
    }
    return store(target, value, place);
  }

  /** The object in {@code next().count++} is read and written, but worked out once. */
  private Node update(Node target, UnaryOperator<Node> change, Place place) {
    List<Node> steps = new ArrayList<>();
    Node named = target;
    if (target instanceof Node.ReadField field && field.target() != null) {
      named =
          new Node.ReadField(
              once(field.target(), steps),
              field.owner(),
              field.name(),
              field.type(),
              field.place());
    } else if (target instanceof Node.Operation element && element.operator() == Operator.LOAD) {
      List<Node> operands = element.operands().stream().map(each -> once(each, steps)).toList();
      named = new Node.Operation(Operator.LOAD, operands, element.type(), element.place());
    }
    steps.add(store(named, change.apply(named), place));
    return steps.size() == 1 ? steps.get(0) : Nodes.sequence(steps, place);
  }

  private Node once(Node part, List<Node> steps) {
    if (!Nodes.any(part, node -> node instanceof Node.Call || node instanceof Node.New)) {
      return part;
    }
    Variable kept = scope.temporary(TypeRef.UNKNOWN, part.place());
    steps.add(new Node.WriteLocal(kept, part, part.place()));
    return new Node.ReadLocal(kept, part.place());
  }

  private static Node store(Node target, Node value, Place place) {
    if (target instanceof Node.ReadLocal local) {
      return new Node.WriteLocal(local.variable(), value, place);
    } else if (target instanceof Node.ReadField field) {
      return new Node.WriteField(field.target(), field.owner(), field.name(), value, place);
    } else if (target instanceof Node.Operation element && element.operator() == Operator.LOAD) {
      return new Node.Operation(
          Operator.STORE,
          List.of(element.operands().get(0), element.operands().get(1), value),
          element.type(),
          place);
    } else if (target instanceof Node.Block evaluated && !evaluated.nodes().isEmpty()) {
      return store(evaluated.nodes().get(evaluated.nodes().size() - 1), value, place);
    }
    return new Node.Unknown(List.of(target, value), TypeRef.UNKNOWN, place);
  }

  private Node unary(CtUnaryOperator<?> unary, TypeRef type, Place place) {
    Node operand = lower(unary.getOperand());
    return switch (unary.getKind()) {
      case NOT -> Nodes.not(operand);
      case POS -> operand;
      case NEG, COMPL -> new Node.Operation(Operator.ARITHMETIC, List.of(operand), type, place);
      case PREINC, POSTINC ->
          update(
              operand,
              old -> new Node.Operation(Operator.INCREASE, List.of(old), type, place),
              place);
      case PREDEC, POSTDEC ->
          update(
              operand,
              old -> new Node.Operation(Operator.ACCUMULATE, List.of(old), type, place),
              place);
    };
  }

  private Node binary(CtBinaryOperator<?> binary, TypeRef type, Place place) {
    Node left = lower(binary.getLeftHandOperand());
    if (binary.getKind() == BinaryOperatorKind.INSTANCEOF) {
      return new SwitchLowering(lowering).instanceOf(left, binary.getRightHandOperand(), place);
    }
    Node right = lower(binary.getRightHandOperand());
    List<Node> both = List.of(left, right);
    return switch (binary.getKind()) {
      case AND -> new Node.Branch(left, right, new Node.Constant(false, place), place);
      case OR -> new Node.Branch(left, new Node.Constant(true, place), right, place);
      case EQ -> new Node.Operation(Operator.EQUAL, both, TypeRef.BOOLEAN, place);
      case NE -> Nodes.not(new Node.Operation(Operator.EQUAL, both, TypeRef.BOOLEAN, place));
      case LT -> new Node.Operation(Operator.LESS, both, TypeRef.BOOLEAN, place);
      case LE -> new Node.Operation(Operator.LESS_OR_EQUAL, both, TypeRef.BOOLEAN, place);
      case GT ->
          Nodes.not(new Node.Operation(Operator.LESS_OR_EQUAL, both, TypeRef.BOOLEAN, place));
      case GE -> Nodes.not(new Node.Operation(Operator.LESS, both, TypeRef.BOOLEAN, place));
      case PLUS ->
          new Node.Operation(
              type.equals(TypeRef.STRING) ? Operator.CONCAT : Operator.ADD, both, type, place);
      case MINUS -> new Node.Operation(Operator.SUBTRACT, both, type, place);
      case MUL -> new Node.Operation(Operator.MULTIPLY, both, type, place);
      case DIV -> new Node.Operation(Operator.DIVIDE, both, type, place);
      case MOD -> new Node.Operation(Operator.REMAINDER, both, type, place);
      case BITAND -> new Node.Operation(Operator.BIT_AND, both, type, place);
      default -> new Node.Operation(Operator.ARITHMETIC, both, type, place);
    };
  }
}
