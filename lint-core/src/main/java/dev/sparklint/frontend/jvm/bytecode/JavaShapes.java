package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.frontend.AnnotationNames;
import dev.sparklint.ir.Body;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Gives the members that javac adds or changes the form that they have when read from source. */
final class JavaShapes {
  static final String ENUM_VALUES = "$VALUES";
  private static final String OUTER = "this$0";

  private JavaShapes() {}

  /** javac numbers the outer instance's field by the depth of nesting. */
  static String fieldName(String compiled) {
    return compiled.startsWith("this$") ? OUTER : compiled;
  }

  static boolean isHidden(FieldNode field) {
    return field.name.equals(ENUM_VALUES) || field.name.equals(JavaPatterns.ASSERTIONS_OFF);
  }

  static boolean isWritten(CompiledClass type, MethodNode method) {
    boolean ofEveryEnum =
        (type.node.access & Opcodes.ACC_ENUM) != 0
            && (method.access & Opcodes.ACC_STATIC) != 0
            && (method.name + method.desc)
                .matches("(\\$?values\\(|valueOf\\(Ljava/lang/String;)\\).*");
    boolean ofEveryRecord =
        CompiledClass.onlyStep(method) instanceof InvokeDynamicInsnNode call
            && call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods");
    return !ofEveryEnum
        && !ofEveryRecord
        && (method.access & Opcodes.ACC_BRIDGE) == 0
        && !type.isLambda(method.name)
        && !method.name.equals("$deserializeLambda$");
  }

  static FieldShape field(CompiledClass type, FieldNode field) {
    Set<Trait> traits = Trait.ofFieldAccess(field.access);
    String name = fieldName(field.name);
    if (name.equals(OUTER)) {
      traits.add(Trait.OUTER);
    } else if (name.startsWith("val$")) {
      traits.add(Trait.CAPTURE);
    } else if (field.value != null || hasInitializer(type, field)) {
      traits.add(Trait.INITIALIZED);
    }
    if (areActive(field.visibleAnnotations)) {
      traits.add(Trait.INJECTED);
    }
    Place place = new Locator(type.file, type.member() + "#" + name, type.name + name).line(0);
    return new FieldShape(type.name, name, Signatures.of(field, type.node), traits, place);
  }

  /** An initializer is copied into each constructor that does not start with {@code this(...)}. */
  private static boolean hasInitializer(CompiledClass type, FieldNode field) {
    String builder =
        (field.access & Opcodes.ACC_STATIC) == 0
            ? MethodRef.CONSTRUCTOR
            : MethodRef.STATIC_INITIALIZER;
    return type.node.methods.stream()
        .filter(method -> method.name.equals(builder))
        .flatMap(method -> Stream.of(method.instructions.toArray()))
        .anyMatch(
            each ->
                each instanceof FieldInsnNode write
                    && write.name.equals(field.name)
                    && write.owner.equals(type.node.name)
                    && (write.getOpcode() == Opcodes.PUTFIELD
                        || write.getOpcode() == Opcodes.PUTSTATIC)
                    && !(write.getPrevious() instanceof VarInsnNode));
  }

  static boolean areActive(@Nullable List<AnnotationNode> annotations) {
    return annotations != null
        && annotations.stream()
            .anyMatch(
                each ->
                    AnnotationNames.isActive(
                        TypeRef.simpleName(Type.getType(each.desc).getClassName())));
  }

  /** Source code sets an inner class's outer instance beforehand, and does not pass it. */
  static List<MethodShape> constructorsAsWritten(CompiledClass type, List<MethodShape> compiled) {
    return compiled.stream()
        .filter(
            method ->
                method.name().equals(MethodRef.CONSTRUCTOR)
                    && method.arity() > 0
                    && type.isInnerMember())
        .map(MethodShape::ref)
        .map(
            full ->
                new MethodShape(
                    new MethodRef(
                        type.name,
                        full.name(),
                        full.parameters().subList(1, full.parameters().size())),
                    TypeRef.VOID,
                    EnumSet.of(Trait.PUBLIC),
                    () -> passingOuter(type, full)))
        .toList();
  }

  private static Body passingOuter(CompiledClass type, MethodRef full) {
    Place place = type.place();
    Variable self = new Variable(Variable.THIS, TypeRef.of(type.name), place);
    Node receiver = new Node.ReadLocal(self, place);
    TypeRef outer = TypeRef.of(full.parameters().get(0));
    List<Variable> parameters =
        full.parameters().stream()
            .skip(1)
            .map(each -> new Variable("value", TypeRef.UNKNOWN, place))
            .toList();
    List<Node> arguments =
        new ArrayList<>(List.of(new Node.ReadField(receiver, full.owner(), OUTER, outer, place)));
    parameters.forEach(each -> arguments.add(new Node.ReadLocal(each, place)));
    return new Body(
        "new " + type.display() + "()",
        self,
        parameters,
        new Node.Call(receiver, full, false, arguments, TypeRef.VOID, place));
  }
}
