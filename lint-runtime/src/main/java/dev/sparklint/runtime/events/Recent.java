package dev.sparklint.runtime.events;

import java.util.LinkedHashMap;
import java.util.Map;

/** Forgets what has not been used for long, so that the log of a streaming job fits in memory. */
public final class Recent<K, V> extends LinkedHashMap<K, V> {
  private static final long serialVersionUID = 1;
  private static final int CAPACITY = 10_000;

  public Recent() {
    super(16, 0.75f, true);
  }

  @Override
  protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
    return size() > CAPACITY;
  }
}
