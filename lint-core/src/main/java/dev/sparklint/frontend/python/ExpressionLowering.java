package dev.sparklint.frontend.python;

import dev.sparklint.frontend.python.Tree.Kind;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Node.Dynamic.Action;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lowers expressions, and the assignments that they and statements make. */
final class ExpressionLowering {
  private final Scope scope;

  ExpressionLowering(Scope scope) {
    this.scope = scope;
  }

  Node lower(Tree tree) {
    Place place = scope.place(tree);
    return switch (tree.kind()) {
      case ABSENT -> new Node.Constant(null, place);
      case NAME -> name(tree, place);
      case NUMBER ->
          Optional.ofNullable(Literals.number(tree.text()))
              .<Node>map(value -> new Node.Constant(value, place))
              .orElseGet(() -> Nodes.unknown(TypeRef.UNKNOWN, place));
      case STRING -> string(tree, place);
      case ATTRIBUTE ->
          new Node.ReadField(
              lower(tree.part(0)),
              Node.ATTRIBUTE,
              tree.text(),
              TypeRef.UNKNOWN,
              nameOf(tree, tree.end()));
      case SUBSCRIPT ->
          operator(tree.part(1).is(Kind.OTHER, "slice") ? "[:]" : "[]", place, all(tree.parts()));
      case CALL -> call(tree, place);
      case OPERATOR -> operator(tree, place);
      case CONDITIONAL ->
          new Node.Branch(test(tree.part(0)), lower(tree.part(1)), lower(tree.part(2)), place);
      case DISPLAY -> labelled(Action.DISPLAY, tree.text(), List.of(), tree.parts(), place);
      case COMPREHENSION -> comprehension(tree, place);
      case YIELD ->
          Nodes.sequence(
              List.of(
                  new Node.Dynamic(
                      Action.YIELD,
                      "",
                      List.of(new Node.ReadLocal(scope.routine.made, place), lower(tree.part(0))),
                      List.of("", tree.text().isEmpty() ? "" : "*"),
                      place),
                  Nodes.unknown(TypeRef.UNKNOWN, place)),
              place);
      case FUNCTION -> new DefinitionLowering(scope).function(tree);
      case ASSIGN ->
          keeping(
              lower(tree.part(0)),
              place,
              kept -> Nodes.sequence(List.of(assign(tree.part(1), kept), kept), place));
      default -> new Node.Unknown(all(tree.parts()), TypeRef.UNKNOWN, place);
    };
  }

  private List<Node> all(List<Tree> trees) {
    return trees.stream().map(this::lower).toList();
  }

  private Node name(Tree name, Place place) {
    return switch (name.text()) {
      case "None" -> new Node.Constant(null, place);
      case "True", "False" -> new Node.Constant(name.text().equals("True"), place);
      default -> scope.read(name.text(), place);
    };
  }

  /** From an attribute's name on. */
  private Place nameOf(Tree attribute, int end) {
    return scope.place(attribute.end() - attribute.text().length(), end);
  }

  /** Runs the value once, for code that reads it more often. */
  static Node keeping(Node value, Place place, Function<Node, Node> use) {
    Variable kept = Scope.variable("<kept>", place);
    return Nodes.sequence(
        List.of(
            new Node.WriteLocal(kept, value, place), use.apply(new Node.ReadLocal(kept, place))),
        place);
  }

  private Node string(Tree string, Place place) {
    List<Node> terms = new ArrayList<>();
    List<Quote> texts = new ArrayList<>();
    for (Tree piece : string.parts()) {
      if (piece.is(Kind.TEXT)) {
        texts.add(new Quote(piece.text(), scope.place(piece)));
      } else {
        terms.addAll(List.of(constant(texts, place), lower(piece)));
        texts.clear();
      }
    }
    terms.add(constant(texts, place));
    return terms.stream()
        .reduce(
            (left, right) ->
                new Node.Operation(Operator.CONCAT, List.of(left, right), TypeRef.STRING, place))
        .orElseThrow();
  }

  private static Node constant(List<Quote> texts, Place place) {
    return new Node.Constant(
        texts.size() == 1
            ? texts.get(0).text()
            : texts.stream().map(Quote::text).collect(Collectors.joining()),
        place,
        place,
        List.copyOf(texts));
  }

  private Node call(Tree call, Place place) {
    Tree callee = call.part(0);
    Scope method = callee.is(Kind.NAME, "super") ? scope.method() : null;
    if (method != null && !method.names.parameters.isEmpty()) {
      return Node.Dynamic.of(
          Action.SUPER,
          String.valueOf(method.owner()),
          place,
          scope.read(method.names.parameters.get(0), place));
    }
    return callee.is(Kind.ATTRIBUTE)
        ? labelled(
            Action.CALL_METHOD,
            callee.text(),
            List.of(lower(callee.part(0))),
            call.from(1),
            nameOf(callee, call.end()))
        : labelled(Action.CALL, "", List.of(lower(callee)), call.from(1), place);
  }

  Node labelled(Action action, String name, List<Node> first, List<Tree> items, Place place) {
    List<Node> operands = new ArrayList<>(first);
    List<String> labels = new ArrayList<>(Collections.nCopies(first.size(), ""));
    for (Tree item : items) {
      operands.add(lower(item.is(Kind.LABELLED) ? item.part(0) : item));
      labels.add(item.is(Kind.LABELLED) ? item.text() : "");
    }
    return new Node.Dynamic(action, name, operands, labels, place);
  }

  static Node operator(String sign, Place place, List<Node> operands) {
    return Node.Dynamic.of(Action.OPERATOR, sign, place, operands.toArray(Node[]::new));
  }

  private Node operator(Tree tree, Place place) {
    return switch (tree.text()) {
      case "and", "or" ->
          keeping(
              lower(tree.part(0)),
              place,
              left ->
                  tree.text().equals("and")
                      ? new Node.Branch(truth(left), lower(tree.part(1)), left, place)
                      : new Node.Branch(truth(left), left, lower(tree.part(1)), place));
      case "not" -> Nodes.not(test(tree.part(0)));
      case "is" -> new Node.Operation(Operator.EQUAL, all(tree.parts()), TypeRef.BOOLEAN, place);
      case "is not" ->
          Nodes.not(new Node.Operation(Operator.EQUAL, all(tree.parts()), TypeRef.BOOLEAN, place));
      case "not in" -> Nodes.not(operator("in", place, all(tree.parts())));
      default -> {
        scope.unit.guarded |= tree.part(0).is(Kind.NAME, "__name__") && tree.text().endsWith("=");
        yield operator(tree.text(), place, all(tree.parts()));
      }
    };
  }

  /** The expression as a condition. */
  Node test(Tree tree) {
    Place place = scope.place(tree);
    if (tree.is(Kind.OPERATOR, "and")) {
      return new Node.Branch(
          test(tree.part(0)), test(tree.part(1)), new Node.Constant(false, place), place);
    } else if (tree.is(Kind.OPERATOR, "or")) {
      return new Node.Branch(
          test(tree.part(0)), new Node.Constant(true, place), test(tree.part(1)), place);
    } else if (tree.is(Kind.OPERATOR)
        && tree.text().matches("[=!]=")
        && tree.part(1).is(Kind.NAME, "None")) {
      return test(
          Tree.of(
              Kind.OPERATOR,
              tree.text().equals("==") ? "is" : "is not",
              tree.parts(),
              tree.start(),
              tree.end()));
    }
    return truth(lower(tree));
  }

  private static Node truth(Node value) {
    boolean isOne =
        (value instanceof Node.Operation operation && operation.type().isBoolean())
            || (value instanceof Node.Constant constant && constant.value() instanceof Boolean);
    return isOne
        ? value
        : new Node.Operation(Operator.TRUTH, List.of(value), TypeRef.BOOLEAN, value.place());
  }

  Node assign(Tree target, Node value) {
    Place place = scope.place(target);
    return switch (target.kind()) {
      case NAME -> scope.write(target.text(), value, place);
      case ATTRIBUTE -> {
        if (!place.member().endsWith(MethodRef.CONSTRUCTOR)) {
          scope.unit.reassigned.add("." + target.text());
        }
        yield new Node.WriteField(
            lower(target.part(0)), Node.ATTRIBUTE, target.text(), value, place);
      }
      case SUBSCRIPT ->
          operator("[]=", place, List.of(lower(target.part(0)), lower(target.part(1)), value));
      case DISPLAY -> keeping(value, place, whole -> unpack(target.parts(), whole, place));
      default -> value;
    };
  }

  private Node unpack(List<Tree> targets, Node whole, Place place) {
    List<Node> nodes = new ArrayList<>();
    int back = 0;
    for (int i = 0; i < targets.size(); i++) {
      Tree target = targets.get(i);
      back = target.is(Kind.LABELLED) ? targets.size() : back;
      nodes.add(
          target.is(Kind.LABELLED)
              ? assign(
                  target.part(0),
                  operator("[:]", place, List.of(whole, Nodes.unknown(TypeRef.UNKNOWN, place))))
              : assign(
                  target,
                  operator("[]", place, List.of(whole, new Node.Constant(i - back, place)))));
    }
    return Nodes.sequence(nodes, place);
  }

  /** {@code source} is lowered already; the body comes after the target is assigned. */
  Node forEach(Tree target, Node source, Supplier<Node> body, Place place) {
    return keeping(
        Node.Dynamic.of(Action.ITERATE, "", place, source),
        place,
        items ->
            new Node.Loop(
                new Node.Operation(Operator.HAS_NEXT, List.of(items), TypeRef.BOOLEAN, place),
                Nodes.sequence(
                    List.of(
                        keeping(
                            new Node.Operation(
                                Operator.LOAD, List.of(items), TypeRef.UNKNOWN, place),
                            place,
                            item -> assign(target, item)),
                        body.get()),
                    place),
                place));
  }

  /** It runs at once, even as a generator. */
  private Node comprehension(Tree tree, Place place) {
    Names own = new Names(tree.parts());
    own.bound.clear();
    tree.from(1).stream()
        .filter(clause -> clause.is(Kind.FOR))
        .forEach(clause -> own.bind(clause.part(0)));
    Scope inner = scope.inner(Scope.Type.COMPREHENSION, "", own);
    return keeping(
        lower(tree.part(1).part(1)),
        place,
        source -> {
          List<Node> nodes = inner.opening(place);
          // A generator stands at its items, which are all that it computes late.
          nodes.add(
              new Node.WriteLocal(
                  inner.made,
                  tree.text().equals("generator")
                      ? Node.Dynamic.of(Action.GENERATOR, "", scope.place(tree.part(0)), source)
                      : Node.Dynamic.of(Action.DISPLAY, tree.text(), place),
                  place));
          nodes.add(new ExpressionLowering(inner).clauses(tree, 1, source));
          nodes.add(new Node.ReadLocal(inner.made, place));
          return Nodes.sequence(nodes, place);
        });
  }

  private Node clauses(Tree comprehension, int index, @Nullable Node source) {
    Place place = scope.place(comprehension);
    if (index == comprehension.parts().size()) {
      return labelled(
          Action.ADD,
          "",
          List.of(new Node.ReadLocal(scope.made, place)),
          comprehension.part(0).parts(),
          place);
    }
    Tree clause = comprehension.part(index);
    return clause.is(Kind.FOR)
        ? forEach(
            clause.part(0),
            source != null ? source : lower(clause.part(1)),
            () -> clauses(comprehension, index + 1, null),
            scope.place(clause))
        : new Node.Branch(
            test(clause), clauses(comprehension, index + 1, null), Nodes.nothing(place), place);
  }
}
