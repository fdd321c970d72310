package dev.sparklint.frontend.jvm.scala;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.Checkout;
import dev.sparklint.Host;
import dev.sparklint.Request;
import dev.sparklint.Result;
import dev.sparklint.SparkLint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Attribute;
import org.objectweb.asm.ByteVector;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** How Scala sources are paired with their classes, and what is said where they cannot be. */
class ScalaSourcesTest {
  private static final String HAZARD =
      """
      package shop

      import org.apache.spark.rdd.RDD

      class Shifter(value: Int) {
        def shift(numbers: RDD[Int]): RDD[Int] = numbers.map(_ + value)
      }
      """;

  @TempDir Path root;
  private Checkout project;
  private Path classes;

  @BeforeEach
  void start() throws IOException {
    project = new Checkout(root);
    classes = Files.createDirectory(root.resolve("class files"));
  }

  private Request request() {
    return project
        .request()
        .classpath(Stream.concat(Stream.of(classes), Checkout.SPARK.stream()).toList())
        .build();
  }

  private Result compileAndCheck(Path... sources) throws IOException {
    Scalac.compile(List.of(sources), classes);
    return SparkLint.check(request());
  }

  private static String onlyCause(Result result) {
    assertThat(result.coverage().unanalysed()).hasSize(1);
    return result.coverage().unanalysed().get(0).cause();
  }

  @Test
  void filesOfOneNameAreToldApartByTheirPackages() throws IOException {
    Path clean =
        project.write(
            "a/Job.scala", HAZARD.replace("shop", "shop\npackage safe").replace("+ value", "+ 1"));
    Path hazard = project.write("b/Job.scala", HAZARD.replace("\n", "\r\n"));

    assertThat(project.found(compileAndCheck(clean, hazard)))
        .containsExactly("b/Job.scala:6:56 captured-receiver");
  }

  @Test
  void javaAndScalaCallEachOtherAndAreReportedOnce() throws IOException {
    Path java = project.write("Legacy.java", Checkout.hazard("Legacy"));
    Path counter =
        project.write(
            "Rates.java",
            "package shop; public class Rates { static int rate; static int of(int n) { return n * rate; } }");
    Path scala =
        project.write(
            "Job.scala",
            """
            package shop
            object Job {
              def run(numbers: org.apache.spark.rdd.RDD[Int]): Long = {
                Rates.rate = 2
                numbers.map(Rates.of).count()
              }
            }
            """);

    assertThat(project.found(compileAndCheck(java, counter, scala)))
        .containsExactly(
            "Job.scala:5:23 driver-initialized-static", "Legacy.java:9:24 captured-receiver");
  }

  @Test
  void aSuppressionCoversOneStatement() throws IOException {
    Path source =
        project.write(
            "Job.scala",
            """
            class Job(value: Int) {
              def shift(numbers: org.apache.spark.rdd.RDD[Int]): Long = {
                // spark-lint:ignore captured-receiver only a serializable subclass runs it
                val first =
                  numbers
                    .map { n =>
                      n + value
                    }
                val second = first.map(_ + value)
                second.map(_ + 'id.hashCode + value).count() // spark-lint:ignore captured-receiver as above
              }
              @SuppressWarnings(Array("spark-lint:captured-receiver"))
              def scale(numbers: org.apache.spark.rdd.RDD[Int]) =
                numbers.map(_ * value)
              def lower(numbers: org.apache.spark.rdd.RDD[Int]) = numbers.map(_ - value)
            }
            """);

    assertThat(project.found(compileAndCheck(source)))
        .containsExactly("Job.scala:9:28 captured-receiver", "Job.scala:15:67 captured-receiver");
  }

  @Test
  void missingClassesFailTheRunIfTheSourceNamesSpark() {
    project.write("Job.scala", HAZARD);
    project.write("Plain.scala", "object Plain");
    project.write("Empty.scala", "package shop\n/*\nclass Gone\n*/");

    Result result = SparkLint.check(request());

    assertThat(onlyCause(result)).contains("class files are missing");
    assertThat(result.coverage().notices()).singleElement().asString().contains("Plain.scala");
    assertThat(result.coverage().files()).isEqualTo(1);
  }

  @Test
  void staleClassesFailTheRunUnlessTheCompilerHasJustRun() throws IOException {
    Path source = project.write("Job.scala", HAZARD);
    Scalac.compile(List.of(source), classes);
    Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(60)));
    Host build =
        new Host() {
          @Override
          public boolean justCompiled() {
            return true;
          }
        };

    assertThat(onlyCause(SparkLint.check(request()))).contains("stale");
    assertThat(SparkLint.check(request(), build).violations()).isEqualTo(1);
  }

  @Test
  void aDamagedClassFileFailsTheRun() throws IOException {
    Path source = project.write("Job.scala", HAZARD);
    project.write("class files/shop/Other.class", "not a class");

    assertThat(onlyCause(compileAndCheck(source))).contains("damaged");
  }

  @Test
  void otherVersionsOfScalaAreNamed() {
    project.write("Job.scala", HAZARD);
    project.write("class files/shop/Shifter.class", emptyClass(Opcodes.V1_6, "ScalaSig"));
    assertThat(onlyCause(SparkLint.check(request()))).contains("Scala 2.11");

    project.write("class files/shop/Shifter.class", emptyClass(Opcodes.V1_8, "TASTY"));
    assertThat(onlyCause(SparkLint.check(request()))).contains("Scala 3");
  }

  private static byte[] emptyClass(int version, String attribute) {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(version, Opcodes.ACC_PUBLIC, "shop/Shifter", null, "java/lang/Object", null);
    writer.visitSource("Job.scala", null);
    writer.visitAttribute(
        new Attribute(attribute) {
          @Override
          protected ByteVector write(
              ClassWriter to, byte[] code, int length, int stack, int locals) {
            return new ByteVector();
          }
        });
    return writer.toByteArray();
  }
}
