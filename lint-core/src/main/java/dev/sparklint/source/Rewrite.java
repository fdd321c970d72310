package dev.sparklint.source;

/**
 * A change that would remove a finding. A front end turns it into a {@link Fix}, where it can show
 * that the code keeps its meaning.
 *
 * @param target the lambda, the name of the class, or the call to change
 */
public record Rewrite(Kind kind, Place target) {
  /** What to do. */
  public enum Kind {
    COPY_FIELDS,
    MAKE_STATIC,
    MAKE_SERIALIZABLE,
    MARK_NONDETERMINISTIC
  }
}
