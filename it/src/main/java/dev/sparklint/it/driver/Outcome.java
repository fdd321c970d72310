package dev.sparklint.it.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** What a call returned, or the exception with its causes, on one line. */
final class Outcome {
  private Outcome() {}

  static String of(Callable<Object> trial) {
    try {
      return String.valueOf(trial.call());
    } catch (Exception thrown) {
      List<String> chain = new ArrayList<>();
      for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
        chain.add(cause.toString().lines().findFirst().orElseThrow());
      }
      return "throws " + String.join(", caused by ", chain);
    }
  }
}
