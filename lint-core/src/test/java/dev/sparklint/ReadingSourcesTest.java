package dev.sparklint;

import static dev.sparklint.Checkout.clean;
import static dev.sparklint.Checkout.hazard;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sparklint.engine.Outcome.Unanalysed;
import dev.sparklint.input.Glob;
import dev.sparklint.input.InputException;
import dev.sparklint.settings.Settings;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadingSourcesTest {
  private static final Charset GBK = Charset.forName("GBK");

  private Path root;
  private Checkout project;

  @BeforeEach
  void checkOut(@TempDir Path folder) {
    root = folder.resolve("my project");
    project = new Checkout(root);
  }

  @Test
  void filesAsPeopleSaveThemGiveTheSameFinding() {
    project.write("Clean.java", clean("Clean"));
    project.write("Crlf.java", hazard("Crlf").replace("\n", "\r\n"));
    project.write("Latin.java", (hazard("Latin") + "// café\n").getBytes(ISO_8859_1));
    project.write("Marked.java", "\uFEFF" + hazard("Marked"));

    Result result = project.check();

    assertThat(project.found(result))
        .containsExactly(
            "Crlf.java:9:24 captured-receiver",
            "Latin.java:9:24 captured-receiver",
            "Marked.java:9:24 captured-receiver");
    assertThat(result.violations()).isEqualTo(3);
    assertThat(result.coverage().files()).isEqualTo(4);
    assertThat(result.coverage().counts().taskFunctions()).isEqualTo(4);
    assertThat(result.complete()).isTrue();
  }

  @Test
  void theWrongEncodingIsNamedAndTheRightOneGivesTheColumn() {
    // In GBK this character ends in the byte of a backslash.
    String source = hazard("Job").replace("return", "String s = \"淺\"; return");
    Path file = project.write("Job.java", source.getBytes(GBK));

    assertThat(project.check().coverage().unanalysed())
        .containsExactly(
            new Unanalysed(
                file, "line 9 is not valid UTF-8; set the encoding that the file was saved in"));
    assertThat(project.found(SparkLint.check(project.request().encoding(GBK).build())))
        .containsExactly("Job.java:9:40 captured-receiver");
  }

  @Test
  void filesThatCannotBeAnalysedAreNamedAndTheRestIsStillReported() {
    project.write("Broken.java", hazard("Broken").replace("return", "int i = ; return"));
    project.write("Huge.java", hazard("Huge") + " ".repeat(10 << 20));
    project.write("Job.java", hazard("Job"));
    project.write("Wide.java", hazard("Wide").getBytes(UTF_16));

    Result result = project.check();

    assertThat(result.complete()).isFalse();
    assertThat(result.coverage().unanalysed())
        .extracting(file -> file.file().getFileName().toString())
        .containsExactly("Broken.java", "Huge.java", "Wide.java");
    assertThat(result.coverage().unanalysed().get(1).cause()).contains("limit of 10 MiB");
    assertThat(project.found(result)).containsExactly("Job.java:9:24 captured-receiver");
    assertThat(result.coverage().files()).isEqualTo(1);
  }

  @Test
  void eachFileIsFoundOnceAmongLinksAndLookAlikes() throws IOException {
    Path job = project.write("src/Odd.java/Job.java", hazard("Job"));
    project.write("src/module-info.java", "module shop {}");
    project.write(".history/Job.java", hazard("Job"));
    Path kotlin = project.write("src/Other.kt", "object Other");
    Files.createSymbolicLink(root.resolve("src/loop"), root);
    Files.createSymbolicLink(root.resolve("alias"), job.getParent());
    Files.createSymbolicLink(root.resolve("src/Gone.java"), root.resolve("nowhere"));
    Files.createSymbolicLink(root.resolve("src/self"), root.resolve("src/self"));
    Path outside = new Checkout(root.resolveSibling("outside")).write("Far.java", clean("Far"));
    Files.createSymbolicLink(root.resolve("far"), outside.getParent());

    ModuleFiles files =
        ModuleFiles.of(
            project.request().sources(List.of(root, job)).build(), Settings.DEFAULTS, Set.of());

    assertThat(files.checked()).containsExactly(root.resolve("far/Far.java"), job);
    assertThat(files.unread()).containsExactly(kotlin);
  }

  @Test
  void excludedAndGeneratedFilesAreContextAndTestsAreKnown() {
    Path main = project.write("src/main/java/Job.java", "");
    Path test = project.write("src/test/java/JobTest.java", "");
    Path old = project.write("src/main/java/legacy/Old.java", "");
    Path generated = project.write("target/generated/Parser.java", "");
    project.write("src/main/java/legacy/Old.kt", "");

    ModuleFiles files =
        ModuleFiles.of(
            project
                .request()
                .contextSources(List.of(root.resolve("target"), root))
                .excludes(List.of(new Glob(root, "**/legacy")))
                .build(),
            Settings.DEFAULTS,
            Set.of());

    assertThat(files.checked()).containsExactly(main, test);
    assertThat(files.tests()).containsExactly(test);
    assertThat(files.context()).containsExactly(old, generated);
    assertThat(files.unread()).isEmpty();
  }

  @Test
  void sparkImportsWithoutSparkAreRefused() {
    project.write("Job.java", clean("Job"));
    Request request = project.request().classpath(List.of(root.resolve("spark.jar"))).build();

    assertThatThrownBy(() -> SparkLint.check(request))
        .isInstanceOf(NoSparkException.class)
        .hasMessageContaining("Job.java imports Spark")
        .hasMessageContaining("spark.jar was left out: no such file");
  }

  @Test
  void aModuleWithoutSparkIsCountedAsNotChecked() {
    project.write("Plain.java", "// import org.apache.spark.SparkConf;\nclass Plain { int i = ; }");

    Result result = SparkLint.check(project.request().classpath(List.of()).build());

    assertThat(result.coverage().files()).isZero();
    assertThat(result.coverage().filesWithoutSpark()).isEqualTo(1);
    assertThat(result.complete()).isTrue();
  }

  @Test
  void aCorruptJarIsNamedAndLeftOut() {
    project.write("Job.java", hazard("Job"));
    List<Path> classpath =
        Coverage.join(List.of(project.write("half.jar", "<html>404")), Checkout.SPARK);

    Result result = SparkLint.check(project.request().classpath(classpath).build());

    assertThat(result.coverage().notices()).singleElement().asString().contains("half.jar");
    assertThat(result.violations()).isEqualTo(1);
  }

  @Test
  void aMissingSourceFolderIsRefused() {
    assertThatThrownBy(project::check)
        .isInstanceOf(InputException.class)
        .hasMessage("cannot read " + root + ": no such file or directory");
  }
}
