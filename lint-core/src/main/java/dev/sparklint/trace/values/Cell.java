package dev.sparklint.trace.values;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One mutable place: a variable, a field, a container's contents or an analysis's note. */
public final class Cell {
  private final Execution execution;
  private final boolean variable;
  private @Nullable Value value;
  private boolean dead;

  public Cell(Execution execution) {
    this(execution, false);
  }

  private Cell(Execution execution, boolean variable) {
    this.execution = execution;
    this.variable = variable;
  }

  /** A local variable or a field, which the traced code itself reads and writes. */
  public static Cell ofVariable(Execution execution) {
    return new Cell(execution, true);
  }

  /** Null where nothing was put yet. */
  public @Nullable Value value() {
    return value;
  }

  /** Sets the value for good, on every path; {@link Store#set} is the write that can be undone. */
  public void initialize(@Nullable Value initial) {
    value = initial;
  }

  /** Marks the variable of a method that has returned, so that nobody merges it any more. */
  public void kill() {
    dead = true;
  }

  boolean isLiveVariable() {
    return variable && !dead;
  }

  boolean isDead() {
    return dead;
  }

  Execution execution() {
    return execution;
  }

  /** The notes of one kind among the value's options. */
  public <T> List<T> notes(Class<T> kind) {
    return notes(value, kind);
  }

  public static <T> List<T> notes(@Nullable Value value, Class<T> kind) {
    List<T> found = new ArrayList<>(0);
    for (Value option : value == null ? List.<Value>of() : value.options()) {
      if (option instanceof Literal literal && kind.isInstance(literal.value())) {
        found.add(kind.cast(literal.value()));
      }
    }
    return found;
  }

  /**
   * A note that has a value on every path, so that a merge remembers the condition that parts them.
   */
  public static Cell ofNote() {
    Cell cell = new Cell(Execution.NONE);
    cell.initialize(Literal.NULL);
    return cell;
  }

  /** The notes of one kind that it may hold on the path that is being traced. */
  public <T> List<T> onThisPath(Class<T> kind) {
    return value == null ? List.of() : notes(Either.refined(value), kind);
  }
}
