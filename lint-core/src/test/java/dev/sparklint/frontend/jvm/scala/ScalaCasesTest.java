package dev.sparklint.frontend.jvm.scala;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.Checkout;
import dev.sparklint.Result;
import dev.sparklint.SparkLint;
import dev.sparklint.findings.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** A line that ends in {@code // finds: RULE} must have that finding, and no other line any. */
class ScalaCasesTest {
  private static final String MARK = "// finds: ";
  private static final Path FOLDER = Path.of("src/test/resources/scala-cases");
  static final List<String> FILES = Stream.of(FOLDER.toFile().list()).sorted().toList();

  @TempDir static Path root;
  private static Result result;

  @BeforeAll
  static void compileAndCheck() throws IOException {
    Checkout project = new Checkout(root);
    List<Path> sources = new ArrayList<>();
    for (String file : FILES) {
      sources.add(project.write(file, Files.readAllBytes(FOLDER.resolve(file))));
    }
    Path classes = Scalac.compile(sources, root.resolve("classes"));
    List<Path> classpath = Stream.concat(Stream.of(classes), Checkout.SPARK.stream()).toList();
    result = SparkLint.check(project.request().classpath(classpath).build());
  }

  @ParameterizedTest
  @FieldSource("FILES")
  void findsExactlyWhatIsMarked(String file) throws IOException {
    List<String> lines = Files.readAllLines(root.resolve(file));
    List<String> marked = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      int mark = lines.get(i).indexOf(MARK);
      if (mark >= 0) {
        marked.add((i + 1) + " " + lines.get(i).substring(mark + MARK.length()));
      }
    }
    assertThat(
            result.diagnostics().stream()
                .filter(
                    found -> found.location().file().endsWith(file) && found.level() != Level.NOTE)
                .map(found -> found.location().line() + " " + found.rule()))
        .containsExactlyInAnyOrderElementsOf(marked);
  }

  @Test
  void readsEveryFunction() {
    assertThat(result.coverage().unanalysed()).isEmpty();
    assertThat(result.coverage().unknowns()).isEmpty();
  }

  @Test
  void usesNoNameThatTheCompilerMade() {
    assertThat(result.diagnostics().toString())
        .doesNotContain(
            "$anon", "$lzy", "$outer", "MODULE$", "$extension", "$eq", "$$", "$1", "$mc");
  }
}
