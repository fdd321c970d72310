package dev.sparklint.frontend.jvm.scala;

import dev.sparklint.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Pairs class files with their Scala sources, and says which sources cannot be read that way. */
public final class ClassFolders {
  private static final Pattern PACKAGE =
      Pattern.compile("(?m)^\\s*+package\\s++(?:object\\s++)?([\\w.`]++)");
  private static final Pattern DECLARES =
      Pattern.compile("(?m)^[ \\t]*+(?:[@\\w\\[\\]]++ ++)*?(?:class|trait|object) ++`?\\w");
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/");

  private final Map<String, List<SourceFile>> sourcesByName = new HashMap<>();
  private final Map<SourceFile, List<CompiledClass>> compiled = new LinkedHashMap<>();
  private final Map<SourceFile, FileTime> newest = new HashMap<>();
  private final Map<SourceFile, String> unread = new LinkedHashMap<>();
  private final List<Path> damaged = new ArrayList<>();
  private final Set<SourceFile> usingSpark = new HashSet<>();
  private final Set<String> seen = new HashSet<>();

  /**
   * @param justCompiled whether the build has just run the compiler. It leaves a class file alone
   *     when a source was only touched, so their times then say nothing
   */
  public ClassFolders(List<SourceFile> sources, List<Path> folders, boolean justCompiled) {
    for (SourceFile source : sources) {
      sourcesByName
          .computeIfAbsent(source.path().getFileName().toString(), key -> new ArrayList<>())
          .add(source);
      if (source.text().contains("org.apache.spark")) {
        usingSpark.add(source);
      }
    }
    try {
      for (Path folder : folders) {
        try (Stream<Path> tree = Files.walk(folder.toRealPath())) {
          for (Path file :
              tree.filter(each -> each.toString().endsWith(".class")).sorted().toList()) {
            read(file);
          }
        }
      }
      for (SourceFile source : sources) {
        checkFreshness(source, justCompiled);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Sources whose classes are missing, stale or of another Scala version, with the cause. */
  public Map<SourceFile, String> unread() {
    return unread;
  }

  /** Whether the source or its classes name Spark. */
  public boolean usesSpark(SourceFile source) {
    return usingSpark.contains(source);
  }

  /** Class files that cannot be read, and so may hide code of any source. */
  public List<Path> damaged() {
    return damaged;
  }

  List<CompiledClass> classes() {
    return compiled.entrySet().stream()
        .filter(each -> !unread.containsKey(each.getKey()))
        .flatMap(each -> each.getValue().stream())
        .toList();
  }

  private void read(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    ClassNode node = new ClassNode();
    try {
      new ClassReader(bytes).accept(node, ClassReader.SKIP_FRAMES);
    } catch (RuntimeException e) {
      damaged.add(file);
      return;
    }
    String sourceName = Objects.requireNonNullElse(node.sourceFile, "");

    SourceFile source = sourceOf(node, sourceName);
    if (source == null || !seen.add(node.name)) {
      return;
    }
    compiled.computeIfAbsent(source, key -> new ArrayList<>()).add(new CompiledClass(node, source));
    newest.merge(
        source, Files.getLastModifiedTime(file), BinaryOperator.maxBy(FileTime::compareTo));
    if (new String(bytes, StandardCharsets.ISO_8859_1).contains("org/apache/spark/")) {
      usingSpark.add(source);
    }
    if (node.attrs != null && node.attrs.stream().anyMatch(each -> each.type.equals("TASTY"))) {
      unread.put(source, "it is compiled by Scala 3, and only 2.12 and 2.13 are supported");
    } else if ((node.version & 0xFFFF) < Opcodes.V1_8) {
      unread.put(
          source, "it is compiled by Scala 2.11 or older, and only 2.12 and 2.13 are supported");
    }
  }

  /** A Scala file need not lie in its package's folder, so its package clauses tell. */
  private @Nullable SourceFile sourceOf(ClassNode type, String sourceName) {
    String name = type.name.replace('/', '.');
    String topLevel = name.substring(name.lastIndexOf('.') + 1).split("\\$", -1)[0];
    return sourcesByName.getOrDefault(sourceName, List.of()).stream()
        .filter(source -> sharedPackage(source, name) >= 0)
        .max(
            Comparator.comparingInt((SourceFile source) -> sharedPackage(source, name))
                .thenComparing(source -> source.text().contains(topLevel))
                .thenComparing(source -> -PACKAGE.matcher(source.text()).results().count()))
        .orElse(null);
  }

  /** How much of the class's package the file's clauses spell out; -1 if they name another. */
  private static int sharedPackage(SourceFile source, String className) {
    String prefix = "";
    Matcher clause = PACKAGE.matcher(source.text());
    boolean any = false;
    while (clause.find()) {
      any = true;
      String longer = prefix + clause.group(1).replace("`", "") + ".";
      prefix = className.startsWith(longer) ? longer : prefix;
    }
    return prefix.isEmpty() && any && className.contains(".") ? -1 : prefix.length();
  }

  private void checkFreshness(SourceFile source, boolean justCompiled) throws IOException {
    FileTime built = newest.get(source);
    if (built == null && DECLARES.matcher(COMMENT.matcher(source.text()).replaceAll("")).find()) {
      unread.put(
          source,
          "its class files are missing; compile it first, and name their folder with --classes");
    } else if (built != null
        && !justCompiled
        && Files.exists(source.path())
        && Files.getLastModifiedTime(source.path()).compareTo(built) > 0) {
      unread.putIfAbsent(
          source, "its class files are stale, as it has changed since; compile it again");
    }
  }
}
