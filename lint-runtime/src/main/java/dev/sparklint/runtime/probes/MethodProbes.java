package dev.sparklint.runtime.probes;

import dev.sparklint.runtime.events.Frame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Adds the probes of one method. None of them branches, so its stack map stays valid. */
final class MethodProbes {
  static final String AGENT = "dev/sparklint/runtime/agent/";

  private static final String OBJECT = "java/lang/Object";
  private static final List<String> BOXES =
      List.of(
          "Void", "Boolean", "Character", "Byte", "Short", "Integer", "Float", "Long", "Double");

  private final ClassNode type;
  private final MethodNode method;
  private final List<Watch> watches;
  private final List<Point> points;
  private final Map<List<Object>, Point> own = new HashMap<>();

  MethodProbes(ClassNode type, MethodNode method, List<Watch> watches, List<Point> points) {
    this.type = type;
    this.method = method;
    this.watches = watches;
    this.points = points;
  }

  /** {@code captures} is how many of its first parameters are the same for each record. */
  void add(int captures) {
    AbstractInsnNode[] steps = method.instructions.toArray();
    boolean watched =
        Stream.of(steps)
            .anyMatch(
                step -> step instanceof LineNumberNode number && !watchesOn(number.line).isEmpty());
    int line = 0;
    boolean startsLine = false;
    for (AbstractInsnNode step : steps) {
      if (step instanceof LineNumberNode number) {
        line = number.line;
        startsLine = true;
      } else if (step.getOpcode() >= 0) {
        if (startsLine) {
          InsnList probe =
              call(watchesOn(line).isEmpty() ? "ran" : "count", Point.Kind.LINE, line, "");
          // The stack map knows an object under construction by the offset of its NEW.
          if (step.getOpcode() == Opcodes.NEW) {
            method.instructions.insert(step, probe);
          } else {
            method.instructions.insertBefore(step, probe);
          }
        }
        startsLine = false;
        if (watched) {
          watch(step, line);
        }
      }
    }
    if (watched) {
      method.instructions.insert(inputs(captures));
    }
  }

  private void watch(AbstractInsnNode step, int line) {
    if (step instanceof MethodInsnNode call) {
      String name = call.name.equals("<init>") ? call.owner.replaceFirst(".*[/$]", "") : call.name;
      Type result = Type.getReturnType(call.desc);
      if (call.name.equals("next")
          && call.owner.endsWith("Iterator")
          && result.getSort() == Type.OBJECT) {
        method.instructions.insert(step, see(result, Point.Kind.INPUT, 0, ""));
      } else if (isNamed(name, line)) {
        method.instructions.insertBefore(step, call("count", Point.Kind.USE, line, name));
        if (isDropped(call) && result.getClassName().startsWith("org.apache.spark.")) {
          method.instructions.insert(step, call("count", Point.Kind.DROP, line, name));
        } else if (result.getSort() != Type.VOID) {
          method.instructions.insert(step, see(result, Point.Kind.RESULT, line, name));
        }
      }
    } else if (step instanceof FieldInsnNode field && isNamed(field.name, line)) {
      boolean reads =
          field.getOpcode() == Opcodes.GETSTATIC || field.getOpcode() == Opcodes.GETFIELD;
      method.instructions.insert(
          step,
          reads
              ? see(Type.getType(field.desc), Point.Kind.FIELD, line, field.name)
              : call("count", Point.Kind.USE, line, field.name));
    }
  }

  private static boolean isDropped(MethodInsnNode call) {
    AbstractInsnNode next = call.getNext();
    while (next != null && next.getOpcode() < 0) {
      next = next.getNext();
    }
    return next != null && next.getOpcode() == Opcodes.POP;
  }

  private InsnList inputs(int captures) {
    Type[] parameters = Type.getArgumentTypes(method.desc);
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(Math.max(0, parameters.length - captures)));
    code.add(new TypeInsnNode(Opcodes.ANEWARRAY, OBJECT));
    int slot = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
    for (int i = 0; i < parameters.length; slot += parameters[i++].getSize()) {
      if (i >= captures) {
        code.add(new InsnNode(Opcodes.DUP));
        code.add(new LdcInsnNode(i - captures));
        code.add(new VarInsnNode(parameters[i].getOpcode(Opcodes.ILOAD), slot));
        box(parameters[i], code);
        code.add(new InsnNode(Opcodes.AASTORE));
      }
    }
    code.add(call("see", Point.Kind.INPUT, 0, ""));
    return code;
  }

  /** Hands the probe a copy of the value on the stack. */
  private InsnList see(Type value, Point.Kind kind, int line, String name) {
    InsnList code = new InsnList();
    code.add(new InsnNode(value.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP));
    box(value, code);
    code.add(call("see", kind, line, name));
    return code;
  }

  private static void box(Type value, InsnList code) {
    if (value.getSort() < BOXES.size()) {
      String box = "java/lang/" + BOXES.get(value.getSort());
      code.add(
          new MethodInsnNode(
              Opcodes.INVOKESTATIC,
              box,
              "valueOf",
              "(" + value.getDescriptor() + ")L" + box + ";"));
    }
  }

  private InsnList call(String probe, Point.Kind kind, int line, String name) {
    Point point = own.get(List.of(kind, line, name));
    if (point == null) {
      Frame frame =
          new Frame(type.name.replace('/', '.') + "." + method.name, type.sourceFile, line);
      point = new Point(points.size(), kind, frame, frame.method() + method.desc, name);
      points.add(point);
      own.put(List.of(kind, line, name), point);
    }
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(point.id()));
    code.add(
        new MethodInsnNode(
            Opcodes.INVOKESTATIC,
            AGENT + "Probe",
            probe,
            probe.equals("see") ? "(L" + OBJECT + ";I)V" : "(I)V"));
    return code;
  }

  private boolean isNamed(String name, int line) {
    return watchesOn(line).stream().anyMatch(watch -> watch.names().contains(name));
  }

  private List<Watch> watchesOn(int line) {
    return watches.stream()
        .filter(watch -> watch.lines().line() <= line && line <= watch.lines().endLine())
        .toList();
  }
}
