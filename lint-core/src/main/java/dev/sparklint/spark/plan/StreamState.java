package dev.sparklint.spark.plan;

import dev.sparklint.facts.Streams;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the operators of a stream whose state nothing evicts. */
public final class StreamState {
  private record Visit(Plan plan, boolean timeTested) {}

  private StreamState() {}

  public static List<Streams.State> unboundedIn(Plan query) {
    List<Streams.State> found = new ArrayList<>();
    Set<Visit> seen = new HashSet<>();
    for (Deque<Visit> open = new ArrayDeque<>(List.of(new Visit(query, false)));
        !open.isEmpty(); ) {
      Visit visit = open.poll();
      Plan plan = visit.plan();
      if (plan.isStream() && seen.add(visit)) {
        Optional.ofNullable(plan.unboundedState(visit.timeTested())).ifPresent(found::add);
        // Spark moves a filter's bound on time into the join below it.
        boolean timeTested =
            visit.timeTested() || (plan instanceof Filter filter && filter.mayTestEventTime());
        plan.inputs.forEach(input -> open.add(new Visit(input, timeTested)));
      }
    }
    return found;
  }
}
