package dev.sparklint.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.frontend.jvm.bytecode.CompiledCode;
import dev.sparklint.frontend.jvm.jars.JarClasses;
import dev.sparklint.ir.ClassPath;
import dev.sparklint.source.SourceFile;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;

/** Makes real jars with the JDK's own tools. */
public final class Jars {
  private Jars() {}

  /** Compiles the files against Spark, in a folder beside the jar. */
  public static Path of(Path jar, List<SourceFile> files, String... options) throws IOException {
    Path work = Files.createTempDirectory(Files.createDirectories(jar.getParent()), ".build");
    List<Path> sources = new ArrayList<>();
    for (SourceFile file : files) {
      sources.add(Files.writeString(work.resolve(file.path().getFileName()), file.text()));
    }
    Path classes = Files.createDirectory(work.resolve("classes"));
    javac(sources, Linted.LIBRARIES, classes, options);
    return pack(jar, classes, ".");
  }

  public static void javac(
      List<Path> sources, List<Path> classpath, Path classes, String... options) {
    String path =
        classpath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-nowarn",
                "-encoding",
                "UTF-8",
                "-cp",
                path,
                "-d",
                classes.toString()));
    arguments.addAll(List.of(options));
    sources.forEach(source -> arguments.add(source.toString()));
    run("javac", arguments.toArray(String[]::new));
  }

  /** Packs what lies in a folder below {@code root}. */
  public static Path pack(Path jar, Path root, String folder) {
    run("jar", "cf", jar.toString(), "-C", root.toString(), folder);
    return jar;
  }

  /** The names of a jar's classes. */
  public static List<String> classesIn(Path jar, ClassPath classPath) {
    return classPath
        .filesIn(jar)
        .filter(name -> name.endsWith(".class") && !name.startsWith("META-INF/"))
        .map(name -> name.replaceFirst("\\.class$", "").replace('/', '.'))
        .sorted()
        .toList();
  }

  /** The jar's code, read so far that {@code own} may be closed. */
  public static CompiledCode readWhole(Path jar, ClassPath own, ClassPath libraries) {
    JarClasses classes =
        new JarClasses(
            List.of(jar),
            own,
            new JarClasses.Project(List.of(), List.of(), name -> false),
            name -> false);
    classesIn(jar, own).forEach(classes::find);
    classes.children(Object.class.getName());
    return new CompiledCode(List.of(classes), libraries);
  }

  private static void run(String tool, String... arguments) {
    StringWriter messages = new StringWriter();
    PrintWriter out = new PrintWriter(messages);
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments))
        .as(messages::toString)
        .isZero();
  }
}
