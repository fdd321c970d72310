package dev.sparklint.ir;

import java.util.EnumSet;

/** A modifier or kind of a class, field or method. */
public enum Trait {
  PUBLIC,
  PROTECTED,
  PRIVATE,
  STATIC,
  FINAL,
  ABSTRACT,
  TRANSIENT,
  SYNCHRONIZED,
  VARARGS,
  INTERFACE,
  ENUM,
  RECORD,
  ANONYMOUS,
  /** A field whose annotation suggests that a framework fills it. */
  INJECTED,
  /** A class or method whose annotation suggests that a framework uses it. */
  ANNOTATED,
  /** A test method that passes only if it throws. */
  EXPECTS_FAILURE,
  /** A class or method that a framework uses only in tests, or under a profile for development. */
  DEVELOPMENT_ONLY,
  /** A field with an initializer, or one that a library's constructor sets. */
  INITIALIZED,
  /** A variable or an attribute that some function assigns after it was first set. */
  REASSIGNED,
  /** The hidden field that holds an inner class's outer instance. */
  OUTER,
  /** The hidden field that holds a local class's copy of a variable. */
  CAPTURE;

  /** The traits in JVM access flags, which class files and the Java compiler share. */
  public static EnumSet<Trait> ofAccess(int flags) {
    EnumSet<Trait> traits = EnumSet.noneOf(Trait.class);
    int[] bits = {0x1, 0x4, 0x2, 0x8, 0x10, 0x400, 0x200, 0x4000};
    Trait[] meanings = {PUBLIC, PROTECTED, PRIVATE, STATIC, FINAL, ABSTRACT, INTERFACE, ENUM};
    for (int i = 0; i < bits.length; i++) {
      if ((flags & bits[i]) != 0) {
        traits.add(meanings[i]);
      }
    }
    return traits;
  }

  public static EnumSet<Trait> ofFieldAccess(int flags) {
    EnumSet<Trait> traits = ofAccess(flags);
    if ((flags & 0x80) != 0) {
      traits.add(TRANSIENT);
    }
    return traits;
  }

  public static EnumSet<Trait> ofMethodAccess(int flags) {
    EnumSet<Trait> traits = ofAccess(flags);
    if ((flags & 0x80) != 0) {
      traits.add(VARARGS);
    }
    if ((flags & 0x20) != 0) {
      traits.add(SYNCHRONIZED);
    }
    return traits;
  }
}
