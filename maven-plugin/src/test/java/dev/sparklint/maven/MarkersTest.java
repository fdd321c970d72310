package dev.sparklint.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.Coverage;
import dev.sparklint.Request;
import dev.sparklint.Result;
import dev.sparklint.engine.Counts;
import dev.sparklint.findings.Diagnostic;
import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.source.Place;
import dev.sparklint.source.SourceFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sonatype.plexus.build.incremental.DefaultBuildContext;
import org.sonatype.plexus.build.incremental.ThreadBuildContext;

class MarkersTest {
  private static final class Ide extends ThreadBuildContext {
    final List<String> calls = new ArrayList<>();

    @Override
    public void removeMessages(File file) {
      calls.add("clear " + file.getName());
    }

    @Override
    public void addMessage(
        File file, int line, int column, String text, int severity, Throwable e) {
      calls.add("%s:%s:%s %s %s".formatted(file.getName(), line, column, severity, text));
    }
  }

  @Test
  void anIdeGetsMarkersInPlaceOfItsOldOnes(@TempDir Path folder) throws IOException {
    SourceFile file = new SourceFile(Files.createFile(folder.resolve("Job.java")), "a\n b");
    Finding finding =
        new Finding(
            "lost-update",
            Level.ERROR,
            new Place(file, 3, 4, ""),
            "the sum is lost",
            "",
            null,
            List.of(),
            "It stays 0",
            "reduce");
    Coverage coverage =
        new Coverage(1, 0, Counts.NONE, List.of(), List.of(), List.of(), List.of(), List.of());
    Ide ide = new Ide();

    new Markers(ide)
        .show(
            Request.in(folder).sources(List.of(folder)).build(),
            new Result(
                Diagnostic.of(List.of(finding), Map.of(), Map.of()),
                1,
                Result.Hidden.NONE,
                coverage));

    assertThat(ide.calls)
        .containsExactly(
            "clear Job.java",
            "Job.java:2:2 2 The sum is lost. It stays 0. Fix: reduce. [lost-update]");
    assertThat(new Markers(ide).inIde()).isTrue();
    assertThat(new Markers(new DefaultBuildContext()).inIde()).isFalse();
  }
}
