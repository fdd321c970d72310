package dev.sparklint.ir;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;

/** Remembers an answer for each member of each type. Working one out may ask for others. */
public final class PerType<K, V> {
  private final Map<String, Map<K, V>> answers = new HashMap<>();
  private final BiFunction<String, K, V> workOut;

  public PerType(BiFunction<String, K, V> workOut) {
    this.workOut = workOut;
  }

  public V get(String type, K member) {
    Map<K, V> ofType = answers.get(type);
    if (ofType == null) {
      ofType = new HashMap<>();
      answers.put(type, ofType);
    }
    V answer = ofType.get(member);
    if (answer == null) {
      answer = workOut.apply(type, member);
      ofType.put(member, answer);
    }
    return answer;
  }
}
