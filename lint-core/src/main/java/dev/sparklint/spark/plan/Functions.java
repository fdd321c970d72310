package dev.sparklint.spark.plan;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.SqlFunction;
import dev.sparklint.source.Place;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes calls of functions, the same from SQL and from the Dataset API. */
public final class Functions {
  /** Gives the call of the UDF that is registered under a name, or null. */
  public interface Registered {
    @Nullable Expr call(String name, List<Expr> arguments, Place place);
  }

  private final Knowledge knowledge;
  private final Registered registered;

  public Functions(Knowledge knowledge, Registered registered) {
    this.knowledge = knowledge;
    this.registered = registered;
  }

  /** A function that text names, which may be the user's. */
  public Expr named(String name, List<Expr> arguments, Place place) {
    Expr udf = registered.call(name, arguments, place);
    return udf != null ? udf : builtIn(name, arguments, place);
  }

  public Expr builtIn(String name, List<Expr> arguments, Place place) {
    SqlFunction about = knowledge.function(name);
    if (about.kind() == SqlFunction.Kind.RANDOM) {
      return new Expr.Draw(name, place, null);
    } else if (arguments.size() == 3 && (name.equals("if") || name.equals("nvl2"))) {
      List<Expr> tested = arguments.subList(0, 1);
      return new Expr.Case(
          name.equals("if") ? tested : List.of(builtIn("isnotnull", tested, place)),
          arguments.subList(1, 2),
          arguments.get(2),
          place);
    } else if (arguments.size() == 3 && name.equals("between")) {
      return builtIn(
          "and",
          List.of(
              builtIn(">=", arguments.subList(0, 2), place),
              builtIn("<=", List.of(arguments.get(0), arguments.get(2)), place)),
          place);
    }
    return new Expr.Fn(name, arguments, about, place);
  }

  public Expr cast(Expr value, String type, Place place) {
    String name = "cast " + typeName(type);
    SqlFunction about = knowledge.function(name);
    return new Expr.Fn(
        name, List.of(value), about.kind() == null ? knowledge.function("cast") : about, place);
  }

  /** One name for each of SQL's types. */
  public static String typeName(String written) {
    String lower = written.toLowerCase(Locale.ROOT).strip();
    return Map.of("integer", "int", "bigint", "long").getOrDefault(lower, lower);
  }
}
