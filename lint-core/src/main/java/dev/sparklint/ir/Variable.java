package dev.sparklint.ir;

import dev.sparklint.source.Place;

/** A local variable, a parameter or {@code this}. Identity compares them. */
public final class Variable {
  public static final String THIS = "this";

  /** The plain object by which a {@code return} inside a Scala function finds its method. */
  public static final String RETURN_TARGET = "return";

  private final String name;
  private final TypeRef type;
  private final Place place;

  public Variable(String name, TypeRef type, Place place) {
    this.name = name;
    this.type = type;
    this.place = place;
  }

  public String name() {
    return name;
  }

  public TypeRef type() {
    return type;
  }

  public Place place() {
    return place;
  }

  public boolean isThis() {
    return name.equals(THIS);
  }
}
