package dev.sparklint.ir;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Remembers a pure function for all threads. Working out one answer may ask for others. */
public final class Memo<K, V> {
  private final Map<K, V> answers = new ConcurrentHashMap<>();
  private final Function<K, V> workOut;

  public Memo(Function<K, V> workOut) {
    this.workOut = workOut;
  }

  /** Of two threads that work one out at once, both get the first answer. */
  public V get(K key) {
    V answer = answers.get(key);
    if (answer == null) {
      V own = workOut.apply(key);
      answer = Objects.requireNonNullElse(answers.putIfAbsent(key, own), own);
    }
    return answer;
  }
}
