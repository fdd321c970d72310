// Each construct picks between an object that serializes and one that does not.
package common;

import java.util.*;

public class Picks {
  public enum Mode { GOOD, BAD, OTHER }

  public static class Bad {}

  private static Object kept;

  public static Object byString(String name) {
    switch (name) {
      case "Aa": return new Bad();
      case "BB": return "same hash";
      default: return 1;
    }
  }

  public static Object byEnum(Mode mode) {
    switch (mode) {
      case BAD: return new Bad();
      case GOOD: return "good";
      default: return 1;
    }
  }

  public static Object byChar(char letter) {
    switch (letter) {
      case 'b': return new Bad();
      default: return 1;
    }
  }

  public static Object byConcat(String name, boolean flag, char letter) {
    return (name + flag + letter).equals("atrueb") ? new Bad() : "good";
  }

  public static Object inOneSlot(boolean bad) {
    {
      Object first = new Bad();
      if (bad) {
        return first;
      }
    }
    Object second = "good";
    return second;
  }

  public static Object afterFinally(boolean bad) {
    Object result = "good";
    try {
      result = new Bad();
    } finally {
      if (!bad) {
        result = "good";
      }
    }
    return result;
  }

  public static Object unlessAsserted() {
    Object result = "good";
    assert (result = new Bad()) != null;
    return result;
  }

  public static Object throughAccessor(Object value) {
    Nested.keep(value);
    return kept;
  }

  private static class Nested {
    private static void keep(Object value) {
      kept = value;
    }
  }
}
