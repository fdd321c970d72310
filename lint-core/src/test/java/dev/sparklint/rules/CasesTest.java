package dev.sparklint.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.sparklint.engine.Outcome;
import dev.sparklint.source.SourceFile;
import dev.sparklint.testing.Linted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Small jobs, each with a marker on every line that must be reported. Any other finding fails. */
class CasesTest {
  private static List<SourceFile> cases;

  @BeforeAll
  static void read() throws IOException {
    cases = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases"))) {
      for (Path file : files.sorted().toList()) {
        cases.add(new SourceFile(file, Files.readString(file)));
      }
    }
  }

  @Test
  void theCasesCompile(@TempDir Path classes) throws IOException {
    Linted.compile(cases, classes);
  }

  @TestFactory
  Stream<DynamicTest> findingsMatchTheMarkers() {
    Outcome outcome = Linted.lint(cases, Linted.LIBRARIES, 17);
    assertThat(outcome.unanalysed()).isEmpty();
    assertThat(outcome.unknowns()).isEmpty();
    return cases.stream()
        .map(
            file ->
                dynamicTest(
                    file.path().getFileName().toString(),
                    () ->
                        assertThat(Linted.found(outcome, file))
                            .containsExactlyInAnyOrderElementsOf(Linted.marked(file))));
  }
}
