package dev.sparklint.runtime.probes;

import dev.sparklint.runtime.agent.Probe;
import dev.sparklint.runtime.events.Frame;
import dev.sparklint.runtime.process.ClassFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Adds probes to the classes of the project's sources. It adds no member, so serial ids stay as
 * they are.
 */
public final class Instrumenter {
  private final Map<String, List<Path>> sourcesByName;
  private final List<Watch> watches;
  private final List<Point> points = new ArrayList<>();
  private final List<String> classes = new ArrayList<>();

  public Instrumenter(List<Path> sources, List<Watch> watches) {
    this.sourcesByName =
        sources.stream().collect(Collectors.groupingBy(file -> String.valueOf(file.getFileName())));
    this.watches = watches;
  }

  /** Any other class stays as it is, and so does one that would grow past the JVM's limits. */
  public byte[] instrument(byte[] classFile) {
    int before = points.size();
    try {
      ClassNode type = new ClassNode();
      new ClassReader(classFile).accept(type, 0);
      String name = type.name.replace('/', '.');
      Frame inClass = new Frame(name + ".any", String.valueOf(type.sourceFile), 0);
      if (sourcesByName.getOrDefault(inClass.file(), List.of()).stream().noneMatch(inClass::isIn)) {
        return classFile;
      }
      classes.add(name);
      List<Watch> own =
          watches.stream().filter(watch -> inClass.isIn(watch.lines().file())).toList();
      Map<String, Integer> captures = capturesIn(type);
      for (MethodNode method : type.methods) {
        new MethodProbes(type, method, own, points).add(captures.getOrDefault(method.name, 0));
      }
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      type.accept(writer);
      return writer.toByteArray();
    } catch (MethodTooLargeException | ClassTooLargeException | IllegalArgumentException unfit) {
      points.subList(before, points.size()).clear();
      return classFile;
    }
  }

  public List<Point> points() {
    return List.copyOf(points);
  }

  /**
   * Writes the probes' own classes, and has them report to the folder. Call when all is
   * instrumented.
   */
  public void writeAgent(Path classesFolder, Path reports) throws IOException {
    for (String name : List.of("Probe", "Series", "Fingerprints")) {
      ClassFiles.copy(MethodProbes.AGENT.replace('/', '.') + name, classesFolder);
    }
    Files.write(
        classesFolder.resolve(Probe.SETUP),
        Stream.concat(
                Stream.of(reports.toString(), String.valueOf(points.size())), classes.stream())
            .toList());
  }

  /** By the name of a lambda's method, how many of its parameters are captured values. */
  private static Map<String, Integer> capturesIn(ClassNode type) {
    Map<String, Integer> captures = new HashMap<>();
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode step : method.instructions) {
        if (step instanceof InvokeDynamicInsnNode made
            && made.bsmArgs.length > 1
            && made.bsmArgs[1] instanceof Handle body) {
          int receivers = body.getTag() == Opcodes.H_INVOKESTATIC ? 0 : 1;
          captures.put(
              body.getName().replace("$adapted", ""),
              Math.max(0, Type.getArgumentCount(made.desc) - receivers));
        }
      }
    }
    return captures;
  }
}
