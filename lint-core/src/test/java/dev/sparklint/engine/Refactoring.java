package dev.sparklint.engine;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.sparklint.source.SourceFile;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Changes that keep a case's meaning, and each of its markers on its line. */
enum Refactoring {
  EXTRACT_METHOD,
  EXTRACT_CLASS,
  WRAP_IN_TRY,
  WRAP_IN_IF,
  PASS_THROUGH_OPTIONAL,
  PASS_THROUGH_REQUIRE_NON_NULL,
  PASS_THROUGH_INTERFACE;

  private static final String RELAY =
      " interface Relay { <T> T pass(T value); } static final class Direct implements Relay {"
          + " public <T> T pass(T value) { return value; } } static Relay relay() { return new Direct(); } ";
  private static final Set<Tree.Kind> OBJECTS =
      Set.of(
          Tree.Kind.METHOD_INVOCATION,
          Tree.Kind.NEW_CLASS,
          Tree.Kind.LAMBDA_EXPRESSION,
          Tree.Kind.STRING_LITERAL);

  /** Extracts from or wraps one method that the seed picks, or passes on every local object. */
  SourceFile apply(SourceFile file, Random random) {
    Editor editor = new Editor(file);
    ClassTree top = editor.all(ClassTree.class).get(0);
    List<MethodTree> methods =
        editor.all(ClassTree.class).stream()
            .filter(type -> this != EXTRACT_CLASS || type.equals(top))
            .flatMap(type -> type.getMembers().stream())
            .flatMap(
                member ->
                    member instanceof MethodTree method && suits(method)
                        ? Stream.of(method)
                        : Stream.of())
            .toList();
    MethodTree method = methods.isEmpty() ? null : methods.get(random.nextInt(methods.size()));
    switch (this) {
      case EXTRACT_METHOD -> Stream.ofNullable(method).forEach(one -> extract(editor, one, false));
      case EXTRACT_CLASS -> Stream.ofNullable(method).forEach(one -> extract(editor, one, true));
      case WRAP_IN_TRY ->
          wrap(
              editor,
              method,
              "try {",
              "} catch (IllegalMonitorStateException rethrown) { throw rethrown; }");
      case WRAP_IN_IF ->
          wrap(
              editor,
              method,
              "if (!Thread.interrupted()) {",
              "} else { throw new IllegalStateException(); }");
      case PASS_THROUGH_OPTIONAL -> pass(editor, "java.util.Optional.<%s>ofNullable(", ").get()");
      case PASS_THROUGH_REQUIRE_NON_NULL ->
          pass(editor, "java.util.Objects.<%s>requireNonNull(", ")");
      case PASS_THROUGH_INTERFACE -> {
        editor.insert(editor.end(top) - 1, RELAY);
        pass(editor, top.getSimpleName() + ".relay().<%s>pass(", ")");
      }
    }
    return editor.edited();
  }

  private boolean suits(MethodTree method) {
    return method.getBody() != null
        && method.getReturnType() != null
        && (this != EXTRACT_CLASS || isStatic(method));
  }

  private static boolean isStatic(MethodTree method) {
    return method.getModifiers().getFlags().contains(Modifier.STATIC);
  }

  private static void extract(Editor editor, MethodTree method, boolean toClass) {
    String arguments = joined(method.getParameters().stream().map(VariableTree::getName).toList());
    String call = (toClass ? "Extracted." : "") + "extracted(" + arguments + ");";
    String header =
        (isStatic(method) ? "private static " : "private ")
            + (method.getTypeParameters().isEmpty()
                ? ""
                : "<" + joined(method.getTypeParameters()) + "> ")
            + method.getReturnType()
            + " extracted("
            + joined(method.getParameters())
            + ")"
            + (method.getThrows().isEmpty() ? "" : " throws " + joined(method.getThrows()));
    boolean isVoid = method.getReturnType().toString().equals("void");
    editor.insert(
        editor.start(method.getBody()),
        "{ "
            + (isVoid ? "" : "return ")
            + call
            + " } "
            + (toClass ? "static class Extracted { " : "")
            + header);
    editor.insert(editor.end(method.getBody()), toClass ? " }" : "");
  }

  private static void wrap(
      Editor editor, @Nullable MethodTree method, String before, String after) {
    if (method != null) {
      editor.insert(editor.start(method.getBody()) + 1, before);
      editor.insert(editor.end(method.getBody()) - 1, after);
    }
  }

  private static void pass(Editor editor, String before, String after) {
    for (BlockTree block : editor.all(BlockTree.class)) {
      for (Tree statement : block.getStatements()) {
        if (statement instanceof VariableTree local
            && local.getType() != null
            && !(local.getType() instanceof PrimitiveTypeTree)
            && local.getInitializer() != null
            && OBJECTS.contains(local.getInitializer().getKind())) {
          editor.insert(editor.start(local.getInitializer()), before.formatted(local.getType()));
          editor.insert(editor.end(local.getInitializer()), after);
        }
      }
    }
  }

  private static String joined(List<?> parts) {
    return parts.stream()
        .map(part -> part.toString().replaceAll("\\s+", " "))
        .collect(Collectors.joining(", "));
  }
}
