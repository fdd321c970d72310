package dev.sparklint;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.sparklint");

  @ParameterizedTest
  @CsvSource({
    "spoon.., frontend.java",
    "org.eclipse.jdt.., frontend.java",
    "org.objectweb.asm.., frontend.jvm",
    "net.sf.jsqlparser.., spark.plan"
  })
  void aLibraryStaysInsideItsPackage(String library, String home) {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.sparklint." + home + "..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CORE);
  }

  @ParameterizedTest
  @CsvSource({
    "ir, catalog frontend.java frontend.jvm trace spark rules findings engine report",
    "catalog, frontend.java frontend.jvm trace spark rules findings engine report",
    "frontend.java, catalog frontend.jvm trace spark rules findings engine report",
    "frontend.jvm, catalog frontend.java trace spark rules findings engine report",
    "spark, frontend.java frontend.jvm rules findings engine report",
    "rules, frontend.java frontend.jvm engine report",
    "findings, frontend.java frontend.jvm trace spark rules engine report"
  })
  void dataMovesOneWay(String from, String forbidden) {
    String[] packages =
        Stream.of(forbidden.split(" ", -1))
            .map(name -> "dev.sparklint." + name + "..")
            .toArray(String[]::new);
    noClasses()
        .that()
        .resideInAPackage("dev.sparklint." + from + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages)
        .check(CORE);
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.sparklint.(*)..").should().beFreeOfCycles().check(CORE);
    slices().matching("dev.sparklint.spark.(*)..").should().beFreeOfCycles().check(CORE);
  }

  @Test
  void coreNeedsNeitherSparkNorAHost() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.apache.spark..", "scala..", "org.apache.maven..", "org.eclipse.lsp4j..")
        .check(CORE);
  }
}
