package dev.sparklint.spark.driver;

import dev.sparklint.source.Routine;
import dev.sparklint.source.Step;
import dev.sparklint.trace.Visited;
import java.util.List;
import java.util.Optional;

/** Says where traces start, wave by wave. */
public interface RootSource {
  /** Empty once all code is covered. The traces of the last wave must have been noted. */
  List<Root> nextWave();

  void note(Visited byTrace);

  /** The root for tracing one of the methods that lead to Spark without its callers. */
  Optional<Root> of(Routine routine);

  /** Spark's calls that no trace reached, or could not tell from others. */
  List<Step> unreached();
}
