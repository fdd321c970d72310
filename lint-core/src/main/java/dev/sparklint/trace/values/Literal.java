package dev.sparklint.trace.values;

import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Passage;
import dev.sparklint.source.Place;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A known string, number, boolean or null. An analysis may also keep a note of its own in a {@link
 * Cell} as a literal.
 *
 * @param emptied the field that has this default value because deserialization skipped it
 * @param spelling for a string that was put together, where its parts were written
 */
public record Literal(
    @Nullable Object value,
    @Nullable Place place,
    @Nullable FieldShape emptied,
    @Nullable Supplier<Passage> spelling)
    implements Value {
  public static final Literal NULL = of(null);

  public Literal(@Nullable Object value, @Nullable Place place, @Nullable FieldShape emptied) {
    this(value, place, emptied, null);
  }

  public static Literal written(Node.Constant constant) {
    return new Literal(
        constant.value(),
        constant.written(),
        null,
        constant.literals().isEmpty()
            ? null
            : () ->
                Passage.join(
                    constant.literals().stream()
                        .map(each -> Passage.of(each.text(), each.place()))
                        .toList()));
  }

  /** The known result of an operation on text. */
  public static Literal folded(Object value, Origin operation, Place place) {
    return new Literal(
        value,
        place,
        null,
        value instanceof String text ? () -> Texts.placed(text, operation, place) : null);
  }

  public static Literal of(@Nullable Object value) {
    return new Literal(value, null, null);
  }

  public static Literal defaultOf(TypeRef type) {
    return switch (type.name()) {
      case "boolean" -> of(false);
      case "long" -> of(0L);
      case "float", "double" -> of(0.0);
      default -> type.isPrimitive() ? of(0) : NULL;
    };
  }

  /** The number after a cast to a primitive type; anything else stays as it is. */
  public Literal convertedTo(TypeRef type) {
    Number number =
        value instanceof Character letter
            ? Integer.valueOf(letter)
            : value instanceof Number own ? own : null;
    if (number == null) {
      return this;
    }
    Object converted =
        switch (type.name()) {
          case "byte" -> (int) number.byteValue();
          case "short" -> (int) number.shortValue();
          case "char" -> (char) number.intValue();
          case "int" -> number.intValue();
          case "long" -> number.longValue();
          case "float" -> number.floatValue();
          case "double" -> number.doubleValue();
          default -> value;
        };
    return Objects.equals(converted, value) ? this : new Literal(converted, place, emptied);
  }

  /** Whether two values are one, wherever they were written. */
  public static boolean same(Value first, Value second) {
    return first == second
        || (first instanceof Literal a
            && second instanceof Literal b
            && Objects.equals(a.value, b.value)
            && a.emptied == b.emptied);
  }

  /** As Java source would spell it. */
  public String display() {
    return value instanceof String text ? '"' + text + '"' : String.valueOf(value);
  }
}
