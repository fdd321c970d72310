package dev.sparklint.ir;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The method that a call names.
 *
 * @param owner the receiver's static type, or {@code ?} where the compiler could not tell
 * @param parameters erased types; each is {@code ?} where the call did not resolve
 * @param spelling what Python code calls it, where that stands for this method
 */
public record MethodRef(
    String owner, String name, List<String> parameters, @Nullable String spelling) {
  public static final String CONSTRUCTOR = "<init>";
  public static final String STATIC_INITIALIZER = "<clinit>";

  /** Runs a class's instance field initializers; each constructor calls it after {@code super}. */
  public static final String FIELD_INITIALIZER = "<fields>";

  public MethodRef(String owner, String name, List<String> parameters) {
    this(owner, name, parameters, null);
  }

  public static MethodRef unresolved(String owner, String name, int arity) {
    return new MethodRef(owner, name, Collections.nCopies(arity, TypeRef.UNKNOWN.name()));
  }

  public boolean isConstructor() {
    return name.equals(CONSTRUCTOR);
  }

  // Written out, because the generated ones are slow until the JVM has optimized them.
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof MethodRef ref
            && name.equals(ref.name)
            && owner.equals(ref.owner)
            && parameters.equals(ref.parameters));
  }

  @Override
  public int hashCode() {
    return 31 * (31 * owner.hashCode() + name.hashCode()) + parameters.size();
  }

  /** As a reader would write it: {@code Files.write()} or {@code new Socket()}. */
  public String display() {
    String type = TypeRef.simpleName(owner);
    return spelling != null
        ? spelling
        : isConstructor() ? "new " + type + "()" : type + "." + name + "()";
  }
}
