package dev.sparklint.source;

import java.util.List;

/**
 * A change that removes a finding and keeps the code's meaning.
 *
 * @param title what it does, in the imperative
 * @param edits applied together; they do not overlap, and insertions at one spot keep their order
 */
public record Fix(String title, List<Edit> edits) {
  /**
   * Replaces a range, which is empty for an insertion.
   *
   * @param text a {@code \n} in it becomes the file's own line end
   */
  public record Edit(Place place, String text) {}
}
