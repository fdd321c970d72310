package dev.sparklint.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.frontend.jvm.LibraryClasses;
import dev.sparklint.ir.ClassPath;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.Trait;
import dev.sparklint.testing.Linted;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.analysis.FunctionRegistry;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** Holds the catalog against Spark 4's own class files, in both directions. */
class SparkCatalogTest {
  private static final ClassPath JARS = new ClassPath(Linted.LIBRARIES, null);
  private static final Program SPARK = new Program(List.of(), new LibraryClasses(JARS)::find);
  private static final Knowledge KNOWLEDGE = new Knowledge(Catalog.builtIn(), SPARK);

  private static final List<String> JAVA_API =
      Stream.of(
              "api.java.JavaRDDLike",
              "api.java.JavaRDD",
              "api.java.JavaPairRDD",
              "api.java.JavaDoubleRDD",
              "api.java.JavaHadoopRDD",
              "api.java.JavaNewHadoopRDD",
              "api.java.JavaSparkContext",
              "sql.Dataset",
              "sql.KeyValueGroupedDataset",
              "sql.Column",
              "sql.functions",
              "sql.UDFRegistration",
              "sql.SparkSession",
              "sql.streaming.DataStreamWriter",
              "streaming.StateSpec",
              "streaming.api.java.JavaDStreamLike",
              "streaming.api.java.JavaDStream",
              "streaming.api.java.JavaPairDStream",
              "streaming.api.java.JavaStreamingContext")
          .map(name -> "org.apache.spark." + name)
          .toList();

  /** In the catalog for Spark 2 or 3, and gone from 4. */
  private static final Set<String> REMOVED =
      Set.of(
          "org.apache.spark.Accumulable",
          "org.apache.spark.Accumulator",
          "org.apache.spark.sql.expressions.javalang.typed");

  private static final Set<String> ONLY_SYNTAX =
      Set.of("is", "isincollection", "timestampadd", "timestampdiff");

  @AfterAll
  static void close() throws IOException {
    JARS.close();
  }

  @Test
  void everyMethodThatTakesCodeIsInTheCatalog() {
    List<String> missing = new ArrayList<>();
    for (String type : JAVA_API) {
      for (MethodShape method : SPARK.find(type).methods()) {
        boolean takesCode = method.ref().parameters().stream().anyMatch(SparkCatalogTest::isCode);
        if (takesCode
            && method.is(Trait.PUBLIC)
            && !method.name().matches(".*\\$.*|log.*|withLogContext")
            && KNOWLEDGE.about(type, method.ref()).operator() == null) {
          missing.add(method.toString());
        }
      }
    }
    assertThat(missing).isEmpty();
  }

  private static boolean isCode(String type) {
    return type.matches("org\\.apache\\.spark\\.(api\\.java\\.function|sql\\.api\\.java)\\..*")
        ? assertKnown(type)
        : !SPARK.isSubtype(type, "scala.collection.Iterable")
            && KNOWLEDGE.role(type) == TypeFact.Role.CODE;
  }

  private static boolean assertKnown(String functionType) {
    assertThat(KNOWLEDGE.role(functionType)).as(functionType).isEqualTo(TypeFact.Role.CODE);
    return true;
  }

  @Test
  void everySparkEntryNamesRealTypesAndMethods() {
    Catalog catalog = Catalog.builtIn();
    List<String> wrong = new ArrayList<>();
    List<Entry> entries =
        Stream.of(catalog.operator(), catalog.flow(), catalog.effect(), catalog.tag())
            .<Entry>flatMap(List::stream)
            .toList();
    for (Entry entry : entries) {
      List<String> types =
          entry.on().stream()
              .flatMap(SparkCatalogTest::typesMeantBy)
              .filter(SparkCatalogTest::isInSpark4)
              .toList();
      types.stream().filter(type -> SPARK.find(type) == null).forEach(wrong::add);
      entry.methods().stream()
          .filter(name -> !types.isEmpty() && types.stream().noneMatch(type -> has(type, name)))
          .forEach(name -> wrong.add(types + " " + name));
    }
    for (TypeFact fact : catalog.type()) {
      for (String type : fact.names().stream().filter(SparkCatalogTest::isInSpark4).toList()) {
        if (SPARK.find(type) == null || !fact.calls().stream().allMatch(name -> has(type, name))) {
          wrong.add(type);
        }
      }
    }
    assertThat(wrong).isEmpty();
  }

  private static boolean isInSpark4(String type) {
    return type.startsWith("org.apache.spark.") && !REMOVED.contains(type);
  }

  private static boolean has(String type, String method) {
    String name = method.equals("new") ? MethodRef.CONSTRUCTOR : method;
    return SPARK.supertypes(type).stream()
        .map(SPARK::find)
        .filter(Objects::nonNull)
        .flatMap(shape -> shape.methods().stream())
        .anyMatch(each -> each.name().equals(name));
  }

  /** An entry may name a role. Java's classes for RDDs add methods to the interface that has it. */
  private static Stream<String> typesMeantBy(String name) {
    return name.contains(".")
        ? Stream.of(name)
        : Stream.concat(
                JAVA_API.stream(),
                Catalog.builtIn().type().stream().flatMap(fact -> fact.names().stream()))
            .filter(type -> name.equalsIgnoreCase(String.valueOf(KNOWLEDGE.role(type))));
  }

  @Test
  void sqlFunctionsAreSparksAndOfTheKindThatSparkSays() {
    Map<String, String> groups = new TreeMap<>();
    FunctionRegistry.expressions()
        .foreach(entry -> groups.put(entry._1(), entry._2()._1().getGroup()));
    List<String> wrong = new ArrayList<>();
    groups.forEach(
        (name, group) -> {
          SqlFunction.Kind kind = KNOWLEDGE.function(name).kind();
          boolean aggregates =
              kind == SqlFunction.Kind.AGGREGATE || kind == SqlFunction.Kind.COLLECTS;
          if (aggregates != group.equals("agg_funcs")
              || (group.equals("generator_funcs") && kind != SqlFunction.Kind.GENERATOR)) {
            wrong.add(name);
          }
        });
    Catalog.builtIn().function().stream()
        .flatMap(function -> function.names().stream())
        .filter(
            name ->
                name.matches("\\w+")
                    && !groups.containsKey(name)
                    && !has("org.apache.spark.sql.functions", name)
                    && !ONLY_SYNTAX.contains(name))
        .forEach(wrong::add);
    assertThat(wrong).isEmpty();
  }
}
