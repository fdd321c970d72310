package dev.sparklint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.findings.Baseline;
import dev.sparklint.findings.Diagnostic;
import dev.sparklint.findings.Digest;
import dev.sparklint.findings.Level;
import dev.sparklint.input.Glob;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** SQL in the files that the code names. */
class SqlFilesTest {
  private static final String FILE = "src/main/resources/sql/daily.sql";
  private static final String JOB = "src/main/java/shop/Job.java";
  private static final String HAZARD =
      "-- The day's ranks; all shops.\nSELECT id,\n\trank() OVER (ORDER BY v) AS nth\nFROM ${table};\n";
  private static final String FOUND = FILE + ":3:2 single-partition";
  private static final String READ =
      "spark.sql(new String(Job.class.getResourceAsStream(\"/sql/daily.sql\").readAllBytes(), UTF_8));";

  @TempDir Path root;
  private Checkout project;

  @BeforeEach
  void checkOut() {
    project = new Checkout(root.resolve("my shop"));
    project.write("pom.xml", "<project/>");
    project.write(FILE, HAZARD);
    runs(READ);
  }

  private void runs(String code) {
    project.write(
        JOB,
        """
        package shop;
        import static java.nio.charset.StandardCharsets.UTF_8;
        import java.io.*; import java.nio.file.*; import java.util.*; import java.util.stream.*;
        class Job {
          static void run(org.apache.spark.sql.SparkSession spark, String name) throws Exception {
            %s
          }
          static InputStream open(String name) { return Job.class.getClassLoader().getResourceAsStream("sql/" + name + ".sql"); }
          static String load(String name) {
            try (InputStream in = open(name)) {
              if (in == null) throw new IllegalArgumentException(name);
              return new BufferedReader(new InputStreamReader(in, UTF_8)).lines().collect(Collectors.joining("\\n"));
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          }
        }
        """
            .formatted(code));
  }

  private Request.Builder request() {
    return project.request().sources(List.of(project.root().resolve("src/main/java")));
  }

  private List<String> found() {
    Result result = SparkLint.check(request().build());
    assertThat(result.coverage().unknowns()).isEmpty();
    return project.found(result);
  }

  private List<String> unknowns() {
    return SparkLint.check(request().build()).coverage().unknowns().stream()
        .map(each -> each.location() + " " + each.text().replaceFirst(".*not read, as ", ""))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        READ,
        "spark.sql(load(\"daily\").replace(\"${table}\", name)).write().parquet(name);",
        "spark.sql(load(name));",
        "enum Query { DAILY } spark.sql(load(Query.DAILY.name().toLowerCase()));",
        "class Daily {} spark.sql(load(new Daily().getClass().getSimpleName().toLowerCase()).replaceAll(\"--.*\", \"\"));",
        "for (String each : List.of(\"daily\")) spark.sql(load(each));",
        "for (String each : load(\"daily\").split(\";\")) spark.sql(each);",
        "Arrays.stream(load(\"daily\").split(\";\")).map(String::trim).filter(s -> !s.isEmpty()).forEach(spark::sql);",
        "spark.sql(Files.readString(Path.of(\"src/main/resources/sql/daily.sql\")));",
        "spark.sql(String.join(\"\\n\", Files.readAllLines(Paths.get(name, \"sql\", \"daily.sql\"))));",
        "spark.sql(Files.readString(new File(name + \"/daily.sql\").toPath()));",
        "spark.sql(new Scanner(open(\"daily\")).useDelimiter(\"\\\\A\").next());",
        "var in = new BufferedReader(new InputStreamReader(open(\"daily\"))); var all = new StringBuilder(); for (String line; (line = in.readLine()) != null; ) all.append(line).append('\\n'); spark.sql(all.toString());",
        "var in = new Scanner(open(\"daily\")); String all = \"\"; while (in.hasNextLine()) all += in.nextLine() + \"\\n\"; spark.sql(all);",
        "spark.sql(\"INSERT INTO ranks \" + load(\"daily\"));"
      })
  void aFindingStandsInTheFileHoweverItIsRead(String code) {
    runs(code);

    assertThat(found()).containsExactly(FOUND);
  }

  @Test
  void eachOfTwoFilesIsReadHoweverAlike() {
    project.write(
        "src/main/resources/sql/a_shop.sql", HAZARD.replace("(ORDER", "(PARTITION BY shop ORDER"));
    runs("spark.sql(load(name.isEmpty() ? \"a_shop\" : \"daily\"));");

    assertThat(found()).containsExactly(FOUND);
  }

  @Test
  void aFileThatOnlyFitsTheNameGivesNoError() {
    project.write(FILE, "SELECT * FROM t DISTRIBUTE BY 1");
    assertThat(SparkLint.check(request().build()).diagnostics())
        .extracting(Diagnostic::level)
        .containsExactly(Level.ERROR);

    runs("spark.sql(load(name));");
    assertThat(SparkLint.check(request().build()).diagnostics())
        .extracting(Diagnostic::level)
        .containsExactly(Level.WARNING);

    runs("class Weekly {} spark.sql(load(new Weekly().getClass().getSimpleName()));");
    assertThat(SparkLint.check(request().build()).diagnostics()).isEmpty();

    runs("enum Query { WEEKLY } spark.sql(load(Query.WEEKLY.name().toLowerCase()));");
    assertThat(SparkLint.check(request().build()).diagnostics()).isEmpty();
  }

  @Test
  void aUdfThatTheFileNamesRunsWithEachAction() {
    project.write(FILE, "SELECT counted(a) FROM t");
    runs(
        """
        var count = spark.sparkContext().longAccumulator();
        spark.udf().register("counted", (org.apache.spark.sql.api.java.UDF1<Long, Long>) n -> { count.add(1); return n; },
            org.apache.spark.sql.types.DataTypes.LongType);
        var rows = spark.sql(load("daily"));
        rows.write().parquet(name);
        rows.write().csv(name);
        if (count.value() > 3) throw new IllegalStateException();
        """);

    assertThat(SparkLint.check(request().build()).diagnostics())
        .singleElement()
        .extracting(Diagnostic::message)
        .asString()
        .contains("runs twice");
  }

  @Test
  void aFileThatNoCodeRunsIsLeftAlone() {
    runs(
        "spark.sql(\"SELECT * FROM t WHERE id > \" + java.sql.DriverManager.getConnection(name).createStatement().executeQuery(load(\"daily\")).getString(1));");

    assertThat(found()).isEmpty();
  }

  @Test
  void theResourceWinsOverCopiesAndNamesakes() {
    for (String other :
        List.of(
            "target/classes/sql",
            "src/test/resources/sql",
            "docs/sql",
            "other/src/main/resources/sql")) {
      project.write(other + "/daily.sql", HAZARD);
    }
    project.write("other/pom.xml", "<project/>");

    assertThat(found()).containsExactly(FOUND);
  }

  @Test
  void itIsReadAsPeopleSaveIt() {
    project.write(FILE, "\uFEFF" + HAZARD.replace("\n", "\r\n"));
    assertThat(found()).containsExactly(FOUND);

    project.write(FILE, HAZARD.replace("shops", "cafés").getBytes(ISO_8859_1));
    assertThat(found()).containsExactly(FOUND);
  }

  @Test
  void whatCannotBeReadIsListedAndCostsNoOtherStatement() {
    project.write(FILE, HAZARD + "SELECT a\nFROM t WHERE a = = 1;");
    assertThat(unknowns()).containsExactly("daily.sql:6 Spark's grammar does not accept it");
    assertThat(project.found(SparkLint.check(request().build()))).containsExactly(FOUND);

    runs("spark.sql(load(\"weekly\"));");
    assertThat(unknowns())
        .singleElement()
        .asString()
        .startsWith("Job.java:6")
        .contains("is not in the project");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT id,\n rank() OVER (ORDER BY v) -- spark-lint:ignore single-partition few rows\nFROM t",
        "SELECT id,\n -- spark-lint:ignore single-partition few rows\n rank() OVER (ORDER BY v)\nFROM t",
        "SELECT rank() OVER (\n ORDER BY v -- spark-lint:ignore single-partition few rows\n) FROM t",
        "/* spark-lint:ignore single-partition few rows */\nSELECT id, ';',\n rank() OVER (ORDER BY v)\nFROM t"
      })
  void aCommentSuppressesInAFileAndInLiterals(String sql) {
    project.write(FILE, sql);
    assertThat(found()).isEmpty();

    runs("spark.sql(\"\"\"\n" + sql + "\"\"\");");
    assertThat(found()).isEmpty();

    runs("spark.sql(\"" + sql.replace("\n", "\\n\"\n + \"") + "\");");
    assertThat(found()).isEmpty();
  }

  @Test
  void aCommentCoversOneStatementAndNeedsAReason() {
    project.write(
        FILE,
        "-- spark-lint:ignore single-partition few rows\nSELECT 1;\nSELECT rank() OVER (ORDER BY v) FROM t -- spark-lint:ignore single-partition");

    assertThat(found())
        .containsExactly(
            FILE + ":1:1 unused-suppression",
            FILE + ":3:8 single-partition",
            FILE + ":3:40 unused-suppression");
  }

  @Test
  void aCommentAtTheCallSuppressesToo() {
    runs(READ + " // spark-lint:ignore single-partition few rows");

    assertThat(found()).isEmpty();
  }

  @Test
  void anExcludedFileIsReportedAtTheCall() {
    Result result =
        SparkLint.check(request().excludes(List.of(new Glob(project.root(), "**/*.sql"))).build());

    assertThat(project.found(result)).containsExactly(JOB + ":6:11 single-partition");
    assertThat(result.diagnostics().get(0).message()).startsWith("this call leads to daily.sql:3");
  }

  @Test
  void askingAboutTheFileOrItsCallerShowsIt() {
    project.write("src/main/java/shop/Other.java", "package shop; class Other {}");

    assertThat(
            Stream.of(FILE, JOB, "src/main/java/shop/Other.java")
                .map(
                    asked ->
                        SparkLint.check(
                                request()
                                    .build()
                                    .narrowedTo(List.of(project.root().resolve(asked))))
                            .diagnostics()
                            .size()))
        .containsExactly(1, 1, 0);
  }

  @Test
  void aBaselineKnowsTheFindingAfterItMoves() {
    SparkLint.recordBaseline(request().build(), Host.PLAIN, project.root());
    project.write(FILE, "\n\n" + HAZARD + "SELECT * FROM t DISTRIBUTE BY 1");

    assertThat(found()).containsExactly(FILE + ":7:17 constant-key");
  }

  @Test
  void anEditEndsAReplayAndTheEditorsTextCounts() {
    String before = SparkLint.of(request().build(), Host.PLAIN).fingerprint();
    project.write(FILE, HAZARD.replace("ORDER", "order"));
    assertThat(SparkLint.of(request().build(), Host.PLAIN).fingerprint()).isNotEqualTo(before);

    Host editor =
        new Host() {
          @Override
          public Map<Path, String> unsaved() {
            return Map.of(project.root().resolve(FILE), "SELECT 1");
          }
        };
    assertThat(SparkLint.check(request().build(), editor).diagnostics()).isEmpty();
  }

  @Test
  void anEntryOfTheFirstFormatAtTheCallStillExcusesTheFinding() {
    runs("spark.sql(\"SELECT rank() OVER (ORDER BY v) FROM t\");");
    project.write(
        Baseline.FILE_NAME,
        """
        {"version": 1, "findings": [
          {"file": "%s", "member": "shop.Job#run", "rule": "single-partition", "subject": "the window", "code": "%s"}
        ]}
        """
            .formatted(JOB, new Digest().add("sql(\")").hex(8)));

    assertThat(found()).isEmpty();
  }
}
