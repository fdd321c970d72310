package dev.sparklint.catalogcheck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.sparklint.catalog.Catalog;
import dev.sparklint.catalog.Entry;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds each entry against the jars, but for Spark's own, which {@code SparkCatalogTest} holds. */
class EntriesTest {
  private static final Catalog CATALOG = Catalog.builtIn();

  @TestFactory
  Stream<DynamicTest> callsExist() {
    return Stream.of(CATALOG.operator(), CATALOG.flow(), CATALOG.effect(), CATALOG.tag())
        .<Entry>flatMap(List::stream)
        .filter(entry -> goesBeyondSpark(entry.on()))
        .map(entry -> faultless(entry.on() + " " + entry.methods(), Faults.of(entry)));
  }

  @TestFactory
  Stream<DynamicTest> typesExist() {
    return CATALOG.type().stream()
        .filter(fact -> goesBeyondSpark(fact.names()))
        .map(fact -> faultless(fact.names().toString(), Faults.of(fact)));
  }

  @TestFactory
  Stream<DynamicTest> buffersExist() {
    return CATALOG.buffer().stream()
        .map(buffer -> faultless(buffer.names().toString(), Faults.of(buffer)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          on = ['com.vendor.Client'], methods = ['send']                        | no jar has com.vendor.Client
          on = ['okhttp3.Call'], methods = ['execute', 'run']                   | no type has run
          on = ['okhttp3.Call'], methods = ['enqueue'], parameters = ['int']    | no type has enqueue[int]
          on = ['okhttp3.Call', 'okhttp3.Request'], methods = ['execute']       | okhttp3.Request has none
          on = ['okhttp3.Call'], methods = ['execute'], needsName = ['HttpPut'] | the library has nothing named HttpPut
          """)
  void aWrongEntryIsFound(String keys, String fault) throws JsonProcessingException {
    Catalog wrong =
        Catalog.of(new TomlMapper().readTree("effect = [{kind = 'write', " + keys + "}]"));
    assertThat(Faults.of(wrong.effect().get(0))).first().asString().startsWith(fault);
  }

  /** A name without a package is one of Spark's roles. */
  private static boolean goesBeyondSpark(List<String> types) {
    return types.stream()
        .anyMatch(type -> type.contains(".") && !type.startsWith("org.apache.spark."));
  }

  private static DynamicTest faultless(String entry, List<String> faults) {
    return dynamicTest(entry, () -> assertThat(faults).as(entry).isEmpty());
  }
}
