package dev.sparklint.catalog;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The entries of one or more catalog files. */
public record Catalog(
    List<SparkOperator> operator,
    List<Flow> flow,
    List<LibraryEffect> effect,
    List<TypeFact> type,
    List<Tagged> tag,
    List<SqlFunction> function,
    List<Buffer> buffer,
    List<Stub> stub) {
  public static final Catalog EMPTY =
      new Catalog(
          List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

  /** The built-in files, by name without {@code .toml}. */
  public static final List<String> LIBRARIES =
      List.of(
          "spark-core",
          "spark-sql",
          "spark-streaming",
          "spark-connectors",
          "spark-tags",
          "spark-functions",
          "spark-passes",
          "library-tags",
          "iterators",
          "resources",
          "jdk",
          "scala",
          "guava",
          "logging",
          "jdk-io",
          "commons-io",
          "commons-lang",
          "jackson",
          "jdbc",
          "jpa",
          "mybatis",
          "spring",
          "spring-kafka",
          "spring-mongodb",
          "spring-redis",
          "spring-webclient",
          "hadoop",
          "kafka",
          "hbase",
          "cassandra",
          "mongodb",
          "redis",
          "elasticsearch",
          "opensearch",
          "solr",
          "delta",
          "iceberg",
          "pulsar",
          "rabbitmq",
          "jms",
          "mail",
          "aws",
          "aws-streams",
          "azure-blob",
          "google-cloud-storage",
          "httpclient",
          "okhttp");

  /**
   * Those that Python code is checked with. Its stubs lead to the entries on Spark's own classes.
   */
  public static final List<String> PYTHON_LIBRARIES =
      List.of(
          "python/pyspark",
          "python/pyspark-functions",
          "python/standard",
          "python/science",
          "python/http",
          "python/boto3",
          "python/databases",
          "python/stores",
          "jdbc",
          "spark-core",
          "spark-sql",
          "spark-streaming",
          "spark-tags",
          "spark-functions",
          "spark-passes");

  /** Reads entries from a tree with the keys of a catalog file. */
  public static Catalog of(JsonNode tree) throws JsonProcessingException {
    return Reader.MAPPER.treeToValue(tree, Catalog.class);
  }

  public static Catalog builtIn() {
    return BuiltIn.CATALOG;
  }

  public static Catalog forPython() {
    return ForPython.CATALOG;
  }

  /** The entries of one of the {@link #LIBRARIES}. */
  static Catalog builtIn(String library) {
    return Reader.read(library);
  }

  /** Where two entries are equally specific, this catalog's wins. */
  public Catalog plus(Catalog other) {
    return new Catalog(
        join(operator, other.operator),
        join(flow, other.flow),
        join(effect, other.effect),
        join(type, other.type),
        join(tag, other.tag),
        join(function, other.function),
        join(buffer, other.buffer),
        join(stub, other.stub));
  }

  /** The classes that any entry names. */
  public Set<String> classes() {
    Stream<List<String>> on =
        Stream.of(operator, flow, effect, tag).<Entry>flatMap(List::stream).map(Entry::on);
    return Stream.concat(on, type.stream().map(TypeFact::names))
        .flatMap(List::stream)
        .collect(Collectors.toSet());
  }

  private static <T> List<T> join(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static final class Reader {
    static final ObjectMapper MAPPER =
        TomlMapper.builder()
            .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
            .withConfigOverride(
                List.class,
                list -> list.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .build();

    private static Catalog read(String library) {
      try (InputStream in = Catalog.class.getResourceAsStream(library + ".toml")) {
        return Reader.MAPPER.readValue(in, Catalog.class);
      } catch (IOException e) {
        throw new UncheckedIOException("the built-in catalog of " + library + " is damaged", e);
      }
    }
  }

  private static final class ForPython {
    static final Catalog CATALOG =
        PYTHON_LIBRARIES.stream().map(Reader::read).reduce(EMPTY, Catalog::plus);
  }

  private static final class BuiltIn {
    static final Catalog CATALOG =
        LIBRARIES.stream().map(Reader::read).reduce(EMPTY, Catalog::plus);
  }
}
