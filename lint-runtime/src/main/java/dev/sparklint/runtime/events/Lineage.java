package dev.sparklint.runtime.events;

import dev.sparklint.runtime.events.Events.RddInfo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The RDDs of one stage, which tell what each of its partitions reads. */
final class Lineage {
  private static final Set<String> SHUFFLE_READERS =
      Set.of("ShuffledRDD", "CoGroupedRDD", "SubtractedRDD");

  /**
   * The partitions from {@code start} on are those of {@code top}, and of no union's other input.
   */
  record Part(RddInfo top, int start) {}

  private final Map<Integer, RddInfo> byId = new TreeMap<>(Comparator.reverseOrder());

  Lineage(List<RddInfo> rdds) {
    rdds.forEach(rdd -> byId.put(rdd.id(), rdd));
  }

  /** The one that the tasks compute, as a child has a higher id than its parents. */
  Optional<RddInfo> last() {
    return byId.values().stream().findFirst();
  }

  /**
   * In order. Partitions that mix the inputs of a union, as after a {@code coalesce}, are in none.
   */
  List<Part> parts() {
    List<Part> parts = new ArrayList<>();
    Deque<Part> open = new ArrayDeque<>(last().map(rdd -> new Part(rdd, 0)).stream().toList());
    while (!open.isEmpty()) {
      Part part = open.pop();
      RddInfo rdd = part.top();
      while (parentsOf(rdd).size() == 1 && parentsOf(rdd).get(0).partitions() == rdd.partitions()) {
        rdd = parentsOf(rdd).get(0);
      }
      if (isUnion(rdd)) {
        int start = part.start();
        for (RddInfo input : parentsOf(rdd)) {
          open.add(new Part(input, start));
          start += input.partitions();
        }
      } else if (below(rdd).stream().noneMatch(this::isUnion)) {
        parts.add(part);
      }
    }
    return parts.stream().sorted(Comparator.comparingInt(Part::start)).toList();
  }

  /** The ids of the RDDs, in other stages, whose shuffles it reads. */
  List<Integer> shuffledInto(RddInfo top) {
    return below(top).stream()
        .flatMap(rdd -> rdd.parents().stream())
        .filter(id -> !byId.containsKey(id))
        .toList();
  }

  /**
   * A join of an RDD that is already partitioned lists that one's shuffle too, so this is the last.
   */
  Optional<RddInfo> shuffleReader(RddInfo top) {
    return below(top).stream()
        .filter(rdd -> SHUFFLE_READERS.contains(rdd.name()))
        .max(Comparator.comparingInt(RddInfo::id));
  }

  boolean mayReadCache(RddInfo top) {
    return below(top).stream().anyMatch(RddInfo::isPersisted);
  }

  private boolean isUnion(RddInfo rdd) {
    List<RddInfo> inputs = parentsOf(rdd);
    return inputs.size() > 1
        && inputs.size() == rdd.parents().size()
        && !rdd.name().equals("CartesianRDD")
        && inputs.stream().mapToLong(RddInfo::partitions).sum() == rdd.partitions();
  }

  private List<RddInfo> parentsOf(RddInfo rdd) {
    return rdd.parents().stream()
        .filter(id -> id < rdd.id())
        .map(byId::get)
        .filter(Objects::nonNull)
        .toList();
  }

  private List<RddInfo> below(RddInfo top) {
    List<RddInfo> all = new ArrayList<>(List.of(top));
    Set<Integer> seen = new HashSet<>();
    for (int i = 0; i < all.size(); i++) {
      parentsOf(all.get(i)).stream().filter(parent -> seen.add(parent.id())).forEach(all::add);
    }
    return all;
  }
}
