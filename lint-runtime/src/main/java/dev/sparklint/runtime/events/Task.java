package dev.sparklint.runtime.events;

/**
 * The successful attempt at one partition, or else the one that got furthest.
 *
 * @param launched in milliseconds since the epoch, like {@code finished}
 * @param records read from shuffles, like {@code bytes}
 * @param inputRecords read from files and caches, like {@code inputBytes}
 */
public record Task(
    int partition,
    boolean succeeded,
    String executor,
    String host,
    long launched,
    long finished,
    long runMillis,
    long gcMillis,
    long records,
    long bytes,
    long inputRecords,
    long inputBytes,
    long spilledBytes) {
  /** One of which the log has no end. */
  public static final Task UNSEEN = new Task(-1, false, "", "", 0, 0, 0, 0, 0, 0, 0, 0, 0);

  public long millis() {
    return Math.max(runMillis, finished - launched);
  }

  /** The same, with what it had to read. */
  public Task reading(long allRecords, long allBytes) {
    return new Task(
        partition,
        succeeded,
        executor,
        host,
        launched,
        finished,
        runMillis,
        gcMillis,
        allRecords,
        allBytes,
        inputRecords,
        inputBytes,
        spilledBytes);
  }
}
