package dev.sparklint.runtime.skew;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.ZstdOutputStream;
import dev.sparklint.input.InputException;
import dev.sparklint.runtime.FakeLog;
import dev.sparklint.runtime.process.Child;
import dev.sparklint.runtime.process.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.SparkConf;
import org.apache.spark.io.CompressionCodec$;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingLogsTest {
  @TempDir Path folder;

  private static FakeLog hot() {
    return new FakeLog().shuffle("groupByKey at Sites.java:11", 900_000, 10, 10, 10);
  }

  @ParameterizedTest
  @ValueSource(strings = {"zstd", "lz4", "snappy", "lzf"})
  void aCompressedLogThatIsCutOffGivesWhatItHolds(String codec) throws IOException {
    FakeLog log = hot();
    for (int i = 0; i < 2_000; i++) {
      log.shuffle("join at Sites.java:" + (i + 20), i, i);
    }
    Path whole = folder.resolve("app-1." + codec);
    try (OutputStream out =
        CompressionCodec$.MODULE$
            .createCodec(new SparkConf(), codec)
            .compressedOutputStream(Files.newOutputStream(whole))) {
      out.write(String.join("\n", log.ended().lines()).getBytes(UTF_8));
    }
    byte[] bytes = Files.readAllBytes(whole);
    Path half =
        Files.write(
            folder.resolve("app-2." + codec + ".inprogress"),
            Arrays.copyOf(bytes, bytes.length / 2));

    assertThat(survey(whole).stages()).isEqualTo(2_001);
    assertThat(survey(whole).notices()).isEmpty();
    assertThat(survey(half).stages()).isBetween(100, 1_500);
    assertThat(survey(half).hot()).hasSize(1);
    assertThat(survey(half).notices()).anyMatch(line -> line.startsWith(half.toString()));
  }

  @Test
  void aPlainLogCanBeCutAnywhere() throws IOException {
    String text = String.join("\n", hot().ended().lines());
    Path log = folder.resolve("app-1");
    for (int length = text.indexOf('\n'); length < text.length(); length += 7) {
      Files.writeString(log, text.substring(0, length));
      assertThat(survey(log).notices())
          .isNotEmpty()
          .noneMatch(line -> line.contains(FakeLog.SECRET));
    }
  }

  @Test
  void aLogSavedByAnEditorReadsTheSame() throws IOException {
    Path log =
        Files.writeString(
            folder.resolve("my log"), "\uFEFF" + String.join("\r\n", hot().ended().lines()));
    assertThat(survey(log).hot()).hasSize(1);
    assertThat(survey(log).notices()).isEmpty();
  }

  @Test
  void partsOfARollingLogAreReadByNumberFromTheLastCompaction() throws IOException {
    List<String> lines = hot().ended().lines();
    Files.writeString(folder.resolve("events_7_app-1"), "replaced");
    Files.writeString(folder.resolve("events_8_app-1"), "replaced");
    Files.write(folder.resolve("events_8_app-1.compact"), lines.subList(0, 4));
    Files.write(folder.resolve("events_9_app-1"), lines.subList(4, 6));
    Files.write(folder.resolve("events_10_app-1"), lines.subList(6, lines.size()));
    Files.createFile(folder.resolve("appstatus_app-1"));

    assertThat(survey(folder).hot())
        .singleElement()
        .matches(hot -> hot.worst().chart().tasks() == 4);
    assertThat(survey(folder).notices()).isEmpty();
  }

  @Test
  void aFolderOfManyNamesWhatIsNoLog() throws IOException {
    hot().ended().writeTo(folder.resolve("app-1"));
    hot()
        .ended()
        .writeTo(
            Files.createDirectory(folder.resolve("eventlog_v2_app-2")).resolve("events_1_app-2"));
    Files.writeString(folder.resolve(".app-1.crc"), "crc");
    Files.writeString(folder.resolve("notes.txt"), "hello");

    Survey survey = survey(folder);
    assertThat(survey.logs()).isEqualTo(2);
    assertThat(survey.hot()).singleElement().matches(hot -> hot.times() == 2);
    assertThat(survey.notices())
        .singleElement()
        .asString()
        .contains("notes.txt is not a Spark event log");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "password=hunter2", "{\"name\": \"hunter2\"}", "[1]", "{\"Event\": 3}"})
  void otherFilesAreRefusedByName(String text) throws IOException {
    for (String name : List.of("a.json", "a.zstd", "a.lz4", "a.snappy", "a.lzf", "a.gz", "a.zip")) {
      Path file = Files.writeString(folder.resolve(name), text);
      assertThatThrownBy(() -> survey(file))
          .isInstanceOf(InputException.class)
          .hasMessageStartingWith(file + " is not a Spark event log")
          .hasMessageNotContaining(FakeLog.SECRET);
    }
    assertThatThrownBy(() -> survey(folder)).hasMessageContaining("nor is anything in it");
  }

  @Test
  void aPlanPastTheLimitCostsOnlyItself() throws IOException {
    assertThat(survey(withPlanOfDepth(790)).notices()).isEmpty();
    Survey survey = survey(withPlanOfDepth(5_000));
    assertThat(survey.hot()).hasSize(1);
    assertThat(survey.notices()).singleElement().asString().contains("1 plan past the limits");
    assertThat(survey.damaged()).isEmpty();
  }

  @Test
  void aBadLineCostsOnlyItself() throws IOException {
    List<String> lines = new ArrayList<>(hot().ended().lines());
    lines.add(2, "{\"Event\":\"SparkListenerTaskEnd\",\"Sta");
    lines.add(4, "garbage " + FakeLog.SECRET);
    Survey survey = survey(Files.write(folder.resolve("app-1"), lines));
    assertThat(survey.hot()).hasSize(1);
    assertThat(survey.notices())
        .singleElement()
        .asString()
        .contains("damaged in 2 lines")
        .doesNotContain(FakeLog.SECRET);
    assertThat(survey.damaged()).hasSize(1);
  }

  @Test
  void theHistoryServersZipIsRead() throws IOException {
    List<String> lines = hot().ended().lines();
    Path zip = folder.resolve("eventLogs-app-1.zip");
    try (FileSystem entries = FileSystems.newFileSystem(zip, Map.of("create", "true"))) {
      Files.write(entries.getPath("app-1_1"), lines);
      Path rolled = Files.createDirectory(entries.getPath("eventlog_v2_app-1_2"));
      Files.write(rolled.resolve("events_1_app-1_2"), lines.subList(0, 5));
      gzip(rolled.resolve("events_2_app-1_2.gz"), lines.subList(5, lines.size()));
    }
    Survey survey = survey(zip);
    assertThat(survey.hot())
        .singleElement()
        .matches(hot -> hot.times() == 2 && hot.worst().log().equals(zip));
    assertThat(survey.notices()).isEmpty();
  }

  @Test
  void partsThatDatabricksRollsAreReadByTime() throws IOException {
    List<String> lines = hot().lines();
    Path parts = Files.createDirectories(folder.resolve("cluster/eventlog/host/4113"));
    gzip(parts.resolve("eventlog-2024-06-14--18-00.gz"), lines.subList(0, 4));
    gzip(parts.resolve("eventlog-2024-06-14--19-00.gz"), lines.subList(4, 6));
    Files.write(parts.resolve("eventlog"), lines.subList(6, lines.size()));
    Files.writeString(folder.resolve("cluster/stdout"), "hello");
    Survey survey = survey(folder);
    assertThat(survey.hot()).singleElement().matches(hot -> hot.worst().chart().tasks() == 4);
    assertThat(survey.damaged()).isEmpty();
  }

  private static void gzip(Path file, List<String> lines) throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write((String.join("\n", lines) + "\n").getBytes(UTF_8));
    }
  }

  @Test
  void aLogEightTimesTheHeapIsStreamed() throws Exception {
    Path log = folder.resolve("app-1.zstd");
    byte[] stage =
        (String.join("\n", new FakeLog().shuffle("join at A.java:1", new long[500]).lines()) + "\n")
            .getBytes(UTF_8);
    int stages = 8 * (24 << 20) / stage.length;
    try (OutputStream out = new ZstdOutputStream(Files.newOutputStream(log))) {
      for (int i = 0; i < stages; i++) {
        out.write(stage);
      }
    }
    try (Workspace workspace = Workspace.create()) {
      Child reader =
          workspace.start(
              "reader",
              new ProcessBuilder(
                  Workspace.java().toString(),
                  "-Xmx24m",
                  "-cp",
                  System.getProperty("java.class.path"),
                  CountStages.class.getName(),
                  log.toString()));
      reader.waitFor(Duration.ofMinutes(5));
      assertThat(reader.stdout().text())
          .as(reader.stderr().tail())
          .isEqualTo(String.valueOf(stages));
    }
  }

  static final class CountStages {
    public static void main(String[] args) {
      System.out.print(survey(Path.of(args[0])).stages());
    }
  }

  private Path withPlanOfDepth(int levels) throws IOException {
    return Files.writeString(
        folder.resolve("deep"),
        "{\"Event\":\"org.apache.spark.sql.execution.ui.SparkListenerSQLExecutionStart\",\"executionId\":1,\"sparkPlanInfo\":"
            + "{\"children\":[".repeat(levels)
            + "]}".repeat(levels)
            + "}\n"
            + String.join("\n", hot().ended().lines()));
  }

  private static Survey survey(Path path) {
    return Survey.of(List.of(path));
  }
}
