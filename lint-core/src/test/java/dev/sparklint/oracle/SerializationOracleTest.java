package dev.sparklint.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.engine.Outcome;
import dev.sparklint.source.SourceFile;
import dev.sparklint.testing.Jars;
import dev.sparklint.testing.Linted;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compares our verdict on generated functions with what Java serialization does to them.
 *
 * <p>{@code -Doracle.count} sets the number of programs and {@code -Doracle.seed} the seed of the
 * first; the others count up from it. So a count of 1 repeats the program of one seed.
 */
class SerializationOracleTest {
  private static final int COUNT = Integer.getInteger("oracle.count", 300);
  private static final long SEED = Long.getLong("oracle.seed", 1);
  private static final int BATCH = 500;

  /** Below this, shares say nothing. */
  private static final int FEWEST_FOR_SHARES = 100;

  private static final Set<String> RULES = Set.of("captured-receiver", "captured-value");

  private record Trial(
      Sample sample, Optional<Exception> failure, List<String> findings, List<String> doubts) {
    boolean isDecided() {
      return !findings.isEmpty() || doubts.isEmpty();
    }

    boolean isWrong() {
      return isDecided() && findings.isEmpty() != failure.isEmpty();
    }

    @Override
    public String toString() {
      return "seed %d: Java says %s; we say %s%n%s"
          .formatted(
              sample.seed(),
              failure.map(Exception::toString).orElse("yes"),
              findings.isEmpty() ? "yes" : findings,
              sample.source());
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void noDefiniteVerdictIsWrong(boolean fromJar, @TempDir Path folder) throws Exception {
    List<Trial> trials = new ArrayList<>();
    for (int done = 0; done < COUNT; done += BATCH) {
      long first = SEED + done;
      List<Sample> samples =
          LongStream.range(first, first + Math.min(BATCH, COUNT - done))
              .mapToObj(Sample::of)
              .toList();
      trials.addAll(
          trials(samples, fromJar, Files.createDirectory(folder.resolve("batch" + done))));
    }
    List<Trial> wrong = trials.stream().filter(Trial::isWrong).toList();
    long decided = trials.stream().filter(Trial::isDecided).count();
    long failing = trials.stream().filter(trial -> trial.failure().isPresent()).count();
    System.out.printf(
        "%d programs from seed %d: %d do not serialize, %d decided, %d wrong%n",
        COUNT, SEED, failing, decided, wrong.size());

    assertThat(wrong).isEmpty();
    if (COUNT >= FEWEST_FOR_SHARES) {
      assertThat((double) decided / COUNT).as("share decided").isGreaterThanOrEqualTo(0.9);
      assertThat((double) failing / COUNT).as("share that fails").isBetween(0.25, 0.75);
    }
  }

  private static List<Trial> trials(List<Sample> samples, boolean fromJar, Path folder)
      throws Exception {
    Map<Sample, Optional<Exception>> failures = RoundTrips.failures(samples, folder);
    List<SourceFile> files =
        samples.stream()
            .map(
                each ->
                    new SourceFile(Path.of(each.path()), fromJar ? each.caller() : each.source()))
            .toList();
    List<Path> jars =
        fromJar ? List.of(Jars.pack(Path.of(folder + ".jar"), folder, ".")) : List.of();
    Outcome outcome = Linted.lintFollowing(files, jars);
    assertThat(outcome.unanalysed()).isEmpty();
    // Silence about a function that was never seen must not pass for a "yes".
    assertThat(outcome.counts().taskFunctions()).as("task functions").isEqualTo(samples.size());
    return samples.stream().map(each -> trial(each, failures.get(each), outcome)).toList();
  }

  private static Trial trial(Sample sample, Optional<Exception> failure, Outcome outcome) {
    Path path = Path.of(sample.path());
    List<String> findings =
        outcome.findings().stream()
            .filter(each -> RULES.contains(each.rule()) && each.place().file().path().equals(path))
            .map(
                each -> String.join(" -> ", each.path().stream().map(step -> step.text()).toList()))
            .toList();
    List<String> doubts =
        Stream.concat(outcome.unknowns().stream(), outcome.undecided().stream())
            .filter(each -> each.place() == null || each.place().file().path().equals(path))
            .map(step -> step.text())
            .toList();
    return new Trial(sample, failure, findings, doubts);
  }
}
