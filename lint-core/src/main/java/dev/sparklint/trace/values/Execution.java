package dev.sparklint.trace.values;

/** One stretch of execution, such as a driver's trace or one task. Identity compares them. */
public final class Execution {
  public static final Execution NONE = new Execution(Kind.UNSEEN);

  /** Who runs it. */
  public enum Kind {
    DRIVER,
    /** The driver, at a point that no trace shows. */
    UNSEEN,
    TASK,
    /** A static initializer on an executor. */
    EXECUTOR_SETUP
  }

  private final Kind kind;

  public Execution(Kind kind) {
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }

  public boolean isTask() {
    return kind == Kind.TASK;
  }

  public boolean onExecutor() {
    return kind == Kind.TASK || kind == Kind.EXECUTOR_SETUP;
  }
}
