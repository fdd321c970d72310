package dev.sparklint.runtime.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.runtime.events.Events.PlanNode;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyColumnsTest {
  private static final String BELOW =
      "Project [id#1L, upper(name#2) AS key#3, hunter2 AS hunter2#4]";
  private static final String FORMATTED =
      "(2) " + BELOW + "\n\n(3) Exchange\nInput [3]: [id#1L, key#3, hunter2#4]\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          key#3, (id#1L % 10)                     | key id
          cast(id#1L as string), key#3 ASC NULLS  | id key
          concat(key#3, hunter2#12 tail)          | key
          key#3, hunter2#12                       | key
          key#3, hunter2#4                        | key
          concat(a, hunter2#12, b), id#1L         | id
          """)
  void aLiteralThatLooksLikeAColumnIsNone(String key, String columns) {
    PlanNode exchange =
        new PlanNode(
            "Exchange hashpartitioning(" + key + ", 8), REPARTITION_BY_NUM, [id=#7]",
            List.of(new PlanNode(BELOW, List.of(), List.of())),
            List.of());

    for (String description : List.of(FORMATTED, "")) {
      assertThat(String.join(" ", new KeyColumns(description).of(exchange))).isEqualTo(columns);
    }
  }
}
