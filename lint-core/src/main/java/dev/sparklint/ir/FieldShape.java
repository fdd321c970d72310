package dev.sparklint.ir;

import dev.sparklint.source.Place;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A declared field. There is one object for each, so identity compares them. */
public final class FieldShape {
  private final String owner;
  private final String name;
  private final String id;
  private final TypeRef type;
  private final Set<Trait> traits;
  private final @Nullable Place place;
  private final @Nullable String sourceName;
  private final @Nullable String display;

  public FieldShape(
      String owner, String name, TypeRef type, Set<Trait> traits, @Nullable Place place) {
    this(owner, name, type, traits, place, null, null);
  }

  /** For a field that the compiler renamed; {@code display} is its whole name in messages. */
  public FieldShape(
      String owner,
      String name,
      TypeRef type,
      Set<Trait> traits,
      @Nullable Place place,
      @Nullable String sourceName,
      @Nullable String display) {
    this.sourceName = sourceName;
    this.display = display;
    this.id = owner + "." + name;
    this.owner = owner;
    this.name = name;
    this.type = type;
    this.traits = traits;
    this.place = place;
  }

  public String owner() {
    return owner;
  }

  public String name() {
    return name;
  }

  /** Tells it from all other fields. */
  public String id() {
    return id;
  }

  public TypeRef type() {
    return type;
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  /** The declaration; for a hidden field, the first use that needs it. */
  public @Nullable Place place() {
    return place;
  }

  /** The name that the source uses. */
  public String sourceName() {
    if (sourceName != null) {
      return sourceName;
    }
    return is(Trait.CAPTURE) ? name.replaceFirst("^val\\$|\\$\\d+$", "") : name;
  }

  @Override
  public String toString() {
    return display != null ? display : TypeRef.simpleName(owner) + "." + sourceName();
  }
}
