package dev.sparklint.frontend.python;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.engine.Outcome;
import dev.sparklint.findings.Finding;
import dev.sparklint.input.SourceText;
import dev.sparklint.source.SourceFile;
import dev.sparklint.testing.Linted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParserTest {
  private static final String NOTEBOOK = "# Databricks notebook source\n";
  private static final String HAZARD = "def run(spark):\n    spark.table('t').distinct()\n";

  private static Outcome lint(String code) {
    return Linted.lint(List.of(SourceText.of(Path.of("/job.py"), code).file()), List.of(), 17);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "type Pair[T = int, *Ts, **P] = tuple[T, T]",
        "def first[T: (int, str)](a, /, b=1, *c: int, d, **e) -> T: ...",
        "match x:\n    case {'a': [1, *rest], **more} | Point(x=0) as p if p: pass\n    case _: pass",
        "match = case = type = 1",
        "try:\n    pass\nexcept* (A, B) as group:\n    pass",
        "async def f():\n    async with (a as b, c as d,):\n        return [await y async for y in z]",
        "s = f'{x!r:>{width}} {'a' + f'{y=}'} {{}}' + rb'\\''[:0].decode() if 0 else 1",
        "if (n := 1_0.5e-3j) > 0x1F: x = (1 +\n2); del x",
        "x = 1 + \\\n  2\n\f",
        "größe = [*a.b(), *c][1:, ::2]",
        "@a.b[0](1)\nclass C(D, metaclass=E): x: int = lambda *a, k=1: (yield)",
      })
  void theCodeAfterIsStillRead(String code) {
    Outcome outcome = lint(code + "\n" + HAZARD);

    assertThat(outcome.unanalysed()).isEmpty();
    assertThat(outcome.findings()).map(Finding::rule).containsExactly("discarded-transformation");
  }

  @ParameterizedTest
  @ValueSource(strings = {"x = (1,", "x = 'open", "def f(:", "if x:\n    a\n  b", "x = [1, , 2]"})
  void aSyntaxErrorIsNamedWithItsLine(String code) {
    assertThat(lint(HAZARD + code).unanalysed())
        .singleElement()
        .satisfies(
            failed ->
                assertThat(failed.cause()).matches("it does not parse as Python: .* at line \\d"));
  }

  @Test
  void aMagicMayGoOnAfterABackslash() {
    assertThat(lint(NOTEBOOK + "%pip install a \\\n  b\n" + HAZARD).findings()).hasSize(1);
  }

  @Test
  @Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void damagedCodeIsReadOrRefused() throws IOException {
    List<Path> cases = PythonCasesTest.cases();
    List<String> signs =
        List.of(
            "\\\n",
            "\n",
            "\n ",
            "%",
            "!",
            "f'{",
            "'",
            "\"\"\"",
            "(",
            ")",
            "[",
            "{",
            "}",
            ":",
            ",",
            "*",
            "**",
            "=",
            "#",
            "@",
            ".",
            " lambda ",
            " yield ",
            " not ",
            " for a in b ",
            "");
    Random random = new Random(Long.getLong("seed", 0));
    List<SourceFile> files = new ArrayList<>();
    for (int i = 0; i < Integer.getInteger("oracle.count", 1_000); i++) {
      StringBuilder code = new StringBuilder(Files.readString(cases.get(i % cases.size())));
      int at = random.nextInt(code.length());
      code.replace(at, at + random.nextInt(4), signs.get(random.nextInt(signs.size())));
      files.add(
          SourceText.of(Path.of("/job" + i + ".py"), (random.nextBoolean() ? NOTEBOOK : "") + code)
              .file());
    }
    Outcome outcome = Linted.lint(files, List.of(), 17);

    assertThat(outcome.findings()).isNotEmpty();
    assertThat(outcome.unanalysed())
        .isNotEmpty()
        .allSatisfy(failed -> assertThat(failed.cause()).startsWith("it does not parse"));
  }

  @Test
  void endlessNestingIsRefused() {
    assertThat(lint(HAZARD + "x = " + "(".repeat(100_000) + ")".repeat(100_000)).unanalysed())
        .singleElement()
        .satisfies(failed -> assertThat(failed.cause()).contains("deep"));
  }
}
