package dev.sparklint.frontend.java.fixes;

import dev.sparklint.frontend.java.CompiledFile;
import dev.sparklint.frontend.java.fixes.FieldUses.Use;
import dev.sparklint.source.Fix;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.internal.compiler.ast.FieldReference;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.MethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Statement;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;

/** Copies the final fields that a lambda reads to locals, so that it no longer needs its object. */
final class CopyFields {
  private final CompiledFile file;
  private final MethodDeclaration method;
  private final FieldUses uses;

  CopyFields(CompiledFile file, MethodDeclaration method) {
    this.file = file;
    this.method = method;
    this.uses = new FieldUses(file, method);
  }

  Optional<Fix> of(LambdaExpression lambda) {
    List<Use> inside = uses.all().stream().filter(use -> use.isIn(lambda)).toList();
    Map<String, FieldBinding> fields = new LinkedHashMap<>();
    inside.forEach(use -> fields.putIfAbsent(use.name(), use.field()));
    Map<String, String> locals = new HashMap<>();
    List<Fix.Edit> edits = new ArrayList<>();
    for (Map.Entry<String, FieldBinding> entry : fields.entrySet()) {
      String name = entry.getKey();
      Optional<String> type = new TypeNames(method.scope).of(entry.getValue().type);
      Optional<String> earlier = earlierCopy(entry.getValue(), lambda);
      String local = earlier.orElseGet(() -> freeName(name));
      // A local of the field's own name takes its place in the whole method.
      Stream<Use> replaced =
          (local.equals(name) ? uses.all() : inside)
              .stream().filter(use -> use.name().equals(name));
      if (!entry.getValue().isFinal() || type.isEmpty() || replaced.anyMatch(uses::needsConstant)) {
        return Optional.empty();
      }
      locals.put(name, local);
      if (earlier.isEmpty()) {
        edits.add(declaration(type.get() + " " + local + " = this." + name + ";"));
      }
    }
    for (Use use : inside) {
      String local = Objects.requireNonNull(locals.get(use.name()));
      if (use.qualified() || !local.equals(use.name())) {
        edits.add(new Fix.Edit(file.place(use.start(), use.end()), local));
      }
    }
    String title =
        "Copy "
            + String.join(" and ", fields.keySet())
            + (fields.size() == 1 ? " to a local variable" : " to local variables");
    return edits.isEmpty() ? Optional.empty() : Optional.of(new Fix(title, edits));
  }

  /** The local that the fix of another lambda has made. */
  private Optional<String> earlierCopy(FieldBinding field, LambdaExpression lambda) {
    for (Statement statement : method.statements) {
      if (statement instanceof LocalDeclaration local
          && local.declarationSourceEnd < lambda.sourceStart
          && local.initialization instanceof FieldReference read
          && read.receiver.isThis()
          && field.original().equals(read.binding.original())
          && TypeBinding.equalsEquals(local.binding.type, field.type)
          && (local.binding.isFinal() || local.binding.isEffectivelyFinal())) {
        return Optional.of(new String(local.name));
      }
    }
    return Optional.empty();
  }

  private String freeName(String field) {
    if (!uses.declares(field)) {
      return field;
    }
    String stem = "local" + Character.toUpperCase(field.charAt(0)) + field.substring(1);
    String name = stem;
    for (int number = 2; file.usesWord(name); number++) {
      name = stem + number;
    }
    return name;
  }

  /** Goes first in the method, laid out as the statement that is first now. */
  private Fix.Edit declaration(String statement) {
    int brace = method.bodyStart - 1;
    Statement first = method.statements[0];
    int start =
        first instanceof LocalDeclaration local ? local.declarationSourceStart : first.sourceStart;
    List<String> gap = (file.text().substring(brace, start) + ";").lines().toList();
    if (gap.size() == 1) {
      return file.insertAfter(brace, " " + statement);
    }
    String last = gap.get(gap.size() - 1);
    String indent = last.substring(0, last.length() - last.stripLeading().length());
    // A comment beside the brace stays on its line.
    int lineEnd = gap.get(0).contains("/*") ? brace : brace + gap.get(0).length() - 1;
    return file.insertAfter(lineEnd, "\n" + indent + statement);
  }
}
