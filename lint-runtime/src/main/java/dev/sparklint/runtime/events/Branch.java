package dev.sparklint.runtime.events;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tasks of a stage that read the same shuffles. A stage has one branch for each input of a
 * union.
 *
 * @param source the shuffle from which its busiest task read most, if the log tells
 * @param reading the same for a Dataset, with what its plan says
 * @param start the number of its first task
 * @param size how many tasks it should have
 * @param written what its shuffles hold, if the log tells and the tasks are to read all of it
 * @param parallelism the number of tasks that adaptive execution aimed for in the whole stage
 */
public record Branch(
    @Nullable ShuffleSource source,
    @Nullable Reading reading,
    List<Task> tasks,
    int start,
    int size,
    @Nullable Written written,
    long parallelism) {
  /** The output of map stages. */
  public record Written(long records, long bytes, int mappers) {
    Written plus(Written other) {
      return new Written(records + other.records, bytes + other.bytes, mappers + other.mappers);
    }
  }

  /**
   * Its tasks, where those that never succeeded share what the others left unread. The one that got
   * furthest has at least its even share, so its figures are a lower bound.
   */
  public List<Task> withUnfinished() {
    List<Task> all = new ArrayList<>(tasks.stream().filter(Task::succeeded).toList());
    int missing = size - all.size();
    Task furthest =
        tasks.stream()
            .filter(task -> !task.succeeded())
            .max(Comparator.comparingLong(Task::records).thenComparingLong(Task::millis))
            .orElse(Task.UNSEEN);
    if (written == null || missing <= 0) {
      return Stream.concat(all.stream(), Stream.of(furthest).filter(task -> task.records() > 0))
          .toList();
    }
    long records = Math.max(0, written.records() - all.stream().mapToLong(Task::records).sum());
    long bytes = Math.max(0, written.bytes() - all.stream().mapToLong(Task::bytes).sum());
    Task top =
        furthest.reading(
            Math.max(furthest.records(), records / missing),
            Math.max(furthest.bytes(), bytes / missing));
    all.add(top);
    for (int i = 1; i < missing; i++) {
      all.add(
          Task.UNSEEN.reading(
              Math.max(0, records - top.records()) / (missing - 1),
              Math.max(0, bytes - top.bytes()) / (missing - 1)));
    }
    return all;
  }
}
