package dev.sparklint.frontend.python;

import dev.sparklint.frontend.python.Tree.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The names that one block of code binds and uses. */
final class Names {
  final Set<String> bound = new LinkedHashSet<>();

  /** Those that anything but an import binds. */
  final Set<String> assigned = new HashSet<>();

  final Set<String> global = new HashSet<>();
  final Set<String> nonlocal = new HashSet<>();

  /** Those that a function inside it uses, whether or not they mean this block's variables. */
  final Set<String> usedInside = new HashSet<>();

  /** The names and attributes in its own code, with its lambdas. */
  final Set<String> words = new HashSet<>();

  final List<String> parameters = new ArrayList<>();
  boolean yields;

  Names(List<Tree> code) {
    code.forEach(tree -> tree.visit(this::note));
  }

  private boolean note(Tree tree) {
    switch (tree.kind()) {
      case NAME, ATTRIBUTE -> words.add(tree.text());
      case ASSIGN -> tree.from(1).forEach(this::bind);
      case AUGMENTED, ANNOTATED -> bind(tree.part(0));
      // A comprehension's clause has no body, and its variable is its own.
      case FOR -> bind(tree.parts().size() > 2 ? tree.part(0) : Tree.ABSENT);
      case WITH -> bind(tree.part(1));
      case TRY -> tree.from(3).forEach(this::bind);
      case MATCH ->
          IntStream.iterate(1, i -> i < tree.parts().size(), i -> i + 3)
              .forEach(i -> capturedBy(tree.part(i)).forEach(this::bind));
      case IMPORT -> bound.add(tree.part(0).text());
      case YIELD -> yields = true;
      case DECLARATION ->
          capturedBy(tree.part(0))
              .forEach(name -> (tree.text().equals("global") ? global : nonlocal).add(name.text()));
      case FUNCTION, CLASS -> {
        bind(tree.text());
        tree.part(0).visit(this::note);
        tree.part(2).visit(this::note);
        tree.part(1).visit(inner -> noteInside(inner, tree.text().isEmpty()));
        return false;
      }
      default -> {}
    }
    return true;
  }

  private boolean noteInside(Tree tree, boolean inLambda) {
    if (tree.is(Kind.NAME)) {
      usedInside.add(tree.text());
    }
    if (inLambda && (tree.is(Kind.NAME) || tree.is(Kind.ATTRIBUTE))) {
      words.add(tree.text());
    }
    return true;
  }

  void bind(Tree target) {
    if (target.is(Kind.NAME)) {
      bind(target.text());
    } else if (target.is(Kind.DISPLAY) || target.is(Kind.LABELLED)) {
      target.parts().forEach(this::bind);
    }
  }

  void bind(String name) {
    bound.add(name);
    assigned.add(name);
  }

  /** The names in a pattern that are no class and no constant. */
  static List<Tree> capturedBy(Tree pattern) {
    if (pattern.is(Kind.NAME)) {
      return pattern.text().matches("None|True|False") ? List.of() : List.of(pattern);
    }
    return pattern.is(Kind.ATTRIBUTE)
        ? List.of()
        : pattern.from(pattern.is(Kind.CALL) ? 1 : 0).stream()
            .flatMap(part -> capturedBy(part).stream())
            .toList();
  }

  /** The one class that an annotation names, apart from {@code None}. */
  static @Nullable String classIn(Tree annotation) {
    if (annotation.is(Kind.ATTRIBUTE)) {
      String module = classIn(annotation.part(0));
      return module == null ? null : module + "." + annotation.text();
    } else if (annotation.is(Kind.SUBSCRIPT)) {
      return classIn(annotation.part(annotation.part(0).text().matches("Optional|Final") ? 1 : 0));
    } else if (annotation.is(Kind.OPERATOR, "|")) {
      return annotation.part(1).is(Kind.NAME, "None") ? classIn(annotation.part(0)) : null;
    }
    String name =
        annotation.is(Kind.STRING) && annotation.parts().size() == 1
            ? annotation.part(0).text()
            : annotation.is(Kind.NAME) ? annotation.text() : "";
    return name.matches("[\\w.]+") ? name : null;
  }
}
