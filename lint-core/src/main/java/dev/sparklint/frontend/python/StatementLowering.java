package dev.sparklint.frontend.python;

import dev.sparklint.frontend.python.Tree.Kind;
import dev.sparklint.ir.Label;
import dev.sparklint.ir.Modules;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Node.Dynamic.Action;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Lowers the statements of one function, class or module. */
final class StatementLowering {
  /** Managers that end an exception, as a handler does. */
  private static final Pattern CATCHING = Pattern.compile("raises|assertRaises\\w*|suppress");

  final Label end = new Label();

  private final Scope scope;
  private final ExpressionLowering expressions;
  private Label afterLoop = end;
  private Label afterRound = end;

  StatementLowering(Scope scope) {
    this.scope = scope;
    this.expressions = new ExpressionLowering(scope);
  }

  List<Node> all(List<Tree> statements) {
    List<Node> nodes = new ArrayList<>();
    statements.forEach(statement -> nodes.add(lower(statement)));
    return nodes;
  }

  private Node lower(Tree tree) {
    Place place = scope.place(tree);
    return switch (tree.kind()) {
      case ABSENT, DECLARATION -> Nodes.nothing(place);
      case BLOCK -> Nodes.sequence(all(tree.parts()), place);
      case EXPRESSION ->
          tree.part(0).is(Kind.CALL) || tree.part(0).is(Kind.SUBSCRIPT)
              ? new Node.Discard(expressions.lower(tree.part(0)), place)
              : tree.part(0).is(Kind.STRING)
                  ? Nodes.nothing(place)
                  : expressions.lower(tree.part(0));
      case ASSIGN -> assign(tree, place);
      case AUGMENTED ->
          expressions.assign(
              tree.part(0),
              ExpressionLowering.operator(
                  tree.text(),
                  place,
                  List.of(expressions.lower(tree.part(0)), expressions.lower(tree.part(1)))));
      case ANNOTATED -> annotated(tree, place);
      case JUMP -> jump(tree, place);
      case DELETE -> delete(tree.part(0), place);
      case IMPORT -> importing(tree, place);
      case IF ->
          new Node.Branch(
              expressions.test(tree.part(0)), lower(tree.part(1)), lower(tree.part(2)), place);
      case WHILE ->
          loop(tree, body -> new Node.Loop(expressions.test(tree.part(0)), body.get(), place));
      case FOR ->
          loop(
              tree,
              body ->
                  expressions.forEach(tree.part(0), expressions.lower(tree.part(1)), body, place));
      case TRY -> attempt(tree, place);
      case WITH -> with(tree, place);
      case MATCH ->
          ExpressionLowering.keeping(
              expressions.lower(tree.part(0)),
              place,
              subject -> cases(tree.from(1), subject, place));
      case FUNCTION, CLASS -> new DefinitionLowering(scope).define(tree);
      default -> expressions.lower(tree);
    };
  }

  private Node assign(Tree tree, Place place) {
    Node value = expressions.lower(tree.part(0));
    // Nobody means to read a variable of that name.
    return tree.parts().size() == 2 && !tree.part(1).is(Kind.NAME, "_")
        ? expressions.assign(tree.part(1), value)
        : ExpressionLowering.keeping(
            value,
            place,
            kept ->
                Nodes.sequence(
                    tree.from(1).stream().map(target -> expressions.assign(target, kept)).toList(),
                    place));
  }

  private Node annotated(Tree tree, Place place) {
    String type = Objects.requireNonNullElse(Names.classIn(tree.part(1)), "");
    List<Node> nodes = new ArrayList<>();
    if (!tree.part(2).is(Kind.ABSENT)) {
      nodes.add(
          expressions.assign(
              tree.part(0),
              Node.Dynamic.of(
                  Action.ANNOTATE,
                  type,
                  place,
                  expressions.lower(tree.part(2)),
                  new Node.ReadLocal(scope.globals, place))));
    }
    if (scope.type == Scope.Type.CLASS && !type.endsWith("ClassVar")) {
      nodes.add(
          Node.Dynamic.of(
              Action.DECLARE,
              tree.part(0).text(),
              place,
              new Node.ReadLocal(scope.made, place),
              new Node.Constant(type, place)));
    }
    return Nodes.sequence(nodes, place);
  }

  private Node jump(Tree tree, Place place) {
    return switch (tree.text()) {
      case "break" -> new Node.Jump(afterLoop, null, place);
      case "continue" -> new Node.Jump(afterRound, null, place);
      case "raise" -> new Node.Jump(null, expressions.lower(tree.part(0)), place);
      default ->
          new Node.Jump(
              end, tree.part(0).is(Kind.ABSENT) ? null : expressions.lower(tree.part(0)), place);
    };
  }

  private Node delete(Tree target, Place place) {
    return switch (target.kind()) {
      case DISPLAY ->
          Nodes.sequence(target.parts().stream().map(each -> delete(each, place)).toList(), place);
      case SUBSCRIPT ->
          ExpressionLowering.operator(
              "del", place, target.parts().stream().map(expressions::lower).toList());
      default -> expressions.assign(target, Nodes.unknown(TypeRef.UNKNOWN, place));
    };
  }

  private Node importing(Tree tree, Place place) {
    Tree name = tree.part(0);
    scope.unit.importedPaths.add(tree.parts().size() > 1 ? tree.part(1).text() : tree.text());
    if (name.is(Kind.ABSENT)
        || (scope.type == Scope.Type.MODULE && !scope.names.assigned.contains(name.text()))) {
      scope.unit.imports.add(
          new Modules.Import(name.is(Kind.ABSENT) ? null : name.text(), tree.text()));
      return Nodes.nothing(place);
    }
    return scope.write(
        name.text(),
        Node.Dynamic.of(
            Action.IMPORT, tree.text(), place, new Node.ReadLocal(scope.globals, place)),
        place);
  }

  private Node loop(Tree tree, Function<Supplier<Node>, Node> loop) {
    Place place = scope.place(tree);
    int last = tree.parts().size() - 1;
    List<Label> outer = List.of(afterLoop, afterRound);
    Label exit = new Label();
    Label next = new Label();
    afterLoop = exit;
    afterRound = next;
    Node rounds = loop.apply(() -> new Node.Block(next, all(tree.part(last - 1).parts()), place));
    afterLoop = outer.get(0);
    afterRound = outer.get(1);
    return new Node.Block(exit, List.of(rounds, lower(tree.part(last))), place);
  }

  private Node attempt(Tree tree, Place place) {
    List<Node> body = all(tree.part(0).parts());
    body.addAll(all(tree.part(1).parts()));
    List<Node.Handler> handlers = new ArrayList<>();
    for (int i = 3; i < tree.parts().size(); i += 2) {
      Variable exception = Scope.variable("<caught>", place);
      List<Node> nodes =
          new ArrayList<>(
              List.of(expressions.assign(tree.part(i), new Node.ReadLocal(exception, place))));
      nodes.addAll(all(tree.part(i + 1).parts()));
      handlers.add(new Node.Handler(exception, Nodes.sequence(nodes, place), false));
    }
    return new Node.Try(
        Nodes.sequence(body, place),
        handlers,
        tree.part(2).is(Kind.ABSENT) ? null : lower(tree.part(2)),
        place);
  }

  private Node with(Tree tree, Place place) {
    boolean catches =
        tree.part(0).is(Kind.CALL) && CATCHING.matcher(tree.part(0).part(0).text()).matches();
    List<Node.Handler> handlers =
        catches
            ? List.of(
                new Node.Handler(Scope.variable("<caught>", place), Nodes.nothing(place), false))
            : List.of();
    return ExpressionLowering.keeping(
        expressions.lower(tree.part(0)),
        place,
        manager -> {
          Node entered = Node.Dynamic.of(Action.CALL_METHOD, "__enter__", place, manager);
          return Nodes.sequence(
              List.of(
                  expressions.assign(tree.part(1), entered),
                  new Node.Try(
                      lower(tree.part(2)),
                      handlers,
                      Node.Dynamic.of(Action.CALL_METHOD, "__exit__", place, manager),
                      place)),
              place);
        });
  }

  /** Only constants and wildcards are decided. */
  private Node cases(List<Tree> rest, Node subject, Place place) {
    Node chain = Nodes.nothing(place);
    for (int i = rest.size() - 3; i >= 0; i -= 3) {
      Tree pattern = rest.get(i);
      List<Tree> captured = Names.capturedBy(pattern);
      boolean takesAll = captured.contains(pattern);
      List<Node> nodes = new ArrayList<>();
      captured.forEach(
          name ->
              nodes.add(
                  expressions.assign(
                      name,
                      takesAll
                          ? subject
                          : ExpressionLowering.operator(
                              "[]",
                              place,
                              List.of(subject, Nodes.unknown(TypeRef.UNKNOWN, place))))));
      nodes.addAll(all(rest.get(i + 2).parts()));
      Node wanted =
          pattern.is(Kind.STRING) || pattern.is(Kind.NUMBER)
              ? expressions.lower(pattern)
              : Nodes.unknown(TypeRef.UNKNOWN, place);
      Node test =
          !rest.get(i + 1).is(Kind.ABSENT)
              ? Nodes.unknown(TypeRef.BOOLEAN, place)
              : takesAll
                  ? new Node.Constant(true, place)
                  : new Node.Operation(
                      Operator.EQUAL, List.of(subject, wanted), TypeRef.BOOLEAN, place);
      chain = new Node.Branch(test, Nodes.sequence(nodes, place), chain, place);
    }
    return chain;
  }
}
