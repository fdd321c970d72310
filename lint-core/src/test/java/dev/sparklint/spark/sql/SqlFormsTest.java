package dev.sparklint.spark.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.engine.Outcome;
import dev.sparklint.source.SourceFile;
import dev.sparklint.source.Step;
import dev.sparklint.testing.Linted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.spark.sql.execution.SparkSqlParser;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each form that Spark's own parser takes is read, and a hazard in it is found. */
class SqlFormsTest {
  /** A line is the rule that reports the statement or a dash, and the statement. */
  private static final Path FORMS = Path.of("src/test/resources/sql-forms.txt");

  @TestFactory
  Stream<DynamicTest> eachFormIsRead() throws IOException {
    List<String> forms =
        Files.readAllLines(FORMS).stream().filter(line -> !line.isBlank()).toList();
    List<SourceFile> jobs =
        IntStream.range(0, forms.size())
            .mapToObj(i -> job("Form" + i, sqlOf(forms.get(i))))
            .toList();
    Outcome outcome = Linted.lint(jobs, Linted.LIBRARIES, 17);
    assertThat(outcome.unanalysed()).isEmpty();
    return IntStream.range(0, forms.size())
        .mapToObj(
            i ->
                DynamicTest.dynamicTest(
                    forms.get(i),
                    () -> {
                      String form = forms.get(i);
                      new SparkSqlParser().parsePlan(sqlOf(form));
                      assertThat(Linted.unknownLines(outcome, jobs.get(i))).as(form).isEmpty();
                      assertThat(
                              Linted.found(outcome, jobs.get(i)).stream()
                                  .map(found -> found.replaceFirst(".* ", "")))
                          .as(form)
                          .containsExactlyElementsOf(
                              form.startsWith("-") ? List.of() : List.of(form.split(" ", 2)[0]));
                    }));
  }

  @Test
  void textPastALimitIsRefusedByName() {
    SourceFile deep = job("Deep", "SELECT " + "(".repeat(101) + "1" + ")".repeat(101));
    SourceFile allowed =
        job("Allowed", "SELECT * FROM t DISTRIBUTE BY " + "(".repeat(100) + "1" + ")".repeat(100));
    SourceFile wide =
        Linted.source(
            "class Wide { void run(org.apache.spark.sql.SparkSession spark) { String q = \""
                + "a, ".repeat(20_000)
                + "\"; q += q; q += q; q += q; q += q; q += q; spark.sql(\"SELECT \" + q + \"b\"); } }");

    Outcome outcome = Linted.lint(List.of(deep, allowed, wide), Linted.LIBRARIES, 17);

    assertThat(outcome.unknowns().stream().map(Step::text))
        .containsExactly(
            "the SQL given to sql() is not read, as it nests brackets more than 100 deep",
            "the SQL given to sql() is not read, as it is longer than the limit of 1000000 characters");
    assertThat(Linted.found(outcome, allowed)).containsExactly("1 error constant-key");
  }

  @Test
  void whatIsNotPlannedIsCounted() {
    SourceFile lateral = job("Lateral", sqlOf("- SELECT * FROM t, LATERAL (SELECT W FROM u)"));
    SourceFile late =
        job("Late", "CREATE TABLE x AS " + "(".repeat(101) + "SELECT 1" + ")".repeat(101));

    Outcome outcome = Linted.lint(List.of(lateral, late), Linted.LIBRARIES, 17);

    assertThat(outcome.unknowns().stream().map(Step::text))
        .containsExactly(
            "the SQL given to sql() is not read, as it nests brackets more than 100 deep",
            "a LATERAL subquery is not planned, as its keys depend on the outer row");
  }

  /** A word {@code W} stands for a window over all rows. */
  private static String sqlOf(String form) {
    return form.split(" ", 2)[1]
        .replaceAll("\\bW\\b", "sum(v) OVER (ORDER BY id)")
        .replace("\\n", "\n");
  }

  private static SourceFile job(String name, String sql) {
    return Linted.source(
        "class %s { void run(org.apache.spark.sql.SparkSession spark) { spark.sql(\"%s\").collect(); } }"
            .formatted(name, StringEscapeUtils.escapeJava(sql)));
  }
}
