package dev.sparklint.frontend.java;

import dev.sparklint.ir.TypeRef;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.MethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.RecordComponent;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.eclipse.jdt.internal.compiler.ast.Wildcard;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fields and methods of a class that yield a wanted type. It goes by the types as
 * written, since resolving a signature parses every file that it names.
 *
 * @param unwanted simple names that are known to mean other classes
 */
record TypedNames(TypeDeclaration type, Predicate<TypeRef> wanted, Predicate<String> unwanted) {
  /** Gives each name, and whether it is private. */
  void forEach(BiConsumer<String, Boolean> action) {
    for (FieldDeclaration field : Bindings.listOf(type.fields)) {
      offer(field.type, field.name, field.modifiers, action);
    }
    for (RecordComponent component : Bindings.listOf(type.recordComponents)) {
      offer(component.type, component.name, ClassFileConstants.AccPublic, action);
    }
    for (AbstractMethodDeclaration each : Bindings.listOf(type.methods)) {
      if (each instanceof MethodDeclaration method) {
        offer(method.returnType, method.selector, method.modifiers, action);
      }
    }
  }

  private void offer(
      @Nullable TypeReference written,
      char[] name,
      int modifiers,
      BiConsumer<String, Boolean> action) {
    if (mentionsWanted(written)) {
      action.accept(new String(name), (modifiers & ClassFileConstants.AccPrivate) != 0);
    }
  }

  private boolean mentionsWanted(@Nullable TypeReference written) {
    if (written instanceof Wildcard wildcard) {
      return mentionsWanted(wildcard.bound);
    } else if (written == null || written.isBaseTypeReference()) {
      return false;
    }
    char[][] name = written.getTypeName();
    if (!unwanted.test(new String(name[0]))
        && wanted.test(Bindings.type(type.scope.getType(name, name.length)))) {
      return true;
    }
    for (TypeReference[] arguments : Bindings.listOf(written.getTypeArguments())) {
      for (TypeReference argument : Bindings.listOf(arguments)) {
        if (mentionsWanted(argument)) {
          return true;
        }
      }
    }
    return false;
  }
}
