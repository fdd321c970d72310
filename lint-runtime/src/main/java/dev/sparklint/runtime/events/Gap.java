package dev.sparklint.runtime.events;

import java.nio.file.Path;

/**
 * A way in which a log is incomplete.
 *
 * @param how reads on from the file's name
 * @param damaged false if the log is whole as far as its application has got
 */
public record Gap(Path file, String how, boolean damaged) {
  public String sentence() {
    return file + " " + how;
  }
}
