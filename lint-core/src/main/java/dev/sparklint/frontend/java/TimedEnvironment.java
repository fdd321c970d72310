package dev.sparklint.frontend.java;

import java.time.Duration;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.env.INameEnvironment;
import org.eclipse.jdt.internal.compiler.lookup.AnnotationBinding;
import org.eclipse.jdt.internal.compiler.lookup.LookupEnvironment;
import org.eclipse.jdt.internal.compiler.lookup.ParameterizedTypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.jspecify.annotations.Nullable;

/**
 * Ends type inference that the limits on nesting did not foresee. The compiler cannot be
 * interrupted, but inference makes generic types all the time.
 */
final class TimedEnvironment extends LookupEnvironment {
  private static final Duration LONGEST = Duration.ofSeconds(10);

  /** Real methods stay below this, so a pause of the whole machine cannot fail them. */
  private static final int FREE_TYPES = 50_000;

  /** A method's types took too long to infer. */
  static final class TooSlow extends RuntimeException {
    private static final long serialVersionUID = 1;

    TooSlow() {
      super("takes more than the limit of " + LONGEST.toSeconds() + " s");
    }
  }

  private boolean timing;
  private long start;
  private int made;

  TimedEnvironment(Compiler compiler, INameEnvironment names) {
    super(compiler, compiler.options, compiler.problemReporter, names);
  }

  void withinLimit(Runnable resolution) {
    timing = true;
    start = System.nanoTime();
    made = 0;
    try {
      resolution.run();
    } finally {
      timing = false;
    }
  }

  @Override
  public ParameterizedTypeBinding createParameterizedType(
      ReferenceBinding generic,
      TypeBinding @Nullable [] arguments,
      @Nullable ReferenceBinding enclosing,
      AnnotationBinding @Nullable [] annotations) {
    count();
    return super.createParameterizedType(generic, arguments, enclosing, annotations);
  }

  @Override
  public ParameterizedTypeBinding createParameterizedType(
      ReferenceBinding generic,
      TypeBinding @Nullable [] arguments,
      @Nullable ReferenceBinding enclosing) {
    count();
    return super.createParameterizedType(generic, arguments, enclosing);
  }

  private void count() {
    if (timing && ++made > FREE_TYPES && System.nanoTime() - start > LONGEST.toNanos()) {
      throw new TooSlow();
    }
  }
}
