package dev.sparklint.runtime.skew;

import java.util.Locale;

/** Numbers for people, the same in every locale. */
public final class Amounts {
  private Amounts() {}

  public static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  public static String times(long number) {
    return number == 1 ? "once" : number == 2 ? "twice" : count(number) + " times";
  }

  static String bytes(long bytes) {
    return String.format(Locale.ROOT, "%,.1f MiB", bytes / (double) (1 << 20));
  }

  static String time(long millis) {
    return String.format(Locale.ROOT, "%,.1f s", millis / 1000.0);
  }
}
