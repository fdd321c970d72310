package dev.sparklint;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameStartingWith;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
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
    "org.antlr.., spark.sql",
    "org.apache.spark.., spark.sql"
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
    "ir, catalog frontend trace spark facts rules findings engine report",
    "catalog, frontend trace spark facts rules findings engine report",
    "frontend.java, catalog frontend.jvm frontend.python trace spark facts rules findings engine report",
    "frontend.jvm, catalog frontend.java frontend.python trace spark facts rules findings engine report",
    "frontend.python, catalog frontend.java frontend.jvm trace spark facts rules findings engine report",
    "trace, frontend spark rules findings engine report",
    "spark, frontend rules findings engine report",
    "facts, ir catalog frontend trace spark rules findings engine report",
    "rules, ir catalog frontend trace spark engine report",
    "findings, ir frontend trace spark facts rules engine report"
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
  void theTracerKnowsPythonOnlyAsSemantics() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.sparklint.trace", "dev.sparklint.trace.values")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.sparklint.trace.python")
        .check(CORE);
  }

  @Test
  void factsArePlainData() {
    classes()
        .that()
        .resideInAPackage("dev.sparklint.facts")
        .and()
        .areNotAnonymousClasses()
        .and()
        .areNotInterfaces()
        .should()
        .beRecords()
        .orShould()
        .beEnums()
        .check(CORE);
  }

  @Test
  void noLimitReadsTheClock() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..frontend..", "..ir..", "..trace..", "..sparklint.spark..", "..rules..", "..engine..")
        .should()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .dependOnClassesThat()
        .resideInAPackage("java.time..")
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
        .dependOnClassesThat(
            resideInAnyPackage(
                    "org.apache.spark..", "scala..", "org.apache.maven..", "org.eclipse.lsp4j..")
                // The grammar is copied into our jar.
                .and(not(nameStartingWith("org.apache.spark.sql.catalyst.parser.SqlBase"))))
        .check(CORE);
  }
}
