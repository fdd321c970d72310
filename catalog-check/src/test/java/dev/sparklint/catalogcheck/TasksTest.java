package dev.sparklint.catalogcheck;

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

/** Tasks that use the real libraries have the findings that they mark, and none for a read. */
class TasksTest {
  private static final List<SourceFile> TASKS = Linted.cases();

  @Test
  void theTasksCompile(@TempDir Path classes) throws IOException {
    Linted.compile(TASKS, Jars.CURRENT, classes);
  }

  @TestFactory
  Stream<DynamicTest> findingsMatchTheMarkers() {
    Outcome outcome = Linted.lint(TASKS, Jars.CURRENT, 17);
    assertThat(outcome.unanalysed()).isEmpty();
    return TASKS.stream()
        .map(
            file ->
                dynamicTest(
                    file.path().getFileName().toString(),
                    () ->
                        assertThat(Linted.found(outcome, file))
                            .as("%s", file.path())
                            .containsExactlyInAnyOrderElementsOf(Linted.marked(file))));
  }
}
