package dev.sparklint.trace.python;

import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Applies an operator as the classes of its operands define it. */
public final class Operators {
  private static final Map<String, String> METHODS =
      methods(
          "+ add - sub * mul / truediv // floordiv % mod ** pow & and | or ^ xor @ matmul << lshift >> rshift == eq != ne < lt <= le > gt >= ge [] getitem [:] getitem []= setitem del delitem");
  private static final Map<String, Operator> ARITHMETIC =
      Map.of(
          "+",
          Operator.ADD,
          "-",
          Operator.SUBTRACT,
          "*",
          Operator.MULTIPLY,
          "/",
          Operator.DIVIDE,
          "%",
          Operator.REMAINDER,
          "&",
          Operator.BIT_AND);
  private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", "<=", ">", ">=");

  private final Python python;

  Operators(Python python) {
    this.python = python;
  }

  private static Map<String, String> methods(String pairs) {
    String[] words = pairs.split(" ", -1);
    return IntStream.range(0, words.length / 2)
        .boxed()
        .collect(Collectors.toMap(i -> words[2 * i], i -> words[2 * i + 1]));
  }

  @Nullable Value apply(String written, List<Value> operands, Frame frame, Place place) {
    Value left = operands.get(0);
    if (written.equals("format")) {
      return python.steps.operate(Operator.ARITHMETIC, operands, TypeRef.STRING, frame, place);
    } else if (written.equals("in")) {
      return new ContainerMethods(python, frame, place).contains(left, operands.get(1));
    }
    boolean inPlace = !METHODS.containsKey(written) && written.endsWith("=");
    String sign = inPlace ? written.substring(0, written.length() - 1) : written;
    String name =
        operands.size() == 1
            ? (sign.equals("~") ? "invert" : sign.equals("-") ? "neg" : "pos")
            : METHODS.get(sign);
    Arguments others = Arguments.of(operands).shifted();
    for (String method :
        inPlace ? List.of("__i" + name + "__", "__" + name + "__") : List.of("__" + name + "__")) {
      if (defines(left, method)) {
        Value result = python.invoker.method(left, method, others, frame, place);
        return result != null && result.any(each -> each.type().equals(TypeRef.VOID))
            ? left
            : result;
      }
    }
    if (operands.size() == 2 && !sign.startsWith("[") && defines(operands.get(1), "__reflected")) {
      Value lifted =
          python.library.method(operands.get(1), "__reflected", Arguments.of(left), frame, place);
      return lifted == null
          ? null
          : python.library.method(lifted, "__" + name + "__", others, frame, place);
    }
    return sign.startsWith("[") || sign.equals("del")
        ? subscript(sign, operands, frame, place)
        : operands.size() == 1
            ? unary(sign, left, frame, place)
            : binary(sign, inPlace, left, operands.get(1), frame, place);
  }

  private boolean defines(Value value, String method) {
    Classes.Info type = python.classes.of(value);
    return type != null
        ? python.classes.holderOf(type, method, 0) != null
        : Optional.ofNullable(
                Library.pathOf(value) != null
                    ? python.library.namedBy(value)
                    : python.library.stubOf(value))
            .filter(known -> known.has(method))
            .isPresent();
  }

  private @Nullable Value subscript(String sign, List<Value> operands, Frame frame, Place place) {
    Value container = operands.get(0);
    if (sign.equals("[]=")) {
      return python.sequences.add(container, operands.subList(1, 3), frame, place);
    } else if (sign.equals("del")) {
      python.sequences.remove(container, operands.get(1), frame, place);
      return Literal.NULL;
    } else if (sign.equals("[]")) {
      return python.each(
          container,
          frame,
          place,
          one -> new ContainerMethods(python, frame, place).item(one, operands.get(1)));
    }
    return container.any(each -> Sequences.isOne(each.type()))
        ? python.sequences.unordered(
            Sequences.LIST, python.steps.elementOf(container, frame, place).options(), frame, place)
        : python.steps.operate(
            Operator.ARITHMETIC,
            operands,
            typeOf(container).equals(TypeRef.STRING) ? TypeRef.STRING : TypeRef.UNKNOWN,
            frame,
            place);
  }

  private Value unary(String sign, Value operand, Frame frame, Place place) {
    if (sign.equals("-")
        && operand instanceof Literal literal
        && literal.value() instanceof Number number) {
      return new Literal(
          number instanceof Double ? (Object) (-number.doubleValue()) : whole(-number.longValue()),
          place,
          null);
    }
    return python.steps.operate(
        Operator.ARITHMETIC, List.of(operand), typeOf(operand), frame, place);
  }

  static Object whole(long number) {
    return number == (int) number ? (Object) (int) number : (Object) number;
  }

  private Value binary(
      String sign, boolean inPlace, Value left, Value right, Frame frame, Place place) {
    List<Value> both = List.of(left, right);
    TypeRef first = typeOf(left);
    TypeRef second = typeOf(right);
    if (COMPARISONS.contains(sign)) {
      // What the driver does not know may be a column, and then so is the result.
      boolean plain =
          frame.run().execution().onExecutor() || !(first.isVague() || second.isVague());
      return compare(sign, left, right, plain ? TypeRef.BOOLEAN : TypeRef.UNKNOWN, frame, place);
    } else if (sign.equals("%") && first.equals(TypeRef.STRING)) {
      return new Formats(python, frame, place).percent(left, right);
    } else if (Sequences.isOne(first)
        && inPlace
        && sign.equals("+")
        && !first.equals(Sequences.TUPLE)) {
      python.sequences.extend(left, right, frame, place);
      return left;
    } else if ((Sequences.isOne(first) || Sequences.isOne(second)) && sign.equals("+")) {
      return python.sequences.concatenated(
          Sequences.isOne(first) ? first : second, left, right, frame, place);
    }
    boolean text =
        sign.equals("+") && (first.equals(TypeRef.STRING) || second.equals(TypeRef.STRING));
    boolean numbers = isNumber(first) && isNumber(second);
    TypeRef type =
        text
            ? TypeRef.STRING
            : !numbers || sign.equals("**")
                ? TypeRef.UNKNOWN
                : sign.equals("/") || first.equals(TypeRef.DOUBLE) || second.equals(TypeRef.DOUBLE)
                    ? TypeRef.DOUBLE
                    : TypeRef.LONG;
    Operator operator =
        text
            ? Operator.CONCAT
            : inPlace
                ? (sign.equals("+") ? Operator.INCREASE : Operator.ACCUMULATE)
                : ARITHMETIC.getOrDefault(sign, Operator.ARITHMETIC);
    // Python rounds a negative number's remainder the other way.
    boolean folds = !(operator == Operator.REMAINDER && left.number() != null && left.number() < 0);
    Value result =
        python.steps.operate(folds ? operator : Operator.ARITHMETIC, both, type, frame, place);
    return result.number() != null ? new Literal(whole(result.number()), place, null) : result;
  }

  private Value compare(
      String sign, Value left, Value right, TypeRef type, Frame frame, Place place) {
    boolean swapped = sign.startsWith(">");
    Operator operator =
        sign.equals("==") || sign.equals("!=")
            ? Operator.EQUAL
            : sign.length() == 1 ? Operator.LESS : Operator.LESS_OR_EQUAL;
    Value result =
        python.steps.operate(
            operator, swapped ? List.of(right, left) : List.of(left, right), type, frame, place);
    return sign.equals("!=")
        ? python.steps.operate(Operator.NOT, List.of(result), type, frame, place)
        : result;
  }

  private static boolean isNumber(TypeRef type) {
    return type.equals(TypeRef.LONG) || type.equals(TypeRef.DOUBLE);
  }

  /** The one type of all that the value may be, or the unknown type. */
  public static TypeRef typeOf(Value value) {
    if (value instanceof Literal literal) {
      Object constant = literal.value();
      return constant instanceof String
          ? TypeRef.STRING
          : constant instanceof Boolean
              ? TypeRef.BOOLEAN
              : constant instanceof Double
                  ? TypeRef.DOUBLE
                  : constant instanceof Number ? TypeRef.LONG : TypeRef.UNKNOWN;
    } else if (value instanceof Instance one) {
      // A loop's stand-in for a number does not say which kind of number.
      return one.origin() instanceof Origin.Untracked && one.type().equals(TypeRef.LONG)
          ? TypeRef.UNKNOWN
          : one.type();
    }
    List<TypeRef> types = value.options().stream().map(Operators::typeOf).distinct().toList();
    return types.size() == 1 ? types.get(0) : TypeRef.UNKNOWN;
  }
}
