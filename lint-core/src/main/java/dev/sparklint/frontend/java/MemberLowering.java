package dev.sparklint.frontend.java;

import dev.sparklint.ir.Body;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ConstructorDeclaration;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import spoon.reflect.code.CtBlock;
import spoon.reflect.declaration.CtAnonymousExecutable;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.declaration.CtField;

/** Lowers one member of a class, together with the local classes inside it. */
final class MemberLowering {
  private final SpoonTrees.Tree tree;
  private final SourceClasses classes;
  private final List<ClassShape> localClasses = new ArrayList<>();

  MemberLowering(SpoonTrees.Tree tree, SourceClasses classes) {
    this.tree = tree;
    this.classes = classes;
  }

  SpoonTrees.Tree tree() {
    return tree;
  }

  SourceClasses classes() {
    return classes;
  }

  List<ClassShape> localClasses() {
    return localClasses;
  }

  /** A local class is lowered at once, because its bodies decide what it captures. */
  void lowerLocalClass(ClassContext type) {
    classes.register(type);
    for (TypeDeclaration member : Bindings.listOf(type.declaration().memberTypes)) {
      if (member.binding != null) {
        lowerLocalClass(new ClassContext(type.file(), member, type));
      }
    }
    Map<MethodRef, Body> bodies = new HashMap<>();
    for (MemberCode code : MemberCode.of(type)) {
      if (code.exists()) {
        bodies.put(code.ref(), lower(type, code));
      }
    }
    localClasses.add(classes.define(type, code -> () -> bodies.get(code.ref())));
  }

  Body lower(ClassContext type, MemberCode code) {
    ASTNode anchor = code.parts().isEmpty() ? type.declaration() : code.parts().get(0);
    Place place = type.place(anchor, code.name());
    CodeScope scope = CodeScope.ofMethod(type, code.isStatic(), place);
    Lowering lowering = new Lowering(this, scope);
    List<Variable> parameters = new ArrayList<>();
    List<Node> nodes = new ArrayList<>();
    switch (code.kind()) {
      case WRITTEN -> written((AbstractMethodDeclaration) anchor, lowering, parameters, nodes);
      case INITIALIZER ->
          code.parts().forEach(part -> nodes.add(initializer((FieldDeclaration) part, lowering)));
      case DEFAULT_CONSTRUCTOR -> {
        code.ref()
            .parameters()
            .forEach(each -> parameters.add(scope.temporary(TypeRef.of(each), place)));
        nodes.add(
            new CreationLowering(lowering)
                .defaultSuperCall((ConstructorDeclaration) anchor, parameters, place));
      }
      case RECORD_CONSTRUCTOR -> {
        parameters.addAll(declareComponents(scope));
        nodes.addAll(assignComponents(scope, parameters, place));
      }
      case RECORD_ACCESSOR -> {
        Node field =
            new Node.ReadField(
                scope.self(place), type.name(), code.ref().name(), code.returnType(), place);
        nodes.add(new Node.Jump(scope.exit(), field, place));
      }
    }
    List<Node> guarded =
        code.traits().contains(Trait.SYNCHRONIZED)
            ? List.of(
                new Node.Synchronized(Nodes.nothing(place), Nodes.sequence(nodes, place), place))
            : nodes;
    return scope.body(display(type, code.ref()), parameters, guarded, place);
  }

  private static String display(ClassContext type, MethodRef method) {
    return switch (method.name()) {
      case MethodRef.CONSTRUCTOR -> "new " + type.display() + "()";
      case MethodRef.FIELD_INITIALIZER, MethodRef.STATIC_INITIALIZER ->
          "initializer of " + type.display();
      default -> type.display() + "." + method.name() + "()";
    };
  }

  private void written(
      AbstractMethodDeclaration method,
      Lowering lowering,
      List<Variable> parameters,
      List<Node> nodes) {
    CodeScope scope = lowering.scope();
    boolean compact = method.isCompactConstructor();
    if (compact) {
      parameters.addAll(declareComponents(scope));
    } else {
      Bindings.listOf(method.arguments)
          .forEach(argument -> parameters.add(lowering.declare(argument)));
    }
    Place place = lowering.place(method);
    if (!method.isNative() && tree.elementOf(method) instanceof CtBlock<?> body) {
      nodes.add(new StatementLowering(lowering).lower(body));
    } else {
      nodes.add(new Node.Jump(scope.exit(), Nodes.unknown(TypeRef.UNKNOWN, place), place));
    }
    if (compact) {
      nodes.addAll(assignComponents(scope, parameters, place));
    }
  }

  private Node initializer(FieldDeclaration field, Lowering lowering) {
    CodeScope scope = lowering.scope();
    CtElement element = tree.elementOf(field);
    Place place = lowering.place(field);
    if (element instanceof CtAnonymousExecutable block && block.getBody() != null) {
      return new StatementLowering(lowering).lower(block.getBody());
    } else if (element instanceof CtField<?> declared && declared.getDefaultExpression() != null) {
      return new Node.WriteField(
          field.isStatic() ? null : scope.self(place),
          scope.owner().name(),
          new String(field.name),
          lowering.expression(declared.getDefaultExpression()),
          place);
    }
    return Nodes.nothing(place);
  }

  private static List<Variable> declareComponents(CodeScope scope) {
    return MemberCode.components(scope.owner()).stream()
        .map(
            each ->
                scope.declare(
                    new String(each.name),
                    MemberCode.typeOf(each),
                    scope.owner().place(each, MethodRef.CONSTRUCTOR)))
        .toList();
  }

  private static List<Node> assignComponents(
      CodeScope scope, List<Variable> components, Place place) {
    return components.stream()
        .<Node>map(
            each ->
                new Node.WriteField(
                    scope.self(place),
                    scope.owner().name(),
                    each.name(),
                    scope.read(each, place),
                    place))
        .toList();
  }
}
