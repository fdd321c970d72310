package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.frontend.jvm.bytecode.Operand.Term;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds expressions from stack operations, and keeps their order when a statement comes between.
 */
final class OperandStack {
  private final List<Operand> stack = new ArrayList<>();
  private final Map<Variable, List<Term>> joined = new HashMap<>();
  private final Set<Variable> booleans = new HashSet<>();
  private final Map<Variable, Runnable> undoStores = new HashMap<>();
  private List<Node> statements = new ArrayList<>();

  private final boolean guessesTypes;

  /** {@code guessesTypes}: an int may be a boolean or a char whose declaration is not known. */
  OperandStack(boolean guessesTypes) {
    this.guessesTypes = guessesTypes;
  }

  /** Starts a block with the operands that its incoming edges carry. */
  void enter(BasicBlock block, List<BasicBlock.Edge> edges) {
    statements = block.statements;
    stack.clear();
    for (int i = 0; !edges.isEmpty() && i < edges.get(0).stack.size(); i++) {
      int depth = i;
      Operand first = edges.get(0).stack.get(depth);
      boolean same = edges.stream().allMatch(edge -> edge.stack.get(depth) == first);
      stack.add(same ? first : join(edges, depth));
    }
  }

  private Term join(List<BasicBlock.Edge> edges, int depth) {
    List<Term> inputs = edges.stream().map(edge -> term(edge.stack.get(depth))).toList();
    Place place = inputs.get(0).node().place();
    Variable variable = temporary(place);
    joined.put(variable, inputs);
    TypeRef common = commonType(inputs);
    for (int i = 0; i < edges.size(); i++) {
      Term input = inputs.get(i);
      edges
          .get(i)
          .moves
          .add(
              () -> {
                TypeRef type =
                    booleans.contains(variable)
                        ? TypeRef.BOOLEAN
                        : guessesTypes ? common : input.type();
                return new Node.WriteLocal(variable, convert(input, type), place);
              });
    }
    return new Term(new Node.ReadLocal(variable, place), common);
  }

  private static TypeRef commonType(List<Term> inputs) {
    TypeRef type = inputs.get(0).type();
    boolean uniform =
        type.isPrimitive() || inputs.stream().allMatch(each -> each.type().equals(type));
    boolean truth = inputs.stream().anyMatch(each -> each.type().equals(TypeRef.BOOLEAN));
    if (type.name().equals("char") && !inputs.stream().allMatch(each -> each.type().equals(type))) {
      return TypeRef.of("int");
    }
    return truth ? TypeRef.BOOLEAN : uniform ? type : TypeRef.OBJECT;
  }

  /** Ends a block, and gives the operands that it leaves. */
  List<Operand> leave() {
    settle();
    return List.copyOf(stack);
  }

  /** The JVM has only ints, so a constant's type shows where it is used. */
  Node convert(Term term, TypeRef wanted) {
    boolean truth = wanted.equals(TypeRef.BOOLEAN);
    if (term.node() instanceof Node.Constant constant && constant.value() instanceof Integer n) {
      Object value =
          truth && (n == 0 || n == 1)
              ? (Object) (n != 0)
              : wanted.name().equals("char") && n == (char) n.intValue()
                  ? (Object) (char) n.intValue()
                  : n;
      return new Node.Constant(value, constant.place());
    } else if (truth
        && term.node() instanceof Node.ReadLocal read
        && joined.containsKey(read.variable())) {
      if (booleans.add(read.variable())) {
        joined.getOrDefault(read.variable(), List.of()).forEach(input -> convert(input, wanted));
      }
      return term.node();
    }
    return guessesTypes ? retyped(term, wanted) : term.node();
  }

  private static Node retyped(Term term, TypeRef wanted) {
    Node node = term.node();
    Place place = node.place();
    return switch (term.type().name() + " as " + wanted.name()) {
      case "int as boolean" -> Nodes.not(JumpLowering.equal(node, new Node.Constant(0, place)));
      case "boolean as int" ->
          new Node.Branch(node, new Node.Constant(1, place), new Node.Constant(0, place), place);
      case "int as char", "char as int" ->
          new Node.Operation(Operator.CAST, List.of(node), wanted, place);
      default -> node;
    };
  }

  /** One side of a comparison, in the type that both sides can have. */
  Node beside(Term side, Term other) {
    boolean adapts =
        side.node() instanceof Node.Constant
            || (other.type().equals(TypeRef.BOOLEAN) && (!guessesTypes || isTruth(side)));
    return adapts ? convert(side, other.type()) : side.node();
  }

  /** Whether it is the 1 or 0 that a condition gives where its value is needed. */
  boolean isTruth(Term term) {
    return term.node() instanceof Node.ReadLocal read
        && joined.containsKey(read.variable())
        && joined.get(read.variable()).stream()
            .allMatch(
                arm ->
                    arm.node() instanceof Node.Constant constant
                        && (Objects.equals(constant.value(), 0)
                            || Objects.equals(constant.value(), 1)));
  }

  void push(Operand operand) {
    stack.add(operand);
  }

  @Nullable Operand peek(int depth) {
    return depth < stack.size() ? stack.get(stack.size() - 1 - depth) : null;
  }

  Operand popOperand() {
    return stack.remove(stack.size() - 1);
  }

  Term pop() {
    Operand top = popOperand();
    if (top instanceof Operand.Unfilled && stack.contains(top)) {
      settle();
      Term array = stored(term(top));
      Collections.replaceAll(stack, top, array);
      return array;
    }
    return term(top);
  }

  /** The topmost operands, lowest first, each converted to its type. */
  List<Term> pop(List<TypeRef> types) {
    List<Term> terms = new ArrayList<>();
    for (int i = types.size() - 1; i >= 0; i--) {
      Term term = pop();
      TypeRef type = types.get(i);
      terms.add(0, new Term(convert(term, type), type.isPrimitive() ? type : term.type()));
    }
    return terms;
  }

  private static Term term(Operand operand) {
    if (!(operand instanceof Operand.Unfilled array)) {
      return (Term) operand;
    }
    return array.elements.size() == array.length
        ? Term.array(array.elements.stream().map(Term::node).toList(), array.type, array.place)
        : Term.operation(
            Operator.EMPTY_ARRAY,
            array.type,
            array.place,
            new Node.Constant(array.length, array.place));
  }

  /** Adds a statement, after all that the operands below it have yet to compute. */
  void emit(Node statement) {
    settle();
    if (statement instanceof Node.WriteLocal write) {
      stack.replaceAll(
          each -> each instanceof Term term && reads(term, write) ? stored(term) : each);
      for (Operand each : stack) {
        if (each instanceof Operand.Unfilled array
            && array.elements.stream().anyMatch(element -> reads(element, write))) {
          throw new IllegalArgumentException("an array literal assigns a variable that it holds");
        }
      }
    }
    statements.add(statement);
  }

  private static boolean reads(Term term, Node.WriteLocal write) {
    return term.node() instanceof Node.ReadLocal read && read.variable() == write.variable();
  }

  void discard(Term term) {
    if (!term.isStable()) {
      emit(new Node.Discard(term.node(), term.node().place()));
    } else if (!stack.contains(term)) {
      discardArms(term);
    }
  }

  /** Where the value of an {@code if} or a {@code match} is dropped, that of each arm is. */
  private void discardArms(Term term) {
    if (term.node() instanceof Node.ReadLocal read) {
      for (Term arm : joined.getOrDefault(read.variable(), List.of())) {
        if (arm.node() instanceof Node.ReadLocal kept) {
          undoStores.getOrDefault(kept.variable(), () -> discardArms(arm)).run();
        }
      }
    }
  }

  private void settle() {
    for (int i = 0; i < stack.size(); i++) {
      if (stack.get(i) instanceof Term term && !term.isStable()) {
        stack.set(i, stored(term));
      } else if (stack.get(i) instanceof Operand.Unfilled array) {
        array.elements.replaceAll(each -> each.isStable() ? each : stored(each));
      }
    }
  }

  private Term stored(Term term) {
    Place place = term.node().place();
    Variable variable = temporary(place);
    List<Node> block = statements;
    int position = block.size();
    block.add(new Node.WriteLocal(variable, term.node(), place));
    undoStores.put(variable, () -> block.set(position, new Node.Discard(term.node(), place)));
    return new Term(new Node.ReadLocal(variable, place), term.type());
  }

  private static Variable temporary(Place place) {
    return new Variable("value", TypeRef.UNKNOWN, place);
  }

  /** Copies the top {@code words} of the stack to below a further {@code skipped} words. */
  void duplicate(int words, int skipped) {
    int count = operandsIn(words);
    List<Operand> top = stack.subList(stack.size() - count, stack.size());
    if (top.stream().anyMatch(each -> each instanceof Term term && !term.isStable())) {
      settle();
    }
    stack.addAll(stack.size() - operandsIn(words + skipped), List.copyOf(top));
  }

  void drop(int words) {
    for (int i = operandsIn(words); i > 0; i--) {
      discard(pop());
    }
  }

  void swap() {
    settle();
    Collections.swap(stack, stack.size() - 1, stack.size() - 2);
  }

  private int operandsIn(int words) {
    int count = 0;
    for (int left = words; left > 0; count++) {
      left -= peek(count) instanceof Term term && term.type().name().matches("long|double") ? 2 : 1;
    }
    return count;
  }
}
