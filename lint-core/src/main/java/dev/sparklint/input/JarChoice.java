package dev.sparklint.input;

import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Which jars calls are followed into. The last pattern that matches a jar decides. */
public record JarChoice(List<Rule> rules) {
  public static final JarChoice DEFAULT = new JarChoice(List.of());

  /**
   * One pattern: a glob on {@code group:artifact} if it has a colon, and else on the file's name.
   */
  public record Rule(boolean follows, boolean onCoordinates, Predicate<String> matches) {
    public static Rule of(String pattern) {
      String glob = pattern.replaceFirst("^!", "");
      if (glob.isBlank() || glob.matches(".*[/\\\\].*|.*:.*:.*")) {
        throw new InputException(
            "bad jar pattern '"
                + pattern
                + "': write group:artifact, or a file's name without its folder");
      }
      try {
        // No file system minds this sign, as some do a colon.
        PathMatcher matcher =
            FileSystems.getDefault().getPathMatcher("glob:" + glob.replace(':', '@'));
        return new Rule(
            !pattern.startsWith("!"),
            glob.contains(":"),
            name -> matcher.matches(Path.of(name.replace(':', '@'))));
      } catch (PatternSyntaxException e) {
        throw new InputException("bad jar pattern '" + pattern + "': " + e.getDescription());
      }
    }
  }

  /**
   * The jars to follow.
   *
   * @param known the coordinates that the build gave
   * @param group the project's; its jars and those of groups below it are followed by default
   */
  public List<Path> among(List<Path> classpath, List<Dependency> known, @Nullable String group) {
    Map<Path, Dependency> byFile = new HashMap<>();
    known.forEach(each -> byFile.put(each.file(), each));
    return classpath.stream()
        .filter(Files::isRegularFile)
        .filter(jar -> follows(jar, byFile.get(jar), group))
        .toList();
  }

  private boolean follows(Path jar, @Nullable Dependency known, @Nullable String group) {
    boolean follows =
        known != null && group != null && (known.group() + ".").startsWith(group + ".");
    Optional<String> coordinates =
        Optional.ofNullable(known)
            .or(
                () ->
                    rules.stream().anyMatch(Rule::onCoordinates)
                        ? Dependency.of(jar)
                        : Optional.empty())
            .map(each -> each.group() + ":" + each.artifact());
    for (Rule rule : rules) {
      Optional<String> name =
          rule.onCoordinates() ? coordinates : Optional.of(String.valueOf(jar.getFileName()));
      follows = name.filter(rule.matches()).isPresent() ? rule.follows() : follows;
    }
    return follows;
  }
}
