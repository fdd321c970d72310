package dev.sparklint.oracle.planner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.engine.Outcome;
import dev.sparklint.findings.Finding;
import dev.sparklint.pages.RulePages;
import dev.sparklint.source.SourceFile;
import dev.sparklint.testing.Linted;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Spark's planner judges the findings on generated Dataset chains and SQL. For a longer run, set
 * the properties {@code oracle.count}, {@code oracle.seed} and {@code oracle.spark}, a folder with
 * the jars of any Spark.
 */
class PlannerOracleTest {
  private static final int JOBS = Integer.getInteger("oracle.count", 300);
  private static final long SEED = Long.getLong("oracle.seed", 0);
  private static final Pattern PARTITIONS =
      Pattern.compile("into (\\d+) partitions|and (\\d+) partitions stay empty");

  /** A shuffle of Spark's plan, as {@link PhysicalPlans} prints it. */
  private record Planned(
      String job,
      String roles,
      String signature,
      int partitions,
      String tested,
      boolean pullsWork) {
    /**
     * Spark may move an operator up or down to another's shuffle, so only a miss goes by the role.
     */
    boolean isFirstFor(Stage.Move move) {
      return roles.replaceFirst("\\+$", "").endsWith(move.role());
    }

    static Planned of(String line) {
      String[] fields = line.split("\t", -1);
      return new Planned(
          fields[0],
          fields[1],
          fields[2],
          Integer.parseInt(fields[3]),
          fields[4],
          Boolean.parseBoolean(fields[5]));
    }
  }

  private final List<String> wrong = new ArrayList<>();
  private final List<String> missed = new ArrayList<>();
  private int planted;

  @Test
  void eachReportedShuffleIsInThePlanAndNineOfTenAreReported(@TempDir Path folder)
      throws Exception {
    List<Job> jobs = LongStream.range(SEED, SEED + JOBS).mapToObj(Job::draw).toList();
    List<Path> spark = sparkJars();
    Process planning = startPlanning(jobs, spark, folder);
    Outcome outcome;
    try {
      outcome = Linted.lint(jobs.stream().map(Job::toLint).toList(), spark, 17);
      assertThat(planning.waitFor()).as(() -> readLog(folder)).isZero();
    } finally {
      planning.destroyForcibly();
    }
    Map<String, List<Planned>> plans =
        Files.readAllLines(folder.resolve("plans")).stream()
            .map(Planned::of)
            .collect(Collectors.groupingBy(Planned::job));
    Map<String, List<Finding>> findings =
        outcome.findings().stream()
            .filter(finding -> RulePages.of(finding.rule()).family().equals("keys"))
            .collect(Collectors.groupingBy(finding -> finding.place().file().path().toString()));
    for (Job job : jobs) {
      judge(
          job,
          findings.getOrDefault(job.name() + ".java", List.of()),
          plans.getOrDefault(job.name(), List.of()));
    }
    System.out.printf(
        "%d jobs, %d findings, %d wrong; %d of %d planted hazards found%n",
        JOBS, outcome.findings().size(), wrong.size(), planted - missed.size(), planted);
    Files.write(Path.of("target/planner-misses.txt"), missed);

    assertThat(outcome.unanalysed()).isEmpty();
    assertThat(outcome.unknowns()).isEmpty();
    assertThat(wrong).isEmpty();
    assertThat(planted).isGreaterThan(JOBS / 3);
    assertThat(missed).hasSizeLessThanOrEqualTo(planted / 10);
  }

  private void judge(Job job, List<Finding> findings, List<Planned> plan) {
    List<Planned> unclaimed = new ArrayList<>(plan);
    Map<Integer, Stage.Move> unreported = new TreeMap<>(job.moves());
    // Those that state a count choose their shuffle first.
    for (Finding finding :
        findings.stream()
            .sorted(
                Comparator.comparing(
                    each ->
                        !PARTITIONS.matcher(each.message()).find()
                            && !each.rule().equals("single-partition")))
            .toList()) {
      Stage.Move move = unreported.remove(finding.place().line());
      Planned match =
          move == null || !move.rule().equals(finding.rule())
              ? null
              : unclaimed.stream()
                  .filter(each -> bearsOut(each, move, finding))
                  .min(
                      Comparator.comparing((Planned each) -> !each.isFirstFor(move))
                          .thenComparing(Planned::pullsWork))
                  .orElse(null);
      if (match == null) {
        wrong.add(
            "line %d: %s%n%s%n%s%n"
                .formatted(finding.place().line(), finding.message(), job.toLint().text(), plan));
      }
      planted += match != null && move.planted() ? 1 : 0;
      unclaimed.remove(match);
    }
    unreported.forEach(
        (line, move) ->
            unclaimed.stream()
                .filter(
                    each ->
                        move.planted()
                            && each.isFirstFor(move)
                            && isHazard(each, move)
                            && (each.pullsWork() || !move.role().equals("coalesce")))
                .findFirst()
                .ifPresent(
                    shuffle -> {
                      unclaimed.remove(shuffle);
                      planted++;
                      missed.add(
                          "line %d: %s%n%s%n%s%n".formatted(line, move, job.toLint().text(), plan));
                    }));
  }

  private static boolean isHazard(Planned shuffle, Stage.Move move) {
    boolean defaultIsGone =
        move.rule().equals("hot-default-key")
            && move.signature().matches("[sx]\\d")
            && shuffle.tested().contains(move.signature());
    return shuffle.roles().equals("coalesce") == move.role().equals("coalesce")
        && shuffle.signature().equals(move.signature())
        && !defaultIsGone
        && (shuffle.partitions() == 1 || !move.rule().equals("single-partition"));
  }

  private static boolean bearsOut(Planned shuffle, Stage.Move move, Finding finding) {
    Matcher count = PARTITIONS.matcher(finding.message());
    return isHazard(shuffle, move)
        && (shuffle.pullsWork() || !finding.message().contains("comes before it"))
        && (!count.find()
            || shuffle.partitions()
                == (count.group(1) != null
                    ? Integer.parseInt(count.group(1))
                    : Integer.parseInt(count.group(2)) + 1));
  }

  private static List<Path> sparkJars() throws IOException {
    if (System.getProperty("oracle.spark") == null) {
      return Linted.LIBRARIES;
    }
    try (Stream<Path> jars = Files.list(Path.of(System.getProperty("oracle.spark")))) {
      return jars.sorted().toList();
    }
  }

  private static Process startPlanning(List<Job> jobs, List<Path> spark, Path folder)
      throws IOException {
    Path reader =
        Path.of("src/test/java", PhysicalPlans.class.getName().replace('.', '/') + ".java");
    Linted.compile(
        Stream.concat(
                Stream.of(new SourceFile(reader, Files.readString(reader))),
                jobs.stream().map(Job::toPlan))
            .toList(),
        spark,
        folder);
    Files.write(folder.resolve("jobs"), jobs.stream().map(Job::name).toList());
    String classpath =
        Stream.concat(Stream.of(folder), spark.stream())
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
            "--add-opens=java.base/java.nio=ALL-UNNAMED",
            "-cp",
            classpath,
            PhysicalPlans.class.getName(),
            "jobs",
            "plans")
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve("log").toFile())
        .start();
  }

  private static String readLog(Path folder) {
    return org.assertj.core.api.Assertions.contentOf(folder.resolve("log").toFile());
  }
}
