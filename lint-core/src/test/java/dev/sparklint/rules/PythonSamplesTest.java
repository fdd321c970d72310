package dev.sparklint.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.sparklint.Evidence;
import dev.sparklint.Request;
import dev.sparklint.Result;
import dev.sparklint.SparkLint;
import dev.sparklint.findings.Diagnostic;
import dev.sparklint.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * The Python samples have the findings that they mark, and no others. {@code PySparkIT} shows that
 * those happen.
 */
class PythonSamplesTest {
  private static final Path SAMPLES =
      Path.of("../sample-jobs/src/main/python").toAbsolutePath().normalize();
  private static final Pattern MARKER = Pattern.compile("# (error|warning|note): ([a-z-]+)");

  private record Mark(int line, String level, String rule) {
    static Mark of(Diagnostic found) {
      return new Mark(
          found.location().line(), found.level().name().toLowerCase(Locale.ROOT), found.rule());
    }
  }

  @TestFactory
  Stream<DynamicTest> findingsMatchTheMarkers() throws IOException {
    Result result =
        SparkLint.check(Request.in(SAMPLES).pythonSources(List.of(SAMPLES), false).build());
    assertThat(result.coverage().unanalysed()).isEmpty();
    assertThat(result.coverage().unknowns()).isEmpty();
    assertThat(result.coverage().files()).isEqualTo(samples().size());
    return samples().stream()
        .map(
            file ->
                dynamicTest(
                    SAMPLES.relativize(file).toString(),
                    () ->
                        assertThat(result.diagnostics())
                            .filteredOn(found -> found.location().file().equals(file))
                            .map(Mark::of)
                            .containsExactlyInAnyOrderElementsOf(marksIn(file))));
  }

  @Test
  void aSampleIsMarkedExactlyIfItHasAFix() throws IOException {
    for (Path file : samples()) {
      Path fix = file.resolveSibling(file.getFileName().toString().replace(".py", "_fixed.py"));
      assertThat(marksIn(file)).as("%s", file).hasSize(Files.exists(fix) ? 1 : 0);
    }
  }

  @Test
  void everyRuleThatCoversPythonHasASample() throws IOException {
    List<Mark> marks = new ArrayList<>();
    for (Path file : samples()) {
      marks.addAll(marksIn(file));
    }
    // These read an event log and a classpath.
    Set<String> notOfSources = Set.of(Evidence.RULE, "version-mismatch");
    assertThat(marks)
        .map(Mark::rule)
        .hasSameElementsAs(
            Rules.all(Set.of()).stream()
                .filter(Rule::coversPython)
                .map(Rule::id)
                .filter(id -> !notOfSources.contains(id))
                .toList());
  }

  private static List<Path> samples() throws IOException {
    try (Stream<Path> files = Files.walk(SAMPLES)) {
      return files.filter(file -> file.toString().endsWith(".py")).sorted().toList();
    }
  }

  private static List<Mark> marksIn(Path file) throws IOException {
    SourceFile source = new SourceFile(file, Files.readString(file));
    return MARKER
        .matcher(source.text())
        .results()
        .map(match -> new Mark(source.lineOf(match.start()), match.group(1), match.group(2)))
        .toList();
  }
}
