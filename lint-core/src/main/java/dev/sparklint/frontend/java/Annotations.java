package dev.sparklint.frontend.java;

import dev.sparklint.frontend.AnnotationNames;
import dev.sparklint.ir.Trait;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jdt.internal.compiler.ast.Annotation;
import org.eclipse.jdt.internal.compiler.ast.ArrayInitializer;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.MemberValuePair;
import org.eclipse.jdt.internal.compiler.ast.StringLiteral;
import org.jspecify.annotations.Nullable;

/** What the annotations on a declaration say about who uses it. */
final class Annotations {
  private static final Pattern DEVELOPMENT =
      Pattern.compile(
          "(?i)(dev|develop|development|local|test|debug)(-.*)?|!(prod|production|cluster)");

  private static final Pattern TESTING =
      Pattern.compile("(Parameterized)?Test|Before(Each|All|Class|Method)?");

  private Annotations() {}

  /** Whether one of them may make a framework fill the field or call the method. */
  static boolean areActive(Annotation @Nullable [] annotations) {
    return Bindings.listOf(annotations).stream()
        .anyMatch(each -> AnnotationNames.isActive(nameOf(each)));
  }

  /** Adds the traits of a class or a method. */
  static Set<Trait> addTo(Set<Trait> traits, Annotation @Nullable [] annotations) {
    if (areActive(annotations)) {
      traits.add(Trait.ANNOTATED);
    }
    for (Annotation annotation : Bindings.listOf(annotations)) {
      if (TESTING.matcher(nameOf(annotation)).matches()) {
        traits.add(Trait.DEVELOPMENT_ONLY);
      }
      for (MemberValuePair pair : Bindings.listOf(annotation.memberValuePairs())) {
        if (nameOf(annotation).equals("Test") && new String(pair.name).startsWith("expected")) {
          traits.add(Trait.EXPECTS_FAILURE);
        } else if (nameOf(annotation).equals("Profile") && namesOnlyDevelopment(pair.value)) {
          traits.add(Trait.DEVELOPMENT_ONLY);
        }
      }
    }
    return traits;
  }

  private static boolean namesOnlyDevelopment(Expression profiles) {
    return profiles instanceof ArrayInitializer several
        ? Bindings.listOf(several.expressions).stream().allMatch(Annotations::namesOnlyDevelopment)
        : profiles instanceof StringLiteral name
            && DEVELOPMENT.matcher(new String(name.source())).matches();
  }

  private static String nameOf(Annotation annotation) {
    return new String(annotation.type.getLastToken());
  }
}
