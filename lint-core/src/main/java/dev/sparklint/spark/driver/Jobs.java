package dev.sparklint.spark.driver;

import dev.sparklint.facts.Facts;
import dev.sparklint.trace.Visited;

/** Traces the jobs of one program. Threads share it, and no trace changes what another finds. */
public interface Jobs {
  /** What one root gave. */
  record Traced(Facts facts, Visited visited) {}

  RootSource roots();

  /** A pure function: the root gets a heap, statics and a budget of its own. */
  Traced trace(Root root);

  /** The same with no regard to any caller. */
  Facts traceAlone(Root root);
}
