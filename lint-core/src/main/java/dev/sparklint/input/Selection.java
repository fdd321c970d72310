package dev.sparklint.input;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** The files below {@code root} that match one of the includes and none of the excludes. */
public record Selection(Path root, List<Glob> includes, List<Glob> excludes) {
  /** A test that passes for the files that some selection could take and none does. */
  public static Predicate<Path> leftOutByAll(List<Selection> selections) {
    Predicate<Path> taken = file -> false;
    for (Selection each : selections) {
      taken = taken.or(Glob.anyOf(each.includes).and(Glob.anyOf(each.excludes).negate()));
    }
    return taken
        .negate()
        .and(file -> selections.stream().anyMatch(each -> file.startsWith(each.root)));
  }
}
