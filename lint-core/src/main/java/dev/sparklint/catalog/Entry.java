package dev.sparklint.catalog;

import java.util.List;

/** Knowledge about some methods of some types and their subtypes. */
public interface Entry {
  /** Binary names of types, or roles such as {@code rdd}. */
  List<String> on();

  /** Method names, covering all overloads; {@code new} is the constructor, and {@code *} any. */
  List<String> methods();

  /** If not empty, only overloads whose first parameters have these erased types. */
  List<String> parameters();
}
