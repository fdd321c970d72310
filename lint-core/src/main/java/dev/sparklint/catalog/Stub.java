package dev.sparklint.catalog;

import dev.sparklint.ir.TypeRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A class or a module of a Python library, which has no jar to tell its methods.
 *
 * @param names the dotted names under which it can be imported
 * @param as the type that other entries know it by; by default its first name
 * @param supertypes further types whose entries hold for it
 * @param members each as {@link Member} describes
 * @param telling members that nothing else has, so that using one shows a value to be of this class
 * @param called names that show the same of a variable, if it is used as such a value can be
 * @param methodsOf for a module whose functions are the methods of one hidden object, that object's
 *     class
 */
public record Stub(
    List<String> names,
    @Nullable String as,
    List<String> supertypes,
    boolean module,
    List<String> members,
    List<String> telling,
    List<String> called,
    @Nullable String methodsOf) {
  public String type() {
    return as != null ? as : names.get(0);
  }

  public String display() {
    return TypeRef.simpleName(names.get(0));
  }
}
