package dev.sparklint.ir;

/** What a {@link Node.Operation} computes. */
public enum Operator {
  EQUAL,
  LESS,
  LESS_OR_EQUAL,
  NOT,
  /** Whether any kind of value counts as true. */
  TRUTH,
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  REMAINDER,
  BIT_AND,
  /** Any other arithmetic. */
  ARITHMETIC,
  CONCAT,
  /** The next value of a counter or a sum: {@code i++}, {@code total += x}. */
  INCREASE,
  /** The next value of a variable by any other step: {@code i--}, {@code product *= x}. */
  ACCUMULATE,
  /** A conversion to the node's type. */
  CAST,
  /** The operand as a lazy val keeps it: a zero or a null there no longer says that it is unset. */
  SETTLE,
  /** Whether the first operand has the type of the second, which is a placeholder. */
  INSTANCE_OF,
  /** An array of exactly the operands. */
  ARRAY,
  /** An array of default values; the operands are its sizes. */
  EMPTY_ARRAY,
  /** An element of the first operand, an array or an {@code Iterable}; the second is the index. */
  LOAD,
  /** Stores the third operand in the array that is the first. */
  STORE,
  /** Whether a loop over the operand goes on. */
  HAS_NEXT;

  /** Whether the result builds on the earlier value of the variable that it goes into. */
  public boolean accumulates() {
    return this == INCREASE || this == ACCUMULATE;
  }
}
