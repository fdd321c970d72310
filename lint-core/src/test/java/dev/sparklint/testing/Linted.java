package dev.sparklint.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.engine.Engine;
import dev.sparklint.engine.Inputs;
import dev.sparklint.engine.Options;
import dev.sparklint.engine.Outcome;
import dev.sparklint.input.SqlFiles;
import dev.sparklint.source.Place;
import dev.sparklint.source.SourceFile;
import dev.sparklint.source.Step;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Runs the engine and javac on real source, against real Spark jars. */
public final class Linted {
  /** Spark and its dependencies, without the project's own classes. */
  public static final List<Path> LIBRARIES =
      Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
          .filter(entry -> entry.endsWith(".jar"))
          .map(Path::of)
          .toList();

  private static final Pattern MARKER =
      Pattern.compile("(?://|--) (error|warning|note): ([a-z-]+)");
  private static final Pattern FIRST_TYPE =
      Pattern.compile("(?:class|interface|record|enum) (\\w+)");

  private Linted() {}

  /** A file that is named after its first type. */
  public static SourceFile source(String text) {
    Matcher name = FIRST_TYPE.matcher(text);
    return new SourceFile(Path.of((name.find() ? name.group(1) : "Unnamed") + ".java"), text);
  }

  public static Outcome lint(String... texts) {
    return lint(Stream.of(texts).map(Linted::source).toList(), LIBRARIES, 17);
  }

  public static Outcome lint(List<SourceFile> files, List<Path> classpath, int javaLevel) {
    return Engine.analyse(new Inputs(files, Set.of(), List.of(), classpath, javaLevel));
  }

  /** With calls followed into the jars. */
  public static Outcome lintFollowing(List<SourceFile> files, List<Path> jars) {
    List<Path> classpath = Stream.concat(jars.stream(), LIBRARIES.stream()).toList();
    return Engine.analyse(
        new Inputs(
            files,
            Set.of(),
            List.of(),
            Set.of(),
            classpath,
            jars,
            null,
            17,
            Options.DEFAULTS,
            false,
            SqlFiles.NONE));
  }

  /** The findings in one file, as {@code line level rule}. */
  public static List<String> found(Outcome outcome, SourceFile file) {
    return outcome.findings().stream()
        .filter(finding -> finding.place().file().path().equals(file.path()))
        .map(
            finding ->
                finding.place().line()
                    + " "
                    + finding.level().name().toLowerCase(Locale.ROOT)
                    + " "
                    + finding.rule())
        .toList();
  }

  /** The same for the file's markers, such as {@code // error: lost-update}. */
  public static List<String> marked(SourceFile file) {
    return MARKER
        .matcher(file.text())
        .results()
        .map(match -> file.lineOf(match.start()) + " " + match.group(1) + " " + match.group(2))
        .toList();
  }

  /** The lines of one file at which the analysis says that it was cut off. */
  public static List<Integer> unknownLines(Outcome outcome, SourceFile file) {
    return outcome.unknowns().stream()
        .map(Step::place)
        .filter(place -> place.file().path().equals(file.path()))
        .map(Place::line)
        .distinct()
        .toList();
  }

  /** The lines that end in {@code // unknown}. */
  public static List<Integer> markedUnknown(SourceFile file) {
    return Pattern.compile("(?://|--) unknown$", Pattern.MULTILINE)
        .matcher(file.text())
        .results()
        .map(match -> file.lineOf(match.start()))
        .toList();
  }

  /** Small jobs, each with a marker on every line that must be reported. */
  public static List<SourceFile> cases() {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases"))) {
      List<SourceFile> cases = new ArrayList<>();
      for (Path file : files.sorted().toList()) {
        cases.add(new SourceFile(file, Files.readString(file)));
      }
      return cases;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Asserts that the files have exactly the findings that they mark, and were all analysed. */
  public static Outcome assertMarkers(List<Path> classpath, int javaLevel, String... texts) {
    List<SourceFile> files = Stream.of(texts).map(Linted::source).toList();
    Outcome outcome = lint(files, classpath, javaLevel);
    assertThat(outcome.unanalysed()).isEmpty();
    files.forEach(
        file ->
            assertThat(found(outcome, file))
                .as("%s", file)
                .containsExactlyInAnyOrderElementsOf(marked(file)));
    return outcome;
  }

  public static Outcome assertMarkers(String... texts) {
    return assertMarkers(LIBRARIES, 17, texts);
  }

  /** Compiles the files into a folder, and fails with javac's messages if they do not compile. */
  public static void compile(List<SourceFile> files, Path into) throws IOException {
    compile(files, LIBRARIES, into);
  }

  public static void compile(List<SourceFile> files, List<Path> classpath, Path into)
      throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-nowarn",
                "-encoding",
                "UTF-8",
                "-d",
                into.toString(),
                "-cp",
                classpath.stream()
                    .map(Path::toString)
                    .collect(Collectors.joining(File.pathSeparator))));
    for (SourceFile file : files) {
      arguments.add(
          Files.writeString(into.resolve(file.path().getFileName()), file.text()).toString());
    }
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
  }
}
