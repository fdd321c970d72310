package dev.sparklint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** What the classpath or the JDK lacks is named or counted. */
class ClasspathGapsTest {
  private static final String USES_NEW_METHOD =
      """
      import java.util.List;
      import org.apache.spark.api.java.JavaRDD;
      class Job {
        int rate;
        Object run(List<JavaRDD<Integer>> all) { return all.newest().map(n -> n * rate); }
      }
      """;

  @TempDir Path folder;

  @Test
  void classesOfSparkThatAreMissingAreNamed() {
    Checkout checkout = new Checkout(folder);
    checkout.write("Own.java", "package org.apache.spark.util; public class Own {}");
    String present =
        """
        import static org.apache.spark.sql.functions.col;
        import org.apache.spark.api.java.*;
        import org.apache.spark.util.Own;
        // import org.apache.spark.Commented;
        class Job { String name = "org.apache.spark.Quoted"; }
        """;
    checkout.write("Job.java", present);
    assertThat(checkout.check().coverage().notices()).isEmpty();

    checkout.write(
        "Job.java",
        "import org.apache.spark.Accumulator;\nimport org.apache.spark.graphx.*;\n" + present);
    assertThat(checkout.check().coverage().notices())
        .singleElement()
        .asString()
        .startsWith(
            "the classpath lacks org.apache.spark.Accumulator (Job.java), org.apache.spark.graphx (Job.java), so");
  }

  @Test
  void aMissingClassIsNamedBehindAWildcardToo() {
    Checkout checkout = new Checkout(folder);
    checkout.write(
        "Job.java",
        "import org.apache.spark.*;\nclass Job { SparkConf conf; Accumulator<Long> seen; }");

    assertThat(checkout.check().coverage().notices())
        .singleElement()
        .asString()
        .startsWith("the classpath lacks org.apache.spark.Accumulator (Job.java), so");
  }

  @Test
  void aMethodOfAnotherJdkResolvesThereAndIsCountedHere(@TempDir Path jdk) throws IOException {
    Checkout checkout = new Checkout(folder);
    checkout.write("Job.java", USES_NEW_METHOD);
    writeJdkWithNewMethod(jdk);

    assertThat(checkout.check().coverage().unknowns()).hasSize(1);
    assertThat(checkout.found(SparkLint.check(checkout.request().jdk(jdk).build())))
        .containsExactly("Job.java:5:68 captured-receiver");
  }

  @Test
  void aJdkIsReadFromItsImageAndAnyOtherFolderIsRefused() {
    Checkout checkout = new Checkout(folder);
    checkout.write("Job.java", USES_NEW_METHOD.replace("newest()", "get(0)"));
    Path home = Path.of(System.getProperty("java.home"));

    assertThat(SparkLint.check(checkout.request().jdk(home).build()).diagnostics()).hasSize(1);
    assertThatThrownBy(() -> checkout.request().jdk(folder).build())
        .hasMessageEndingWith("is not the home of a JDK");
  }

  /** This JDK's core in the layout of Java 8, with one more method in List. */
  private static void writeJdkWithNewMethod(Path home) throws IOException {
    Path base = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base");
    Path jar = Files.createDirectories(home.resolve("jre/lib")).resolve("rt.jar");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar));
        Stream<Path> classes = Files.walk(base.resolve("java"))) {
      for (Path file : classes.filter(Files::isRegularFile).distinct().toList()) {
        byte[] bytes = Files.readAllBytes(file);
        if (file.endsWith("util/List.class")) {
          ClassWriter list = new ClassWriter(0);
          new ClassReader(bytes).accept(list, 0);
          list.visitMethod(
              Opcodes.ACC_PUBLIC | Opcodes.ACC_ABSTRACT,
              "newest",
              "()Ljava/lang/Object;",
              "()TE;",
              null);
          bytes = list.toByteArray();
        }
        out.putNextEntry(new ZipEntry(base.relativize(file).toString()));
        out.write(bytes);
      }
    }
  }
}
