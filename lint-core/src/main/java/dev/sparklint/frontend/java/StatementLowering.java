package dev.sparklint.frontend.java;

import dev.sparklint.ir.Label;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtAbstractSwitch;
import spoon.reflect.code.CtAssert;
import spoon.reflect.code.CtBreak;
import spoon.reflect.code.CtCase;
import spoon.reflect.code.CtCatch;
import spoon.reflect.code.CtDo;
import spoon.reflect.code.CtExpression;
import spoon.reflect.code.CtFor;
import spoon.reflect.code.CtForEach;
import spoon.reflect.code.CtIf;
import spoon.reflect.code.CtLabelledFlowBreak;
import spoon.reflect.code.CtLocalVariable;
import spoon.reflect.code.CtLoop;
import spoon.reflect.code.CtResource;
import spoon.reflect.code.CtReturn;
import spoon.reflect.code.CtStatement;
import spoon.reflect.code.CtStatementList;
import spoon.reflect.code.CtSwitch;
import spoon.reflect.code.CtSwitchExpression;
import spoon.reflect.code.CtSynchronized;
import spoon.reflect.code.CtThrow;
import spoon.reflect.code.CtTry;
import spoon.reflect.code.CtTryWithResource;
import spoon.reflect.code.CtWhile;
import spoon.reflect.code.CtYieldStatement;
import spoon.reflect.declaration.CtElement;

/** Lowers statements. */
final class StatementLowering {
  private final Lowering lowering;
  private final CodeScope scope;

  StatementLowering(Lowering lowering) {
    this.lowering = lowering;
    this.scope = lowering.scope();
  }

  Node lower(CtStatement statement) {
    Place place = lowering.place(statement);
    boolean breakable = statement instanceof CtLoop || statement instanceof CtSwitch;
    if (!breakable && statement.getLabel() == null) {
      return unlabelled(statement, place);
    }
    Label after = new Label();
    lowering
        .targets()
        .push(
            new Lowering.Target(
                statement, after, statement instanceof CtLoop ? new Label() : null));
    Node node = unlabelled(statement, place);
    lowering.targets().pop();
    return new Node.Block(after, List.of(node), place);
  }

  List<Node> lowerAll(List<? extends CtStatement> statements) {
    List<Node> nodes = new ArrayList<>(statements.size());
    for (CtStatement each : statements) {
      nodes.add(lower(each));
    }
    return nodes;
  }

  private Node optional(@Nullable CtStatement statement, Place place) {
    return statement == null ? Nodes.nothing(place) : lower(statement);
  }

  private Node unlabelled(CtStatement statement, Place place) {
    if (statement instanceof CtStatementList block) {
      return scope.inBlock(() -> Nodes.sequence(lowerAll(block.getStatements()), place));
    } else if (statement instanceof CtLocalVariable<?> local) {
      return declaration(local, place);
    } else if (statement instanceof CtExpression<?> expression) {
      Node value = lowering.expression(expression);
      return value instanceof Node.Call ? new Node.Discard(value, value.place()) : value;
    } else if (statement instanceof CtIf branch) {
      return new Node.Branch(
          lowering.expression(branch.getCondition()),
          optional(branch.getThenStatement(), place),
          optional(branch.getElseStatement(), place),
          place);
    } else if (statement instanceof CtLoop loop) {
      return scope.inBlock(() -> loop(loop, place));
    } else if (statement instanceof CtSwitch<?> choice) {
      return new SwitchLowering(lowering).lower(choice, place);
    } else if (statement instanceof CtTry attempt) {
      return scope.inBlock(() -> attempt(attempt, place));
    } else if (statement instanceof CtSynchronized guarded) {
      return new Node.Synchronized(
          lowering.expression(guarded.getExpression()), lower(guarded.getBlock()), place);
    } else if (statement instanceof CtAssert<?> check) {
      // Assertions are off on executors, but what they name is captured all the same.
      return new Node.Branch(
          new Node.Constant(false, place),
          lowering.expression(check.getAssertExpression()),
          Nodes.nothing(place),
          place);
    } else if (lowering.nodeOf(statement) instanceof TypeDeclaration type) {
      if (type.binding != null && type.scope != null) {
        lowering.member().lowerLocalClass(new ClassContext(type, scope));
      }
      return Nodes.nothing(place);
    }
    return jump(statement, place);
  }

  private Node declaration(CtLocalVariable<?> local, Place place) {
    CtExpression<?> initializer = local.getDefaultExpression();
    Node value = initializer == null ? null : lowering.expression(initializer);
    Variable variable = lowering.declare(local);
    return value == null ? Nodes.nothing(place) : new Node.WriteLocal(variable, value, place);
  }

  private Node jump(CtStatement statement, Place place) {
    if (statement instanceof CtReturn<?> exit) {
      CtExpression<?> value = exit.getReturnedExpression();
      return new Node.Jump(scope.exit(), value == null ? null : lowering.expression(value), place);
    } else if (statement instanceof CtThrow thrown) {
      return new Node.Jump(null, lowering.expression(thrown.getThrownExpression()), place);
    } else if (statement instanceof CtYieldStatement result) {
      Node value = lowering.expression(result.getExpression());
      boolean inStatement =
          result.getParent() instanceof CtCase<?> arm
              && arm.getParent() instanceof CtSwitch
              && result.isImplicit();
      return inStatement
          ? value
          : new Node.Jump(target(each -> each instanceof CtSwitchExpression).after(), value, place);
    } else if (statement instanceof CtLabelledFlowBreak leave) {
      String name = leave.getTargetLabel();
      boolean breaks = leave instanceof CtBreak;
      Lowering.Target target =
          target(
              each ->
                  name != null
                      ? each instanceof CtStatement labelled && name.equals(labelled.getLabel())
                      : each instanceof CtLoop || (breaks && each instanceof CtAbstractSwitch));
      return new Node.Jump(
          breaks || target.next() == null ? target.after() : target.next(), null, place);
    }
    return Nodes.nothing(place);
  }

  private Lowering.Target target(Predicate<CtElement> test) {
    return lowering.targets().stream()
        .filter(target -> test.test(target.statement()))
        .findFirst()
        .orElseGet(() -> lowering.targets().element());
  }

  private Node loop(CtLoop loop, Place place) {
    Lowering.Target target = lowering.targets().element();
    Supplier<Node> body =
        () -> new Node.Block(target.next(), List.of(optional(loop.getBody(), place)), place);
    Node always = new Node.Constant(true, place);
    if (loop instanceof CtWhile simple) {
      return new Node.Loop(lowering.expression(simple.getLoopingExpression()), body.get(), place);
    } else if (loop instanceof CtDo repeat) {
      Node first = body.get();
      Node leave = new Node.Jump(target.after(), null, place);
      Node test =
          new Node.Branch(
              lowering.expression(repeat.getLoopingExpression()),
              Nodes.nothing(place),
              leave,
              place);
      return new Node.Loop(always, Nodes.sequence(List.of(first, test), place), place);
    } else if (loop instanceof CtFor counted) {
      List<Node> nodes = lowerAll(counted.getForInit());
      Node condition =
          counted.getExpression() == null ? always : lowering.expression(counted.getExpression());
      List<Node> pass = new ArrayList<>(List.of(body.get()));
      pass.addAll(lowerAll(counted.getForUpdate()));
      nodes.add(new Node.Loop(condition, Nodes.sequence(pass, place), place));
      return Nodes.sequence(nodes, place);
    }
    CtForEach each = (CtForEach) loop;
    Variable source = scope.temporary(TypeRef.UNKNOWN, place);
    Node start = new Node.WriteLocal(source, lowering.expression(each.getExpression()), place);
    Variable item = lowering.declare(each.getVariable());
    List<Node> operand = List.of(new Node.ReadLocal(source, place));
    Node next =
        new Node.WriteLocal(
            item, new Node.Operation(Operator.LOAD, operand, item.type(), item.place()), place);
    Node more = new Node.Operation(Operator.HAS_NEXT, operand, TypeRef.BOOLEAN, place);
    return Nodes.sequence(
        List.of(
            start, new Node.Loop(more, Nodes.sequence(List.of(next, body.get()), place), place)),
        place);
  }

  /** Only the project's own resources have a {@code close} with code to follow. */
  private static Node closing(Variable resource) {
    MethodRef close = new MethodRef(resource.type().name(), "close", List.of());
    return new Node.Call(
        new Node.ReadLocal(resource, resource.place()),
        close,
        true,
        List.of(),
        TypeRef.VOID,
        resource.place());
  }

  private Node attempt(CtTry attempt, Place place) {
    List<Node> closings = new ArrayList<>();
    List<Node> nodes = new ArrayList<>();
    if (attempt instanceof CtTryWithResource withResources) {
      for (CtResource<?> resource : withResources.getResources()) {
        if (resource instanceof CtLocalVariable<?> local && !local.isImplicit()) {
          nodes.add(declaration(local, lowering.place(local)));
          if (nodes.get(nodes.size() - 1) instanceof Node.WriteLocal opened) {
            closings.add(0, closing(opened.variable()));
          }
        } else if (resource instanceof CtExpression<?> named) {
          Variable existing = scope.temporary(lowering.typeOf(named), lowering.place(named));
          nodes.add(new Node.WriteLocal(existing, lowering.expression(named), existing.place()));
          closings.add(0, closing(existing));
        }
      }
    }
    List<Node> body = lowerAll(attempt.getBody().getStatements());
    nodes.addAll(
        closings.isEmpty()
            ? body
            : List.of(
                new Node.Try(
                    Nodes.sequence(body, place),
                    List.of(),
                    Nodes.sequence(closings, place),
                    place)));
    List<Node.Handler> handlers = new ArrayList<>();
    for (CtCatch handler : attempt.getCatchers()) {
      handlers.add(
          scope.inBlock(
              () ->
                  new Node.Handler(
                      lowering.declare(handler.getParameter()), lower(handler.getBody()), false)));
    }
    Node cleanup = attempt.getFinalizer() == null ? null : lower(attempt.getFinalizer());
    return new Node.Try(Nodes.sequence(nodes, place), handlers, cleanup, place);
  }
}
