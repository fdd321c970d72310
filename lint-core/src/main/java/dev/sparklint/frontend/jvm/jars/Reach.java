package dev.sparklint.frontend.jvm.jars;

import dev.sparklint.frontend.jvm.bytecode.CompiledClass;
import dev.sparklint.frontend.jvm.bytecode.MemberIndex;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.SourceFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the methods of the jars that the project may get to: those whose class and name occur in
 * the project or in another such method. Only these are searched for Spark code.
 */
final class Reach {
  private static final Pattern DOTTED = Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_$.]*+");

  private final JarClasses jars;
  private final Map<String, List<String>> bySimpleName;
  private final Set<String> classes = new HashSet<>();
  private final Set<String> called = new HashSet<>();

  /** By name, the methods of reached classes that nothing has called yet. */
  private final Map<String, List<MemberIndex.Code>> waiting = new HashMap<>();

  private final Set<MemberIndex.Code> reached = new LinkedHashSet<>();
  private final Deque<MemberIndex.Code> open = new ArrayDeque<>();

  Reach(JarClasses jars) {
    this.jars = jars;
    this.bySimpleName = jars.names().stream().collect(Collectors.groupingBy(TypeRef::simpleName));
  }

  Set<MemberIndex.Code> from(JarClasses.Project project) {
    called.addAll(List.of(MethodRef.CONSTRUCTOR, MethodRef.STATIC_INITIALIZER));
    project.sources().forEach(this::namedIn);
    project
        .compiled()
        .forEach(
            type -> {
              type.parents().forEach(this::reach);
              type.node.methods.forEach(this::scan);
            });
    while (!open.isEmpty()) {
      MemberIndex.Code code = open.poll();
      scan(code.method());
      // An implementation that a framework picks is created nowhere.
      if ((code.method().access & Opcodes.ACC_ABSTRACT) != 0
          && code.method().desc.contains("org/apache/spark/")) {
        reachBelow(code.type(), new HashSet<>());
      }
    }
    return reached;
  }

  /** A file names a class by its simple name, and its package in an import or as its own. */
  private void namedIn(SourceFile source) {
    Set<String> words = new LinkedHashSet<>();
    Set<String> packages = new HashSet<>(Set.of(""));
    DOTTED
        .matcher(source.text())
        .results()
        .map(MatchResult::group)
        .distinct()
        .forEach(
            dotted -> {
              int end = 0;
              for (String word : dotted.split("\\.", -1)) {
                words.add(word);
                end += word.length() + 1;
                packages.add(dotted.substring(0, end - 1));
              }
            });
    for (String word : words) {
      call(word);
      for (String name : bySimpleName.getOrDefault(TypeRef.simpleName(word), List.of())) {

        String outer = JarClasses.outermost(name);
        if (packages.contains(name.substring(0, Math.max(0, name.lastIndexOf('.'))))
            && words.contains(TypeRef.simpleName(outer))) {
          reach(name);
        }
      }
    }
  }

  private void reachBelow(CompiledClass type, Set<CompiledClass> seen) {
    if (seen.add(type)) {
      reach(type.name);
      jars.children(type.name).forEach(child -> reachBelow(child, seen));
    }
  }

  private void reach(String name) {
    CompiledClass type = classes.add(name) ? jars.find(name) : null;
    if (type == null) {
      return;
    }
    type.parents().forEach(this::reach);
    for (MethodNode method : type.node.methods) {
      MemberIndex.Code code = new MemberIndex.Code(type, method);
      if (type.isAnonymous() || called.contains(method.name)) {
        enter(code);
      } else {
        waiting.computeIfAbsent(method.name, key -> new ArrayList<>()).add(code);
      }
    }
  }

  private void call(String name) {
    if (called.add(name)) {
      waiting.getOrDefault(name, List.of()).forEach(this::enter);
    }
  }

  private void enter(MemberIndex.Code code) {
    if (reached.add(code)) {
      open.add(code);
    }
  }

  private void scan(MethodNode method) {
    for (AbstractInsnNode each : method.instructions) {
      if (each instanceof MethodInsnNode call) {
        use(call.owner, call.name);
      } else if (each instanceof FieldInsnNode field) {
        reach(field.owner.replace('/', '.'));
      } else if (each instanceof InvokeDynamicInsnNode dynamic) {
        Stream.of(dynamic.bsmArgs)
            .filter(Handle.class::isInstance)
            .map(Handle.class::cast)
            .forEach(target -> use(target.getOwner(), target.getName()));
      }
    }
  }

  private void use(String owner, String method) {
    reach(owner.replace('/', '.'));
    call(method);
  }
}
