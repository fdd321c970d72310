package dev.sparklint.frontend.java.lombok;

import java.util.Arrays;

/** Lombok's {@code AccessLevel}. */
enum Access {
  PUBLIC("public "),
  PROTECTED("protected "),
  PACKAGE(""),
  PRIVATE("private "),
  NONE("");

  private final String keyword;

  Access(String keyword) {
    this.keyword = keyword;
  }

  static Access named(String name) {
    // What is left is MODULE, which Lombok treats as PACKAGE.
    return Arrays.stream(values())
        .filter(access -> access.name().equals(name))
        .findFirst()
        .orElse(PACKAGE);
  }

  /** The modifier and a space, or nothing. */
  String keyword() {
    return keyword;
  }
}
