package dev.sparklint.runtime.skew;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.Evidence;
import dev.sparklint.findings.Finding;
import dev.sparklint.runtime.RealSpark;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs generated queries on Spark, and holds what their logs are said to show against their keys.
 */
class SkewOracleTest {
  private static final int QUERIES = Integer.getInteger("oracle.count", 20);
  private static final long SEED = Long.getLong("oracle.seed", 0);
  private static final int QUERIES_IN_A_JOB = 50;

  @Test
  void hotKeysAreFoundAtTheirLinesAndNoEvenOne(@TempDir Path folder) throws Exception {
    List<String> missed = new ArrayList<>();
    List<String> wrong = new ArrayList<>();
    int hot = 0;
    for (int job = 0; job * QUERIES_IN_A_JOB < QUERIES; job++) {
      RandomShuffles drawn =
          new RandomShuffles(
              SEED + job, Math.min(QUERIES_IN_A_JOB, QUERIES - job * QUERIES_IN_A_JOB));
      // Every other job merges partitions as a cluster of 16 cores would.
      Map<String, String> conf =
          (SEED + job) % 2 == 0 ? Map.of() : Map.of("spark.default.parallelism", "16");
      Map<Integer, String> left = new TreeMap<>(drawn.hot);
      for (Finding found :
          RealSpark.measure(
              RandomShuffles.CLASS,
              String.join("\n", drawn.lines),
              conf,
              folder.resolve("job" + job))) {
        int line = found.place().line();
        boolean skew = found.rule().equals(Evidence.RULE);
        if (skew && !drawn.hot.containsKey(line)) {
          wrong.add(
              found.message()
                  + " at "
                  + line
                  + "\n"
                  + String.join("\n", drawn.lines.subList(Math.max(0, line - 5), line)));
        } else if (skew && found.message().contains("cannot tell")) {
          left.computeIfPresent(line, (key, query) -> query + "\n" + found.path());
        } else if (skew) {
          left.remove(line);
        }
      }
      hot += drawn.hot.size();
      missed.addAll(left.values());
    }
    System.out.printf(
        "%d queries; %d of %d hot keys found at their line; %d other findings%n",
        QUERIES, hot - missed.size(), hot, wrong.size());
    missed.forEach(query -> System.out.println("missed: " + query));

    assertThat(wrong).isEmpty();
    assertThat(hot).isGreaterThan(QUERIES / 4);
    assertThat(missed).hasSizeLessThanOrEqualTo(hot / 20);
  }
}
