package dev.sparklint.catalogcheck;

import dev.sparklint.frontend.jvm.LibraryClasses;
import dev.sparklint.ir.ClassPath;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Memo;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.testing.Linted;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import scala.reflect.NameTransformer;

/** What the libraries' jars hold, in any of the versions that the pom names. */
final class Jars {
  private static final Path FOLDERS = Path.of("target/libraries");

  /** Spark, and the newest version of each library. */
  static final List<Path> CURRENT = join(Linted.LIBRARIES, list(FOLDERS.resolve("current")));

  private static final List<Program> VERSIONS =
      list(FOLDERS).stream()
          .map(folder -> new ClassPath(join(list(folder), CURRENT), null))
          .map(jars -> new Program(List.of(), new LibraryClasses(jars)::find))
          .toList();

  private static final List<String> CLASSES =
      Stream.concat(
              Stream.concat(
                      Linted.LIBRARIES.stream(),
                      list(FOLDERS).stream().flatMap(each -> list(each).stream()))
                  .flatMap(jar -> filesIn(jar).stream()),
              filesOfJdk().stream())
          .filter(name -> name.endsWith(".class"))
          .map(name -> name.substring(0, name.lastIndexOf('.')).replace('/', '.'))
          .distinct()
          .toList();

  private static final Memo<String, Set<String>> NAMES = new Memo<>(Jars::findNames);
  private static final Memo<String, List<String>> SUBTYPES = new Memo<>(Jars::findSubtypes);

  private Jars() {}

  static boolean has(String type) {
    return shapes(type).findAny().isPresent();
  }

  /** The declared and the inherited overloads; {@code new} is the constructor. */
  static Stream<MethodShape> methods(String type, String name) {
    if (name.equals("new")) {
      return shapes(type).flatMap(shape -> shape.constructors().stream());
    }
    return VERSIONS.stream()
        .flatMap(version -> version.supertypes(type).stream().map(version::find))
        .filter(Objects::nonNull)
        .flatMap(shape -> shape.methods().stream())
        .filter(
            method ->
                NameTransformer.decode(method.name()).equals(name) && !method.is(Trait.PRIVATE));
  }

  /** The classes below the type in its own library. */
  static List<String> subtypes(String type) {
    return SUBTYPES.get(type);
  }

  private static List<String> findSubtypes(String type) {
    return classesOf(libraryOf(type))
        .filter(name -> VERSIONS.stream().anyMatch(version -> version.isSubtype(name, type)))
        .toList();
  }

  static boolean hasClassNamed(String simpleName) {
    return CLASSES.stream().anyMatch(name -> name.endsWith("." + simpleName));
  }

  /** The names of all classes, methods and static fields in the library that has the type. */
  static Set<String> namesAround(String type) {
    return NAMES.get(libraryOf(type));
  }

  /** Such as {@code okhttp3.}, {@code com.mongodb.} or {@code org.apache.solr.}. */
  private static String libraryOf(String type) {
    return type.replaceFirst("^(org\\.apache\\.\\w+|[a-z0-9]+(\\.[a-z0-9]+)?).*", "$1.");
  }

  private static Stream<String> classesOf(String library) {
    return CLASSES.stream().filter(name -> name.startsWith(library));
  }

  private static Set<String> findNames(String library) {
    return classesOf(library)
        .flatMap(Jars::shapes)
        .flatMap(Jars::namesIn)
        .collect(Collectors.toSet());
  }

  private static Stream<String> namesIn(ClassShape shape) {
    return Stream.of(
            Stream.of(TypeRef.simpleName(shape.name())),
            shape.methods().stream().map(MethodShape::name),
            shape.fields().stream().filter(field -> field.is(Trait.STATIC)).map(FieldShape::name))
        .flatMap(names -> names);
  }

  private static Stream<ClassShape> shapes(String type) {
    return VERSIONS.stream().map(version -> version.find(type)).filter(Objects::nonNull);
  }

  private static List<String> filesIn(Path jar) {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<String> filesOfJdk() {
    try (ModuleReader base = ModuleFinder.ofSystem().find("java.base").orElseThrow().open()) {
      return base.list().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Path> list(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Path> join(List<Path> first, List<Path> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
