package dev.sparklint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.findings.Finding;
import dev.sparklint.input.SourceText;
import dev.sparklint.source.Step;
import dev.sparklint.testing.Linted;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A finding in Python speaks Python. */
class PythonWordingTest {
  private static final Pattern JVM_WORDS =
      Pattern.compile(
          "(?i:serializ|kryo)|JVM|\\bstatic\\b|transient|Dataset|\\bfield \\w+ \\(|this \\(|needs this|hashCode"
              + "|hasNext|forEach|reduceGroups|floorMod|setIfMissing|CompletionListener|__open"
              + "|(always|key|is|as|gets) null");

  private static final List<Finding> FINDINGS =
      Linted.lint(
              Stream.of("closures", "effects", "keys", "labels", "tariffs")
                  .map(name -> Path.of("src/test/resources/python-wording", name + ".py"))
                  .map(path -> SourceText.read(path, StandardCharsets.UTF_8).file())
                  .toList(),
              List.of(),
              17)
          .findings();

  private static String textOf(Finding finding) {
    return Stream.concat(
            Stream.of(finding.message(), finding.consequence(), finding.advice()),
            Stream.concat(Stream.ofNullable(finding.cause()), finding.path().stream())
                .map(Step::text))
        .collect(Collectors.joining("\n"));
  }

  @Test
  void noFindingHasWordsOfTheJvm() {
    assertThat(FINDINGS)
        .isNotEmpty()
        .allSatisfy(finding -> assertThat(textOf(finding)).doesNotContainPattern(JVM_WORDS));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          captured-receiver | self (Meter)
          captured-receiver | travels with all its methods
          captured-value | PicklingError
          captured-value | guarded() captures lock
          captured-value | move the cached function
          driver-api-in-task | call builtins.round()
          driver-api-in-task | apply upper() to the column
          driver-api-in-task | IntegerType()
          driver-api-in-task | join the two datasets
          transient-read | __setstate__()
          unserializable-data | has to pickle
          external-effect-in-transformation | double it within one action
          accumulator-read-in-task | throws in the task
          lost-update | imports the module for itself, in local mode too
          broadcast-mutation | never see the change, in local mode too
          discarded-transformation | the result of fillna()
          resource-per-record | mapInPandas()
          closed-before-use | the action throws
          iterator-consumed-twice | list()
          unflushed-writer | if the worker ends
          copied-random-state | as random.random()
          constant-key | is always None
          unstable-key-hash | frozen dataclass
          driver-initialized-static | os.environ
          driver-initialized-static | imports the module afresh
          hardcoded-master | PySpark runs locally by itself
          """)
  void aRuleSaysWhatHoldsInPySpark(String rule, String words) {
    assertThat(FINDINGS)
        .filteredOn(finding -> finding.rule().equals(rule))
        .map(PythonWordingTest::textOf)
        .anyMatch(text -> text.contains(words));
  }
}
