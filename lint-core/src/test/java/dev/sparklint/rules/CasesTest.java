package dev.sparklint.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.sparklint.engine.Outcome;
import dev.sparklint.source.SourceFile;
import dev.sparklint.testing.Linted;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Each case has the findings and the unknowns that it marks, and no others. */
class CasesTest {
  private static final List<SourceFile> CASES = Linted.cases();

  @Test
  void theCasesCompile(@TempDir Path classes) throws IOException {
    Linted.compile(CASES, classes);
  }

  @TestFactory
  Stream<DynamicTest> findingsMatchTheMarkers() {
    Outcome outcome = Linted.lint(CASES, Linted.LIBRARIES, 17);
    assertThat(outcome.unanalysed()).isEmpty();
    return CASES.stream()
        .map(
            file ->
                dynamicTest(
                    file.path().getFileName().toString(), () -> assertAsMarked(outcome, file)));
  }

  private static void assertAsMarked(Outcome outcome, SourceFile file) {
    assertThat(Linted.found(outcome, file))
        .containsExactlyInAnyOrderElementsOf(Linted.marked(file));
    assertThat(Linted.unknownLines(outcome, file)).isEqualTo(Linted.markedUnknown(file));
  }
}
