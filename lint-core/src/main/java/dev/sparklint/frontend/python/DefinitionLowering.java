package dev.sparklint.frontend.python;

import dev.sparklint.frontend.python.Tree.Kind;
import dev.sparklint.ir.Body;
import dev.sparklint.ir.Header;
import dev.sparklint.ir.Header.Passing;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Modules;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Node.Dynamic.Action;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers functions, classes and a module's top level. */
final class DefinitionLowering {
  private final Scope scope;
  private final ExpressionLowering expressions;

  DefinitionLowering(Scope scope) {
    this.scope = scope;
    this.expressions = new ExpressionLowering(scope);
  }

  static Modules.Code module(Unit unit, List<Tree> code) {
    Scope top = Scope.of(unit, code);
    StatementLowering statements = new StatementLowering(top);
    Place place = top.place(0, 0);
    Node.Closure closure =
        closure(
            top,
            String.valueOf(unit.file.path().getFileName()),
            "<module>",
            List.of(),
            List.of(),
            null,
            new Node.Block(statements.end, statements.all(code), place));
    unit.functions.add(0, new Modules.Function(unit.module, closure, null, top.names.words));
    unit.runs = code.stream().anyMatch(DefinitionLowering::endsAChain);
    return new Modules.Code(closure, unit.imports, unit.functions, unit.reassigned);
  }

  /**
   * A statement such as {@code df.write.save()} or {@code df.show()}, and not a module's set-up.
   */
  private static boolean endsAChain(Tree statement) {
    return statement.is(Kind.EXPRESSION)
        && statement.part(0).is(Kind.CALL)
        && statement
            .part(0)
            .part(0)
            .text()
            .matches(
                "print|show|stop|save\\w*|foreach\\w*|parquet|csv|json|insertInto|awaitTermination|main");
  }

  /** The statement that makes a function or a class, decorates it and gives it its name. */
  Node define(Tree tree) {
    Place place = scope.place(tree);
    Node value = tree.is(Kind.CLASS) ? type(tree, place) : function(tree);
    List<Tree> decorators = tree.part(2).parts();
    for (int i = decorators.size() - 1; i >= 0; i--) {
      value =
          Node.Dynamic.of(
              Action.DECORATE,
              "",
              scope.place(decorators.get(i)),
              expressions.lower(decorators.get(i)),
              value);
    }
    if (scope.isExported()) {
      value =
          Node.Dynamic.of(
              Action.EXPORT,
              scope.path.isEmpty() ? tree.text() : scope.path + "." + tree.text(),
              place,
              value,
              new Node.ReadLocal(scope.globals, place));
    }
    return scope.write(tree.text(), value, place);
  }

  private Node type(Tree tree, Place place) {
    Scope inner = scope.inner(Scope.Type.CLASS, tree.text(), new Names(tree.part(1).parts()));
    List<Tree> bases =
        tree.part(0).parts().stream()
            .map(base -> base.is(Kind.SUBSCRIPT) ? base.part(0) : base)
            .toList();
    List<Node> nodes = new ArrayList<>();
    nodes.add(
        new Node.WriteLocal(
            inner.made,
            expressions.labelled(
                Action.CLASS,
                inner.path,
                List.of(new Node.ReadLocal(scope.globals, place)),
                bases,
                place),
            place));
    nodes.addAll(new StatementLowering(inner).all(tree.part(1).parts()));
    nodes.add(new Node.ReadLocal(inner.made, place));
    return Nodes.sequence(nodes, place);
  }

  Node.Closure function(Tree tree) {
    boolean isLambda = tree.text().isEmpty();
    Names names = new Names(List.of(tree.part(1)));
    for (Tree parameter : tree.part(0).parts()) {
      names.parameters.add(
          parameter.is(Kind.PARAMETER) ? parameter.text().replaceAll("[*/]", "") : "");
      names.bind(parameter);
    }
    names.parameters.forEach(names::bind);
    Scope inner = scope.inner(Scope.Type.FUNCTION, tree.text(), names);
    Place place = inner.place(tree);
    List<Node> nodes = inner.opening(place);
    List<Variable> variables = new ArrayList<>();
    List<Header.Parameter> parameters = parameters(tree.part(0).parts(), inner, variables, nodes);
    if (names.yields) {
      nodes.add(
          new Node.WriteLocal(
              inner.made,
              Node.Dynamic.of(Action.GENERATOR, "", inner.place(tree.start(), tree.part(1).end())),
              place));
    }
    if (isLambda) {
      nodes.add(new ExpressionLowering(inner).lower(tree.part(1)));
    } else {
      StatementLowering statements = new StatementLowering(inner);
      nodes.add(new Node.Block(statements.end, statements.all(tree.part(1).parts()), place));
    }
    if (names.yields) {
      nodes.add(new Node.ReadLocal(inner.made, place));
    }
    String owner = inner.owner();
    String display =
        isLambda
            ? Body.LAMBDA
            : (owner == null ? "" : TypeRef.simpleName(owner) + ".") + tree.text() + "()";
    Node.Closure closure =
        closure(
            inner,
            display,
            isLambda ? Body.LAMBDA : tree.text(),
            variables,
            parameters,
            Names.classIn(tree.part(3)),
            Nodes.sequence(nodes, place));
    if (!isLambda) {
      scope.unit.functions.add(
          new Modules.Function(
              scope.unit.module, closure, scope.isExported() ? owner : null, names.words));
    }
    return closure;
  }

  /** Adds their variables, and the code that puts a value in its box or takes a pair apart. */
  private List<Header.Parameter> parameters(
      List<Tree> written, Scope inner, List<Variable> variables, List<Node> code) {
    List<Header.Parameter> parameters = new ArrayList<>();
    Passing ordinary = Passing.EITHER_WAY;
    for (int i = 0; i < written.size(); i++) {
      Tree tree = written.get(i);
      String name = inner.names.parameters.get(i);
      Passing passing =
          tree.text().startsWith("**")
              ? Passing.OTHER_KEYWORDS
              : tree.text().startsWith("*") ? Passing.OTHER_POSITIONS : ordinary;
      ordinary = passing == Passing.OTHER_POSITIONS ? Passing.BY_KEYWORD : ordinary;
      boolean plain = tree.is(Kind.PARAMETER);
      if (plain && name.isEmpty()) {
        continue;
      }
      Place place = inner.place(tree);
      Variable own = plain ? inner.plain(name) : null;
      Variable variable = own != null ? own : Scope.variable(name, place);
      if (own == null) {
        Node given = new Node.ReadLocal(variable, place);
        code.add(
            plain
                ? inner.write(name, given, place)
                : new ExpressionLowering(inner).assign(tree, given));
      }
      boolean hasDefault = plain && !tree.part(1).is(Kind.ABSENT);
      variables.add(variable);
      parameters.add(
          new Header.Parameter(
              name,
              passing,
              hasDefault ? inner.captures.size() : -1,
              plain ? Names.classIn(tree.part(0)) : null));
      if (hasDefault) {
        inner.captures.add(
            new Node.Capture(Scope.variable(name, place), expressions.lower(tree.part(1)), place));
      }
    }
    return parameters;
  }

  private static Node.Closure closure(
      Scope own,
      String display,
      String name,
      List<Variable> variables,
      List<Header.Parameter> parameters,
      @Nullable String result,
      Node code) {
    Body[] body = new Body[1];
    MethodShape method =
        new MethodShape(
            MethodRef.unresolved(
                own.unit.module.name() + "." + Objects.requireNonNullElse(own.owner(), ""),
                name,
                variables.size()),
            TypeRef.UNKNOWN,
            Set.of(),
            () -> body[0]);
    body[0] =
        new Body(display, variables, code, new Header(method, parameters, own.globalsUsed, result));
    return new Node.Closure(List.of(TypeRef.FUNCTION), own.captures, body[0], code.place());
  }
}
