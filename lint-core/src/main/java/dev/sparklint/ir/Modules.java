package dev.sparklint.ir;

import dev.sparklint.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The project's Python modules, each lowered on first use. Threads share it. */
public interface Modules {
  /** A file, or a package's folder. {@code file} is null for a package without code. */
  record Module(String name, Path path, @Nullable SourceFile file) {}

  /**
   * What a module's file holds.
   *
   * @param top runs the file; it has a header and takes nothing
   * @param imports those of its top level, in order; a name gets its value when it is first read
   * @param reassigned the variables that functions assign, and after a dot the attributes that are
   *     assigned outside constructors
   */
  record Code(
      Node.Closure top, List<Import> imports, List<Function> functions, Set<String> reassigned) {}

  /** Binds a name to what a dotted path leads to; without a name, all that the module has. */
  record Import(@Nullable String name, String path) {}

  /**
   * A {@code def}, or a module's top level.
   *
   * @param owner the dotted name of its class within the module
   * @param words the names and attributes in its own code
   */
  record Function(Module module, Node.Closure closure, @Nullable String owner, Set<String> words) {
    public Header header() {
      return closure.body().header();
    }
  }

  /** How a file comes to run. */
  enum Use {
    SCRIPT,
    IMPORTED,
    /** Nothing in sight decides it, so a finding has to hold both ways. */
    EITHER
  }

  /** An import's leading dots, if it has any, and then its names. */
  static List<String> steps(String path) {
    int dots = 0;
    while (path.startsWith(".", dots)) {
      dots++;
    }
    List<String> steps = new ArrayList<>(List.of(StringUtils.split(path, '.')));
    if (dots > 0) {
      steps.add(0, path.substring(0, dots));
    }
    return steps;
  }

  /** Null if the file does not parse. */
  @Nullable Code codeOf(Module module);

  /** What the first name of an import, or its leading dots, lead to; null for a library. */
  @Nullable Module find(Module from, String start);

  @Nullable Module child(Module parent, String name);

  /** For the module in which a job starts, at its top level or else in a function. */
  Use useOf(Module module, boolean fromTop);

  /** Whether some class of the project's has a method of that name. */
  boolean defines(String method);
}
