package dev.sparklint.runtime.agent;

import java.util.ArrayList;
import java.util.List;

/** The values that one probe saw in one task. */
final class Series {
  private static final int KEPT = 8;

  private final String first;
  private final long start = System.currentTimeMillis();
  private final List<String> head = new ArrayList<>();
  private long end;
  private long count;
  private long digest;
  private long previous;
  private long sameAsPrevious;

  Series(String first) {
    this.first = first;
  }

  void add(long fingerprint) {
    if (count < KEPT) {
      head.add(Long.toString(fingerprint));
    }
    sameAsPrevious += count > 0 && fingerprint == previous ? 1 : 0;
    previous = fingerprint;
    // A sum, as the order of shuffled rows differs from run to run.
    digest += fingerprint;
    count++;
    end = System.currentTimeMillis();
  }

  @Override
  public String toString() {
    return count
        + " "
        + digest
        + " "
        + sameAsPrevious
        + " "
        + start
        + " "
        + end
        + " "
        + String.join(",", head)
        + " "
        + first;
  }
}
