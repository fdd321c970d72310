package dev.sparklint.ir;

import java.util.function.BiFunction;

/** Remembers an answer for each member of each type, for all threads. */
public final class PerType<K, V> {
  private final Memo<String, Memo<K, V>> answers;

  public PerType(BiFunction<String, K, V> workOut) {
    answers = new Memo<>(type -> new Memo<>(member -> workOut.apply(type, member)));
  }

  public V get(String type, K member) {
    return answers.get(type).get(member);
  }
}
