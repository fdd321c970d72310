package dev.sparklint.frontend.jvm.scala;

import dev.sparklint.source.Place;
import dev.sparklint.source.SourceFile;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A class file and the source that it was compiled from. Identity compares them. */
final class CompiledClass {
  final ClassNode node;
  final SourceFile file;
  final String name;
  private @Nullable Place place;

  CompiledClass(ClassNode node, SourceFile file) {
    this.node = node;
    this.file = file;
    this.name = ScalaNames.className(node.name);
  }

  /** An {@code object} of which each JVM has one. */
  boolean isModule() {
    return field(ScalaNames.MODULE) != null;
  }

  boolean isAnonymous() {
    return ScalaNames.isAnonymous(name);
  }

  boolean isLocal() {
    return node.outerClass != null;
  }

  boolean isPartialFunction() {
    return isAnonymous() && node.superName.startsWith("scala/runtime/AbstractPartialFunction");
  }

  List<String> parents() {
    return Stream.concat(Stream.of(node.superName), node.interfaces.stream())
        .map(ScalaNames::className)
        .toList();
  }

  String display() {
    if (isPartialFunction()) {
      return "partial function";
    } else if (!isAnonymous()) {
      return ScalaNames.simpleName(name);
    }
    return "anonymous "
        + parents().stream()
            .map(ScalaNames::simpleName)
            .filter(parent -> !parent.matches("Object|Serializable"))
            .findFirst()
            .orElse("class");
  }

  /** The start of {@link Place#member}. */
  String member() {
    return name.replaceAll("\\$\\$?anon.*|\\$\\d+|\\$$", "").replace('$', '.');
  }

  Place place() {
    if (place == null) {
      Matcher header =
          Pattern.compile("\\b(?:class|trait|object)\\s+(" + Pattern.quote(display()) + ")\\b")
              .matcher(file.text());
      int first =
          node.methods.stream()
              .mapToInt(CompiledClass::firstLine)
              .filter(line -> line > 0)
              .min()
              .orElse(1);
      Place code = new Locator(file, member()).line(first);
      place = code;
      // Classes of one name may share a file: take the last header before the code.
      for (boolean any = false;
          header.find() && !(any && header.start() > code.end());
          any = true) {
        place = new Place(file, header.start(1), header.end(1), member());
      }
    }
    return place;
  }

  /** 0 if the method has no line numbers. */
  static int firstLine(MethodNode method) {
    int first = 0;
    for (AbstractInsnNode each : method.instructions) {
      if (each instanceof LineNumberNode mark && (first == 0 || mark.line < first)) {
        first = mark.line;
      }
    }
    return first;
  }

  @Nullable FieldNode field(String fieldName) {
    return node.fields.stream()
        .filter(each -> each.name.equals(fieldName))
        .findFirst()
        .orElse(null);
  }

  @Nullable MethodNode method(String methodName, String descriptor) {
    return method(node, methodName, descriptor);
  }

  static @Nullable MethodNode method(ClassNode type, String name, String descriptor) {
    for (MethodNode method : type.methods) {
      if (method.name.equals(name) && method.desc.equals(descriptor)) {
        return method;
      }
    }
    return null;
  }

  /** The method that holds the written code of a lazy val or a specialized method. */
  MethodNode codeOf(MethodNode method) {
    for (MethodNode other : node.methods) {
      if (other != method
          && other.desc.equals(method.desc)
          && (other.name.equals(method.name + ScalaNames.LAZY)
              || (ScalaNames.unspecialized(other.name).equals(method.name)
                  && onlyStep(method) instanceof MethodInsnNode call
                  && call.name.equals(other.name)))) {
        return other;
      }
    }
    return method;
  }

  /** The one instruction of a method that only passes its arguments on and returns the result. */
  static @Nullable AbstractInsnNode onlyStep(MethodNode method) {
    AbstractInsnNode step = null;
    for (AbstractInsnNode each : method.instructions) {
      int opcode = each.getOpcode();
      boolean passing =
          opcode < 0
              || (opcode >= Opcodes.ILOAD && opcode <= Opcodes.ALOAD)
              || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN);
      if (!passing && step != null) {
        return null;
      }
      step = passing ? step : each;
    }
    return step;
  }
}
