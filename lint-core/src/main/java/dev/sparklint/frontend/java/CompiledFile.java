package dev.sparklint.frontend.java;

import dev.sparklint.source.Fix;
import dev.sparklint.source.Place;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.internal.compiler.ASTVisitor;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;

/** A file with all its bodies resolved and checked. Offsets are the compiler's, ends inclusive. */
public final class CompiledFile {
  private final JavaFile file;
  private final CompilationUnitDeclaration unit;

  CompiledFile(JavaFile file, CompilationUnitDeclaration unit) {
    this.file = file;
    this.unit = unit;
  }

  public String text() {
    return file.text();
  }

  public boolean usesWord(String word) {
    return file.outline().has(word);
  }

  public void traverse(ASTVisitor visitor) {
    unit.traverse(visitor, unit.scope);
  }

  public Place place(int start, int end) {
    return file.place(start, end, "");
  }

  public Fix.Edit insertBefore(int offset, String text) {
    return insert(place(offset, offset).start(), text);
  }

  public Fix.Edit insertAfter(int offset, String text) {
    return insert(place(offset, offset).end(), text);
  }

  private Fix.Edit insert(int at, String text) {
    return new Fix.Edit(new Place(file.source(), at, at, ""), text);
  }

  public boolean hasErrorBetween(int start, int end) {
    return problems().anyMatch(at -> start <= at.getSourceStart() && at.getSourceStart() <= end);
  }

  /** How often the compiler says each thing. With an incomplete classpath it says a lot. */
  public Map<String, Long> errors() {
    return problems()
        .collect(Collectors.groupingBy(CategorizedProblem::getMessage, Collectors.counting()));
  }

  private Stream<CategorizedProblem> problems() {
    return Bindings.listOf(unit.compilationResult.getErrors()).stream();
  }
}
