package dev.sparklint.frontend.java.lombok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;

/** Sources compiled by javac, with or without Lombok's processor, and loaded. */
final class Compiled implements AutoCloseable {
  static final String CLASSPATH = System.getProperty("java.class.path");

  private final List<String> files = new ArrayList<>();
  private final URLClassLoader loader;

  Compiled(Path folder, Map<String, String> sources, String... flags) throws IOException {
    Files.createDirectories(folder);
    for (var source : sources.entrySet()) {
      Path file = folder.resolve(source.getKey() + ".java");
      files.add(Files.writeString(file, source.getValue()).toString());
    }
    List<String> arguments = new ArrayList<>(List.of("-cp", CLASSPATH, "-d", folder.toString()));
    arguments.addAll(List.of(flags));
    arguments.addAll(files);
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int exit =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new));
    assertThat(exit).as(errors.toString(UTF_8)).isZero();
    loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
  }

  List<String> files() {
    return files;
  }

  String run(String name) throws ReflectiveOperationException {
    return loader.loadClass(name).getMethod("run").invoke(null).toString();
  }

  /** The signatures of the class, its members and those of its nested classes. */
  List<String> members(String name) throws ClassNotFoundException {
    List<String> members = new ArrayList<>();
    describe(loader.loadClass(name), members);
    // Our own names for the type parameters of a @SuperBuilder.
    members.replaceAll(member -> member.replaceAll("\\b([BC])\\$(?!\\w)", "$1"));
    return members;
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }

  private static void describe(Class<?> type, List<String> members) {
    members.add(type.toGenericString() + " extends " + type.getGenericSuperclass());
    Arrays.stream(type.getDeclaredFields())
        .filter(field -> !field.isSynthetic() && !differsByDesign(field))
        .forEach(field -> members.add(field.toGenericString()));
    Arrays.stream(type.getDeclaredMethods())
        .filter(method -> !method.isSynthetic() && !differsByDesign(method))
        .forEach(method -> members.add(method.toGenericString()));
    Arrays.stream(type.getDeclaredConstructors())
        .map(Executable::toGenericString)
        .forEach(members::add);
    for (Class<?> nested : type.getDeclaredClasses()) {
      describe(nested, members);
    }
  }

  /** A lazy field has its plain type, and a builder keeps @Singular values in its own way. */
  private static boolean differsByDesign(Field field) {
    boolean inBuilder = field.getDeclaringClass().getSimpleName().matches(".*Builder|Maker");
    boolean collects =
        field.getType().getName().matches(".*(ArrayList|LinkedHashMap|Immutable\\w+\\$Builder)");
    return field.getName().startsWith("lazy") || (inBuilder && collects);
  }

  private static boolean differsByDesign(Method method) {
    return Modifier.isPrivate(method.getModifiers())
        && method.getName().equals("$fillValuesFromInstanceIntoBuilder");
  }
}
