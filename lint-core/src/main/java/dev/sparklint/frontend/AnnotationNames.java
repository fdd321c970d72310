package dev.sparklint.frontend;

import java.util.regex.Pattern;

/** What an annotation's name says about the declaration that has it. */
public final class AnnotationNames {
  private static final Pattern INERT =
      Pattern.compile(
          "SuppressWarnings|Deprecated|Nullable|N(on|ot)[nN]ull|MonotonicNonNull|VisibleForTesting"
              + "|GuardedBy|Getter|Setter|Serial|Transient|JsonIgnore|Default|Exclude|Include"
              + "|Override|SafeVarargs|SneakyThrows|Synchronized");

  private AnnotationNames() {}

  /** Whether it may make a framework fill the field or call the method. */
  public static boolean isActive(String simpleName) {
    return !INERT.matcher(simpleName).matches();
  }
}
