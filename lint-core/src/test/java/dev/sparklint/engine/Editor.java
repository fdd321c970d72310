package dev.sparklint.engine;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.sparklint.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Edits Java source at the nodes of javac's tree. */
final class Editor {
  private record Edit(int start, int end, String text) {}

  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final JavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);

  private final SourceFile file;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final List<Edit> edits = new ArrayList<>();

  Editor(SourceFile file) {
    this.file = file;
    JavaFileObject source =
        new SimpleJavaFileObject(file.path().toUri(), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreErrors) {
            return file.text();
          }
        };
    JavacTask task =
        (JavacTask) JAVAC.getTask(null, FILES, null, List.of("-proc:none"), null, List.of(source));
    try {
      unit = task.parse().iterator().next();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    positions = Trees.instance(task).getSourcePositions();
  }

  /** In source order, at any depth. */
  <T extends Tree> List<T> all(Class<T> kind) {
    return below(unit, kind);
  }

  static <T extends Tree> List<T> below(Tree top, Class<T> kind) {
    List<T> found = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void nothing) {
        if (kind.isInstance(tree)) {
          found.add(kind.cast(tree));
        }
        return super.scan(tree, null);
      }
    }.scan(top, null);
    return found;
  }

  SourceFile file() {
    return file;
  }

  int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  void insert(int at, String text) {
    replace(at, at, text);
  }

  void replace(int start, int end, String text) {
    edits.add(new Edit(start, end, text));
  }

  SourceFile edited() {
    StringBuilder text = new StringBuilder();
    int at = 0;
    for (Edit edit : edits.stream().sorted(Comparator.comparingInt(Edit::start)).toList()) {
      text.append(file.text(), at, edit.start()).append(edit.text());
      at = edit.end();
    }
    return new SourceFile(file.path(), text.append(file.text().substring(at)).toString());
  }
}
