package dev.sparklint.runtime.skew;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.runtime.events.Rdd;
import dev.sparklint.runtime.events.Stage;
import dev.sparklint.runtime.events.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The lineage is a source, a map, and a filter that may be cached. */
class ComputationsTest {
  private final Computations computations = new Computations();

  @Test
  void somePartitionsAreNoPass() {
    assertThat(run(false, 0)).isEmpty();
    assertThat(run(false, 0, 1)).containsExactly(0, 1, 2);
  }

  @Test
  void aCacheFurtherDownShieldsTheMapUntilItIsDropped() {
    assertThat(run(true, 0, 1)).contains(1);
    assertThat(run(true, 0, 1)).isEmpty();
    assertThat(run(false, 0, 1)).contains(1);
  }

  private List<Integer> run(boolean cached, int... partitions) {
    List<Rdd> lineage =
        List.of(
            new Rdd(1, null, List.of(0), 2, false),
            new Rdd(2, null, List.of(1), 2, cached),
            new Rdd(0, null, List.of(), 2, false));
    List<Task> tasks =
        IntStream.of(partitions)
            .mapToObj(p -> new Task(p, true, "0", "host", 0, 0, 0, 0, 0, 0, 0, 0, 0))
            .toList();
    List<Integer> computed = new ArrayList<>();
    computations.add(
        new Stage(0, true, tasks.size(), true, 2, tasks, List.of(), lineage, List.of(), List.of()),
        (rdd, fromSource) -> computed.add(rdd.id()));
    return computed;
  }
}
