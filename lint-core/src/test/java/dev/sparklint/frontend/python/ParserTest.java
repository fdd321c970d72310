package dev.sparklint.frontend.python;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.engine.Outcome;
import dev.sparklint.findings.Finding;
import dev.sparklint.input.SourceText;
import dev.sparklint.testing.Linted;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParserTest {
  private static final String HAZARD = "def run(spark):\n    spark.table('t').distinct()\n";

  private static Outcome lint(String code) {
    return Linted.lint(List.of(SourceText.of(Path.of("/job.py"), code).file()), List.of(), 17);
  }

  @ParameterizedTest
  @ValueSource(strings = {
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
    assertThat(lint(HAZARD + code).unanalysed()).singleElement().satisfies(failed -> assertThat(failed.cause()).matches("it does not parse as Python: .* at line \\d"));
  }

  @Test
  void endlessNestingIsRefused() {
    assertThat(lint(HAZARD + "x = " + "(".repeat(100_000) + ")".repeat(100_000)).unanalysed()).singleElement().satisfies(failed -> assertThat(failed.cause()).contains("deep"));
  }
}
