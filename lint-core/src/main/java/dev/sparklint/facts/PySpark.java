package dev.sparklint.facts;

import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import java.util.List;

/** What only a job in Python can show. */
public record PySpark(List<WrongResult> wrongResults, List<Rebinding> rebindings) {
  public static final PySpark NONE = new PySpark(List.of(), List.of());

  /**
   * A UDF gives a value that Spark does not convert to its declared type.
   *
   * @param value with the name of its Python type
   * @param declared with SQL's name of the type
   * @param sure false if it is only one of the values that a variable may hold
   */
  public record WrongResult(Site udf, Step value, Step declared, boolean sure) {}

  /**
   * A function gets another value of a variable than the code around it has.
   *
   * @param site the call that takes the function, or that applies the UDF again
   * @param variable its name, where the function uses it
   * @param differs whether the two values are known, and so known to differ
   */
  public record Rebinding(
      Site site, Step variable, Place change, Binding binding, boolean differs) {}

  /** When a function gets the values of its variables. */
  public enum Binding {
    /** A UDF keeps those of its first use. */
    FIRST_USE,
    PICKLING,
    /** It runs on the driver, for as long as its stream does. */
    EACH_BATCH
  }
}
