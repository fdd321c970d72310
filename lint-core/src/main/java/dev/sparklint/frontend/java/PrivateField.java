package dev.sparklint.frontend.java;

import java.lang.reflect.Field;

/** A private field of Spoon or its compiler, for which they offer no hook. */
final class PrivateField {
  private final Field field;

  PrivateField(Class<?> owner, String name) {
    try {
      field = owner.getDeclaredField(name);
      field.setAccessible(true);
    } catch (NoSuchFieldException e) {
      throw otherVersion(e);
    }
  }

  void set(Object target, Object value) {
    try {
      field.set(target, value);
    } catch (IllegalAccessException e) {
      throw otherVersion(e);
    }
  }

  private static LinkageError otherVersion(Exception cause) {
    return new LinkageError("this version of Spoon is not the one spark-lint was built for", cause);
  }
}
