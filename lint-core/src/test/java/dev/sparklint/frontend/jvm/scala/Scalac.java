package dev.sparklint.frontend.jvm.scala;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The real compiler, run in this JVM against the tests' classpath. */
public final class Scalac {
  private Scalac() {}

  public static Path compile(List<Path> sources, Path classes) throws IOException {
    return compile(sources, List.of(), classes);
  }

  public static Path compile(List<Path> sources, List<Path> more, Path classes) throws IOException {
    String classpath =
        Stream.concat(
                Stream.of(System.getProperty("java.class.path")), more.stream().map(Path::toString))
            .collect(Collectors.joining(File.pathSeparator));
    Files.createDirectories(classes);
    Stream<String> options = Stream.of("-nowarn", "-cp", classpath, "-d", classes.toString());
    String[] arguments =
        Stream.concat(options, sources.stream().map(Path::toString)).toArray(String[]::new);
    assertThat(new scala.tools.nsc.MainClass().process(arguments)).as("it compiles").isTrue();
    return classes;
  }
}
