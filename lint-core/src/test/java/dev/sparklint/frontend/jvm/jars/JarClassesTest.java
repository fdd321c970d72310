package dev.sparklint.frontend.jvm.jars;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.engine.Outcome;
import dev.sparklint.frontend.jvm.bytecode.CompiledCode;
import dev.sparklint.ir.ClassPath;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.source.SourceFile;
import dev.sparklint.source.Step;
import dev.sparklint.testing.Jars;
import dev.sparklint.testing.Linted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarClassesTest {
  /** An array literal that assigns a variable which it holds is not lowered. */
  private static final String UNREADABLE = "int x = id.length(); int[] both = {x, x++};";

  @TempDir Path folder;

  private Path jar(String... texts) throws IOException {
    return Jars.of(folder.resolve("common.jar"), Stream.of(texts).map(Linted::source).toList());
  }

  private static Outcome assertAsMarked(Path jar, String text) {
    SourceFile job = Linted.source("import org.apache.spark.api.java.*;\n" + text);
    Outcome outcome = Linted.lintFollowing(List.of(job), List.of(jar));
    assertThat(Linted.unknownLines(outcome, job)).isEqualTo(Linted.markedUnknown(job));
    assertThat(Linted.found(outcome, job)).isEqualTo(Linted.marked(job));
    assertThat(outcome.unanalysed()).isEmpty();
    return outcome;
  }

  @Test
  void aMethodThatCannotBeLoweredIsCountedWhereverItIsCalled() throws IOException {
    Path jar =
        jar(
            """
            import org.apache.spark.api.java.*;
            public class Odd {
              public static int near(String id) { %1$s return x; }
              public static int far(String id) { return id.isEmpty() ? 0 : next(id); }
              static int next(String id) { return id.isBlank() ? 0 : near(id); }
              public static int fine(String id) { return id.length(); }
              public static void ship(JavaRDD<String> ids, String id) { %1$s ids.foreach(each -> {}); }
              public static void pass(JavaRDD<String> ids, String id) { %1$s each(ids); }
              static void each(JavaRDD<String> ids) { ids.foreach(each -> {}); }
            }
            """
                .formatted(UNREADABLE));

    Outcome outcome =
        assertAsMarked(
            jar,
            """
            class Job {
              static void near(JavaRDD<String> ids) { ids.foreach(id -> Odd.near(id)); } // unknown
              static void far(JavaRDD<String> ids) { ids.foreach(id -> Odd.far(id)); } // unknown
              static void fine(JavaRDD<String> ids) { ids.foreach(id -> Odd.fine(id)); }
              static void onDriver(JavaRDD<String> ids) { Odd.ship(ids, "a"); } // unknown
              static void onTheWay(JavaRDD<String> ids) { Odd.pass(ids, "a"); } // unknown
            }
            """);

    assertThat(outcome.unknowns())
        .allMatch(step -> step.text().contains("its code could not be read"));
  }

  @Test
  void theCodeOfAnotherCompilerIsUnknown() throws IOException {
    Path jar =
        jar(
            "package kotlin; import java.lang.annotation.*; @Retention(RetentionPolicy.RUNTIME) public @interface Metadata {}",
            "@kotlin.Metadata public class OddKt { public static int size(String id) { return 1; } }");

    assertAsMarked(
        jar,
        """
        class Job {
          static void run(JavaRDD<String> ids) { ids.foreach(id -> OddKt.size(id)); } // unknown
        }
        """);
  }

  @Test
  void aStaticIsNotTakenForUnsetWhereItsInitializerCannotBeLowered() throws IOException {
    Path jar =
        jar(
            "public class Odd { public static String name; static { String id = \"a\"; %s name = id; } }"
                .formatted(UNREADABLE));

    assertAsMarked(
        jar,
        """
        class Job {
          static void run(JavaRDD<String> ids) {
            if (Odd.name == null) return;
            Object bad = new Object();
            ids.foreach(id -> bad.hashCode()); // error: captured-value
          }
        }
        """);
  }

  @Test
  void aDamagedClassIsNamed() throws IOException {
    Path classes = Files.createDirectory(folder.resolve("classes"));
    Files.writeString(classes.resolve("Torn.class"), "not a class");
    Path jar = Jars.pack(folder.resolve("common.jar"), classes, ".");

    Outcome outcome =
        Linted.lintFollowing(
            List.of(Linted.source("class Job { void run() { Torn.go(); } }")), List.of(jar));

    assertThat(outcome.undecided())
        .extracting(Step::text)
        .contains("calls into Torn in common.jar were not followed: its class file cannot be read");
  }

  @Test
  void onlyTheClassesThatTheProjectMayGetToAreRead() throws IOException {
    Path jar =
        jar(
            "package common; public class Used { public static void go() { Below.go(); } public static void other() { Unused.go(); } }",
            "package common; class Below { static void go() {} }",
            "package common; public class Unused { static void go() {} }");
    SourceFile job = Linted.source("import common.*; class Job { void run() { Used.go(); } }");

    try (ClassPath classPath = new ClassPath(List.of(jar), null)) {
      JarClasses classes =
          new JarClasses(
              List.of(jar),
              classPath,
              new JarClasses.Project(List.of(job), List.of(), name -> false),
              name -> false);

      assertThat(classes.read()).containsExactlyInAnyOrder("common.Used", "common.Below");
    }
  }

  @Test
  void everyMethodOfALargeLibraryIsLowered() throws IOException {
    Path jar =
        Linted.LIBRARIES.stream()
            .filter(each -> each.getFileName().toString().startsWith("jackson-databind"))
            .findFirst()
            .orElseThrow();
    try (ClassPath classPath = new ClassPath(List.of(jar), null)) {
      CompiledCode code = Jars.readWhole(jar, classPath, classPath);
      List<MethodShape> methods =
          Jars.classesIn(jar, classPath).stream()
              .map(code::find)
              .filter(Objects::nonNull)
              .flatMap(type -> type.methods().stream())
              .filter(MethodShape::hasCode)
              .toList();

      assertThat(methods).hasSizeGreaterThan(5000).allMatch(method -> method.body() != null);
    }
  }
}
