package dev.sparklint.runtime.skew;

import dev.sparklint.runtime.events.Rdd;
import dev.sparklint.runtime.events.Recent;
import dev.sparklint.runtime.events.Stage;
import dev.sparklint.runtime.events.Task;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/**
 * Works out from one application's lineages which RDDs a stage computed, and which it found cached.
 */
final class Computations {
  private final Map<Integer, BitSet> cachedPartitions = new Recent<>();

  /** Gives each RDD that the stage computed in full, and whether the stage read a source for it. */
  void add(Stage stage, BiConsumer<Rdd, Boolean> computed) {
    BitSet partitions = new BitSet();
    stage.tasks().stream()
        .mapToInt(Task::partition)
        .filter(partition -> partition >= 0)
        .forEach(partitions::set);
    Map<Integer, Rdd> childrenFirst = new TreeMap<>(Comparator.reverseOrder());
    stage.rdds().forEach(rdd -> childrenFirst.put(rdd.id(), rdd));
    Map<Integer, BitSet> wanted = new HashMap<>();
    childrenFirst.keySet().stream().findFirst().ifPresent(last -> wanted.put(last, partitions));
    List<Rdd> inFull = new ArrayList<>();
    for (Rdd rdd : childrenFirst.values()) {
      BitSet needed = notCached(rdd, wanted.getOrDefault(rdd.id(), new BitSet()));
      if (!needed.isEmpty() && needed.cardinality() == rdd.partitions()) {
        inFull.add(rdd);
      }
      for (int id : rdd.parents()) {
        Rdd parent = childrenFirst.get(id);
        if (parent != null) {
          wanted.computeIfAbsent(id, key -> new BitSet()).or(partitionsOf(parent, rdd, needed));
        }
      }
    }
    Set<Integer> fromSource = new HashSet<>();
    Collections.reverse(inFull);
    for (Rdd rdd : inFull) {
      if (rdd.parents().isEmpty() || rdd.parents().stream().anyMatch(fromSource::contains)) {
        fromSource.add(rdd.id());
      }
      computed.accept(rdd, fromSource.contains(rdd.id()));
    }
  }

  private BitSet notCached(Rdd rdd, BitSet wanted) {
    BitSet needed = (BitSet) wanted.clone();
    if (rdd.persisted()) {
      BitSet cached = cachedPartitions.computeIfAbsent(rdd.id(), id -> new BitSet());
      needed.andNot(cached);
      cached.or(needed);
    } else {
      cachedPartitions.remove(rdd.id());
    }
    return needed;
  }

  /** Across a union or a coalesce the log does not map partitions, unless all are needed. */
  private static BitSet partitionsOf(Rdd parent, Rdd child, BitSet needed) {
    if (parent.partitions() == child.partitions()) {
      return needed;
    }
    BitSet all = new BitSet();
    if (!needed.isEmpty() && needed.cardinality() == child.partitions()) {
      all.set(0, parent.partitions());
    }
    return all;
  }
}
