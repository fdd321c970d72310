package dev.sparklint.frontend.jvm.jars;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.engine.Engine;
import dev.sparklint.engine.Inputs;
import dev.sparklint.engine.Options;
import dev.sparklint.engine.Outcome;
import dev.sparklint.findings.Finding;
import dev.sparklint.input.SqlFiles;
import dev.sparklint.ir.ClassPath;
import dev.sparklint.source.SourceFile;
import dev.sparklint.testing.Jars;
import dev.sparklint.testing.Linted;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Calls every method of the cases, once with their sources as context and once with their jar, and
 * holds the findings of the two against each other.
 */
class AgainstSourcesTest {
  private static final List<SourceFile> CASES = Linted.cases();

  @ParameterizedTest
  @ValueSource(strings = {"-g", "-g:none"})
  void aJarGivesWhatItsSourcesGive(String debug, @TempDir Path folder) throws Exception {
    Path jar = Jars.of(folder.resolve("cases.jar"), CASES, debug);
    List<Path> classpath = Stream.concat(Stream.of(jar), Linted.LIBRARIES.stream()).toList();
    List<SourceFile> callers = callersOf(jar, classpath);
    Set<String> expected = found(callers, CASES, Linted.LIBRARIES, List.of());
    Set<String> actual = found(callers, List.of(), classpath, List.of(jar));

    assertThat(expected).hasSizeGreaterThan(300);
    assertThat(actual).containsExactlyInAnyOrderElementsOf(expected);
  }

  /**
   * Each finding by its case, level and rule. Of several calls that lead to one, any may get it.
   */
  private static Set<String> found(
      List<SourceFile> callers,
      List<SourceFile> context,
      List<Path> classpath,
      List<Path> followed) {
    Outcome outcome =
        Engine.analyse(
            new Inputs(
                callers,
                Set.of(),
                context,
                Set.of(),
                classpath,
                followed,
                null,
                17,
                Options.DEFAULTS,
                false,
                SqlFiles.NONE));
    assertThat(outcome.unanalysed()).isEmpty();
    Set<String> found = new TreeSet<>();
    for (Finding finding : outcome.findings()) {
      String line = finding.place().file().line(finding.place().line());
      String kind = line.replaceFirst(".*// ", "") + " " + finding.level() + " " + finding.rule();
      found.add(kind + " " + found.stream().filter(each -> each.startsWith(kind + " ")).count());
    }
    return found;
  }

  private static List<SourceFile> callersOf(Path jar, List<Path> classpath) throws Exception {
    List<SourceFile> callers = new ArrayList<>();
    try (ClassPath classes = new ClassPath(classpath, null);
        URLClassLoader loader =
            new URLClassLoader(
                new URL[] {jar.toUri().toURL()}, AgainstSourcesTest.class.getClassLoader())) {
      for (String name : Jars.classesIn(jar, classes)) {
        Class<?> type = loader.loadClass(name);
        if (isVisible(type)) {
          callers.add(callerOf(type, "Caller" + callers.size()));
        }
      }
    }
    return callers;
  }

  private static SourceFile callerOf(Class<?> type, String name) {
    StringBuilder text =
        new StringBuilder(
            type.getPackageName().isEmpty() ? "" : "package " + type.getPackageName() + ";\n");
    text.append("class " + name + " {\n");
    List<Method> methods =
        Stream.of(type.getDeclaredMethods())
            .filter(method -> !method.isSynthetic() && !Modifier.isPrivate(method.getModifiers()))
            .filter(
                method ->
                    Stream.of(method.getParameterTypes()).allMatch(AgainstSourcesTest::isVisible))
            .sorted(Comparator.comparing(Method::toString))
            .toList();
    for (Method method : methods) {
      List<String> parameters = new ArrayList<>(List.of(type.getCanonicalName() + " self"));
      List<String> arguments = new ArrayList<>();
      for (int i = 0; i < method.getParameterCount(); i++) {
        String generic = method.getGenericParameterTypes()[i].getTypeName().replace('$', '.');
        boolean hasVariable = Pattern.compile("\\b[A-Z]\\b").matcher(generic).find();
        parameters.add(
            (hasVariable ? method.getParameterTypes()[i].getCanonicalName() : generic) + " p" + i);
        arguments.add("p" + i);
      }
      boolean returns = method.getReturnType() != void.class;
      text.append(
          "  static %s call%d(%s) throws Throwable { %s%s.%s(%s); } // %s\n"
              .formatted(
                  returns ? "Object" : "void",
                  methods.indexOf(method),
                  String.join(", ", parameters),
                  returns ? "return " : "",
                  Modifier.isStatic(method.getModifiers()) ? type.getCanonicalName() : "self",
                  method.getName(),
                  String.join(", ", arguments),
                  JarClasses.outermost(type.getName())));
    }
    return new SourceFile(Path.of(name + ".java"), text + "}\n");
  }

  private static boolean isVisible(Class<?> type) {
    return type.getCanonicalName() != null
        && !Modifier.isPrivate(type.getModifiers())
        && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
  }
}
