package dev.sparklint.spark.serialization;

import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step from a shipped value towards what it holds.
 *
 * @param place where the capture is first used, or the field is declared
 */
public record Link(
    @Nullable Link parent,
    Kind kind,
    String name,
    @Nullable FieldShape field,
    Instance value,
    @Nullable Place place) {
  /** How the parent holds the value. */
  public enum Kind {
    ROOT,
    THIS,
    OUTER,
    VARIABLE,
    FIELD,
    ELEMENT,
    /**
     * Written by {@code writeObject} or {@code writeExternal}, or put in place by {@code
     * writeReplace}.
     */
    WRITTEN
  }

  public List<Link> fromRoot() {
    List<Link> links = new ArrayList<>();
    for (Link link = this; link != null; link = link.parent) {
      links.add(link);
    }
    Collections.reverse(links);
    return links;
  }

  /** The type that reading the parent back demands of this value. */
  TypeRef declaredType() {
    if (field != null) {
      return field.type();
    } else if (parent == null) {
      return TypeRef.OBJECT;
    } else if (parent.value.origin() instanceof Origin.Closure closure) {
      return closure.code().captures().stream()
          .map(Node.Capture::variable)
          .filter(variable -> variable.name().equals(name))
          .map(Variable::type)
          .findFirst()
          .orElse(TypeRef.OBJECT);
    }
    return TypeRef.OBJECT;
  }

  public boolean isReceiver() {
    return kind == Kind.THIS || kind == Kind.OUTER;
  }

  /** The target of a method reference is named by its code, less the strings in it. */
  public String shownName() {
    return name.replaceAll("(?s)\".*\"", "...").replaceAll("\\s+", " ");
  }

  /** The link in words, with the type of its value. */
  public Step describe(Program program) {
    String type =
        value.origin() instanceof Origin.Closure closure
            ? closure.code().body().display()
            : program.display(value.type());
    String text =
        switch (kind) {
          case ROOT -> type;
          case THIS -> "this (" + type + ")";
          case OUTER -> "outer instance (" + type + ")";
          case VARIABLE -> shownName() + " (" + type + ")";
          case FIELD -> "field " + name + " (" + type + ")";
          case ELEMENT -> "element (" + type + ")";
          case WRITTEN -> name + "() (" + type + ")";
        };
    return new Step(text, place != null ? place : value.place());
  }
}
