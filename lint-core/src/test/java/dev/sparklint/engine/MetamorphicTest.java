package dev.sparklint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import dev.sparklint.catalog.Catalog;
import dev.sparklint.facts.Serializer;
import dev.sparklint.input.SqlFiles;
import dev.sparklint.rules.Rules;
import dev.sparklint.source.SourceFile;
import dev.sparklint.source.Step;
import dev.sparklint.testing.Linted;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What has nothing to do with a job does not change its verdict. {@code -Dseed} tries others. */
class MetamorphicTest {
  private static final List<SourceFile> CASES = Linted.cases();
  private static final int CHECKED_ALONE = Integer.getInteger("alone", 40);
  private static final List<String> UNRELATED =
      List.of(
          "in.sparkSession().conf().set(\"spark.serializer\", \"org.apache.spark.serializer.KryoSerializer\");",
          "SparkSession.builder().config(\"spark.serializer\", \"org.apache.spark.serializer.JavaSerializer\").getOrCreate();",
          "System.out.println(\"see spark.executor.extraJavaOptions and KryoSerializer\");",
          "in.foreach(row -> System.setProperty(\"region\", \"eu\"));",
          "in.createOrReplaceTempView(\"orders\"); in.repartition(functions.lit(1)).count();",
          "in.javaRDD().map(row -> row.mkString().trim()).count();");

  private static Outcome batch;
  private final Random random = new Random(Long.getLong("seed", 1));

  @BeforeAll
  static void checkTheCasesAsTheyAre() {
    batch = lint(CASES, 2);
  }

  private static Outcome lint(List<SourceFile> files, int threads) {
    Options options = new Options(Serializer.UNKNOWN, Rules.all(Set.of()), Catalog.EMPTY, threads);
    Outcome outcome =
        Engine.analyse(
            new Inputs(
                files,
                Set.of(),
                List.of(),
                Set.of(),
                Linted.LIBRARIES,
                List.of(),
                null,
                17,
                options,
                false,
                SqlFiles.NONE));
    assertThat(outcome.unanalysed()).isEmpty();
    return outcome;
  }

  /** All that is said of the files, word for word. */
  private static List<Object> verdictOn(List<SourceFile> files, Outcome outcome) {
    return Stream.<Object>concat(
            outcome.findings().stream().filter(finding -> files.contains(finding.place().file())),
            Stream.concat(outcome.unknowns().stream(), outcome.undecided().stream())
                .filter(step -> step.place() != null && files.contains(step.place().file())))
        .toList();
  }

  private static void assertAsMarked(List<SourceFile> files) {
    Outcome outcome =
        lint(files.stream().sorted(Comparator.comparing(SourceFile::path)).toList(), 2);
    for (SourceFile file : files) {
      assertThat(Linted.found(outcome, file))
          .as(file.text())
          .containsExactlyInAnyOrderElementsOf(Linted.marked(file));
      assertThat(Linted.unknownLines(outcome, file))
          .as(file.text())
          .isEqualTo(Linted.markedUnknown(file));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7})
  void theThreadCountChangesNothing(int threads) {
    assertThat(lint(CASES, threads)).isEqualTo(batch);
  }

  @Test
  void twoHundredUnrelatedJobsChangeNothing() {
    List<SourceFile> files = new ArrayList<>(CASES);
    for (int i = 0; i < 200; i++) {
      files.add(
          random.nextInt(files.size()),
          Linted.source(
              "package cases; import org.apache.spark.sql.*; class Other%d { public static void main(String[] paths) { Dataset<Row> in = SparkSession.active().read().parquet(paths); %s } }"
                  .formatted(i, UNRELATED.get(random.nextInt(UNRELATED.size())))));
    }

    assertThat(verdictOn(CASES, lint(files, 2))).isEqualTo(verdictOn(CASES, batch));
  }

  @Test
  void aCaseAloneIsJudgedAsInTheBatch() {
    List<SourceFile> shuffled = new ArrayList<>(CASES);
    Collections.shuffle(shuffled, random);

    for (SourceFile file : shuffled.stream().limit(CHECKED_ALONE).toList()) {
      assertThat(verdictOn(List.of(file), lint(List.of(file), 2)))
          .isEqualTo(verdictOn(List.of(file), batch));
    }
  }

  @Test
  void namesOfFilesAndClassesChangeNothing() {
    assertAsMarked(CASES.stream().map(this::renamed).toList());
  }

  private SourceFile renamed(SourceFile file) {
    Editor editor = new Editor(file);
    String text = file.text();
    String top = "";
    for (ClassTree type : editor.all(ClassTree.class)) {
      String name = type.getSimpleName().toString();
      // A class that shares its name with a library's cannot be renamed as text.
      if (!name.isEmpty()
          && !Pattern.compile("\\b(java|org|scala)\\.[\\w.]*\\b" + name + "\\b")
              .matcher(text)
              .find()) {
        String fresh = (char) ('A' + random.nextInt(26)) + "x" + random.nextInt(Integer.MAX_VALUE);
        text = text.replaceAll("\\b" + name + "\\b", fresh);
        top = top.isEmpty() ? fresh : top;
      }
    }
    return new SourceFile(Path.of(top + ".java"), text);
  }

  @Test
  void theOrderOfMembersChangesNothing(@TempDir Path classes) throws IOException {
    List<SourceFile> files = CASES.stream().map(this::reordered).toList();

    Linted.compile(files, classes);
    assertThat(
            files.stream()
                .map(SourceFile::text)
                .filter(text -> CASES.stream().noneMatch(same -> same.text().equals(text))))
        .hasSizeGreaterThan(100);
    assertAsMarked(files);
  }

  /** Moves the methods and classes that have their lines to themselves; fields keep their order. */
  private SourceFile reordered(SourceFile file) {
    Editor editor = new Editor(file);
    List<int[]> slots = new ArrayList<>();
    for (Tree member : editor.all(ClassTree.class).get(0).getMembers()) {
      int start = file.startOfLine(file.lineOf(editor.start(member)));
      int end = file.text().indexOf('\n', editor.end(member));
      if ((member instanceof MethodTree || member instanceof ClassTree)
          && file.text().substring(start, editor.start(member)).isBlank()
          && file.text().substring(editor.end(member), end).matches("\\s*(//.*)?")) {
        slots.add(new int[] {start, end});
      }
    }
    List<int[]> moved = new ArrayList<>(slots);
    Collections.shuffle(moved, random);
    for (int i = 0; i < slots.size(); i++) {
      editor.replace(
          slots.get(i)[0],
          slots.get(i)[1],
          file.text().substring(moved.get(i)[0], moved.get(i)[1]));
    }
    return editor.edited();
  }

  @ParameterizedTest
  @EnumSource
  void hazardsSurviveARefactoringOrAreCountedAsUnknown(
      Refactoring refactoring, @TempDir Path classes) throws IOException {
    List<SourceFile> files = CASES.stream().map(file -> refactoring.apply(file, random)).toList();
    Linted.compile(files, classes);
    Outcome outcome = lint(files, 2);

    int hazards = 0;
    List<String> unknown = new ArrayList<>();
    List<String> silent = new ArrayList<>();
    List<String> invented = new ArrayList<>();
    for (SourceFile file : files) {
      List<String> found = new ArrayList<>(rulesOf(Linted.found(outcome, file), file));
      List<String> marked = rulesOf(Linted.marked(file), file);
      boolean counted = verdictOn(List.of(file), outcome).stream().anyMatch(Step.class::isInstance);
      hazards += marked.size();
      marked.stream()
          .filter(hazard -> !found.remove(hazard))
          .forEach((counted ? unknown : silent)::add);
      invented.addAll(found);
    }
    assertThat(silent).isEmpty();
    assertThat(invented).isEmpty();
    assertThat(unknown).hasSizeLessThanOrEqualTo(hazards / 100);
  }

  /**
   * A finding on a helper's effect stands at the call, which an extraction adds on another line.
   */
  private static List<String> rulesOf(List<String> findings, SourceFile file) {
    return findings.stream()
        .map(finding -> file.path().getFileName() + finding.substring(finding.lastIndexOf(' ')))
        .toList();
  }
}
