package dev.sparklint.frontend.python;

import dev.sparklint.ir.Modules;
import dev.sparklint.ir.Modules.Module;
import dev.sparklint.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the file that an import names, with no knowledge of the interpreter's path. */
final class Packages {
  private static final Pattern NAME = Pattern.compile("\\w+", Pattern.UNICODE_CHARACTER_CLASS);

  private static final String INIT = "__init__.py";

  private final Map<Path, Module> byPath = new HashMap<>();

  /** The modules and packages that lie in no package, by name. */
  private final Map<String, List<Module>> outermost = new HashMap<>();

  private final Map<SourceFile, Module> byFile = new HashMap<>();
  private final Set<Path> packages = new HashSet<>();
  private final Predicate<String> isLibrary;

  /** {@code isLibrary} knows names that a stray file of the project's does not take over. */
  Packages(List<SourceFile> files, Predicate<String> isLibrary) {
    this.isLibrary = isLibrary;
    files.stream()
        .filter(file -> file.path().endsWith(INIT))
        .forEach(file -> packages.add(folderOf(file.path())));
    for (SourceFile file : files) {
      Path path =
          file.path().endsWith(INIT)
              ? folderOf(file.path())
              : file.path().resolveSibling(nameOf(file.path()).replaceFirst("\\.\\w+$", ""));
      Module module = new Module(dotted(path), path, file);
      byFile.put(file, module);
      if (nameOf(file.path()).endsWith(".py")
          && (file.path().endsWith(INIT) || !packages.contains(path))) {
        byPath.put(path, module);
      }
    }
    for (SourceFile file : files) {
      for (Path folder = folderOf(file.path());
          folder.getParent() != null;
          folder = folderOf(folder)) {
        byPath.computeIfAbsent(folder, key -> new Module(dotted(key), key, null));
      }
    }
    byPath.values().stream()
        .filter(module -> module.file() != null && !packages.contains(folderOf(module.path())))
        .forEach(
            module ->
                outermost.computeIfAbsent(module.name(), key -> new ArrayList<>()).add(module));
  }

  private static Path folderOf(Path path) {
    return Objects.requireNonNullElse(path.getParent(), path);
  }

  private static String nameOf(Path path) {
    return String.valueOf(path.getFileName());
  }

  private String dotted(Path path) {
    return path.getParent() != null && packages.contains(folderOf(path))
        ? dotted(folderOf(path)) + "." + nameOf(path)
        : nameOf(path);
  }

  Module of(SourceFile file) {
    return Objects.requireNonNull(byFile.get(file));
  }

  @Nullable Module child(Module parent, String name) {
    return NAME.matcher(name).matches() ? byPath.get(parent.path().resolve(name)) : null;
  }

  /** The nearest folder above the importer that has it wins; else the only one anywhere. */
  @Nullable Module find(Module from, String start) {
    Path home = packages.contains(from.path()) ? from.path() : folderOf(from.path());
    if (start.startsWith(".")) {
      for (int up = 1; up < start.length(); up++) {
        home = folderOf(home);
      }
      return byPath.get(home);
    } else if (isLibrary.test(start) || !NAME.matcher(start).matches()) {
      return null;
    }
    for (Path folder = home; folder.getParent() != null; folder = folderOf(folder)) {
      Module found = packages.contains(folder) ? null : byPath.get(folder.resolve(start));
      if (found != null
          && !found.equals(from)
          && (found.file() != null || !outermost.containsKey(start))) {
        return found;
      }
    }
    List<Module> named = outermost.getOrDefault(start, List.of());
    // A script in a package still finds what lies beside it.
    Module found = named.size() == 1 ? named.get(0) : byPath.get(home.resolve(start));
    return from.equals(found) && !packages.contains(from.path()) ? null : found;
  }

  /** Whether the dotted path leads through the module. */
  boolean leadsTo(Module from, String path, Module wanted) {
    List<String> steps = Modules.steps(path);
    Module reached = find(from, steps.get(0));
    for (int i = 1; reached != null && !reached.equals(wanted); i++) {
      reached = i < steps.size() ? child(reached, steps.get(i)) : null;
    }
    return reached != null;
  }
}
