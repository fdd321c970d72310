package dev.sparklint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.cli.Terminal.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PythonTest {
  private static final String HAZARD = "def run(spark):\n    spark.table('t').distinct()\n";
  private static final String CLEAN = HAZARD.replace("    spark", "    return spark");

  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void open() {
    terminal = new Terminal(folder);
    terminal.write(".git/HEAD", "");
  }

  @Test
  void aHazardFailsWithoutAClasspathUntilItIsInTheBaseline() {
    terminal.write("my jobs/job.py", "\uFEFF" + HAZARD.replace("    ", "\t").replace("\n", "\r\n"));
    Run bad = terminal.run("check");
    assertThat(bad.code()).isEqualTo(1);
    assertThat(bad.out()).startsWith("my jobs/job.py:2:19: error: ");

    assertThat(terminal.run("baseline").code()).isZero();
    terminal.write("my jobs/job.py", "# moved\n" + HAZARD);
    assertThat(terminal.run("check").out()).contains("0 errors", "1 in the baseline");
  }

  @Test
  void javaAndPythonShareOneVerdict() {
    terminal.write("src/Job.java", Terminal.HAZARD);
    terminal.write("job.py", HAZARD);

    assertThat(terminal.withSpark("check").out()).contains("Checked 2 files", "2 errors");
  }

  @Test
  void environmentsAndTestsAreLeftOut() {
    terminal.write("job.py", CLEAN);
    terminal.write("env/pyvenv.cfg", "");
    terminal.write("env/lib/job.py", HAZARD);
    terminal.write("test_job.py", HAZARD.replace("run", "test_run"));
    assertThat(terminal.run("check").out()).contains("Left out 1 file of Python tests", "0 errors");
    assertThat(terminal.run("check", "--include-tests").out()).contains("1 error,");

    terminal.write("ab_test.py", HAZARD);
    assertThat(terminal.run("check").out()).startsWith("ab_test.py:2:");
  }

  @Test
  void oneFileIsCheckedWithWhatItImports() {
    terminal.write("shop/__init__.py", "");
    terminal.write("shop/tables.py", "def orders(spark):\n    return spark.table('orders')\n");
    terminal.write(
        "shop/job.py",
        "from .tables import orders\ndef run(spark):\n    rows = orders(spark)\n    rows.distinct()\n    return rows\n");

    assertThat(terminal.run("check", "shop/job.py").out()).startsWith("shop/job.py:4:10: error: ");
  }

  @Test
  void aQueryIsReadInAFileThatNeverNamesSpark() {
    terminal.write(
        "engine.py",
        """
    from pyspark.sql import SparkSession
    session = None
    def start():
        global session
        session = SparkSession.builder.getOrCreate()
    """);
    terminal.write(
        "queries.py", "import engine\ndef run_query(text):\n    return engine.session.sql(text)\n");
    terminal.write(
        "ranks.py",
        """
    from queries import run_query
    def ranks():
        return run_query("SELECT rank() OVER (ORDER BY id) FROM orders")
    """);

    assertThat(terminal.run("check").out())
        .startsWith("ranks.py:3:")
        .contains("[single-partition]");
  }

  @Test
  void onlyABrokenFileThatNamesSparkFailsTheRun() {
    terminal.write("job.py", CLEAN);
    terminal.write("template.py", "def {{ name }}(:\n");
    assertThat(terminal.run("check").code()).isZero();

    terminal.write("broken.py", "import pyspark\ndef (:\n");
    Run run = terminal.run("check");
    assertThat(run.code()).isEqualTo(2);
    assertThat(run.out()).contains("broken.py was not analysed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "    df.distinct()  # spark-lint:ignore discarded-transformation a demo",
        "    df.distinct()  # noqa: B018  # spark-lint:ignore discarded-transformation a demo",
        "    # spark-lint:ignore discarded-transformation a demo\n    df.limit(1) \\\n        .distinct()",
        "    df.select(\n        'a#'\n    )  # spark-lint:ignore discarded-transformation a demo"
      })
  void aCommentHidesItsOwnStatementAlone(String suppressed) {
    terminal.write(
        "job.py",
        "def run(spark):\n    df = spark.table('t')\n" + suppressed + "\n    df.limit(2)\n");

    assertThat(terminal.run("check").out())
        .contains("limit() is dropped", "1 error, 0 warnings", "1 suppressed");
  }

  @Test
  void aJupyterFindingStandsAtItsCellAndInSarifAtItsLineOfJson() {
    terminal.write(
        "sales.ipynb",
        """
        {"cells": [
          {"cell_type": "markdown", "source": ["# Sales"]},
          {"cell_type": "code", "outputs": [], "source": [
            "%pip install nothing\\n",
            "sales = spark.table('sales')\\n",
            "sales.distinct()\\n",
            "sales.limit(5)"]}]}
        """);

    assertThat(terminal.run("check").out())
        .startsWith("sales.ipynb:cell 2:3:7: error: ")
        .contains("1 error,");
    assertThat(terminal.run("check", "--format", "sarif").out())
        .containsPattern("\"startLine\" ?: 6");
  }

  @Test
  void aDatabricksSqlCellIsChecked() {
    terminal.write(
        "rank.py",
        """
        # Databricks notebook source
        # MAGIC %md # Ranks

        # COMMAND ----------

        # MAGIC %sql
        # MAGIC CREATE TABLE ranks AS
        # MAGIC SELECT id, row_number() OVER (ORDER BY id) AS n FROM orders
        """);

    assertThat(terminal.run("check").out())
        .startsWith("rank.py:8:")
        .contains("[single-partition]", "in cell 2, line 3");
  }
}
