package dev.sparklint.catalog;

import java.util.List;

/**
 * Types that hold back what they are given, so that it is lost without a last call.
 *
 * @param what a noun for messages
 * @param begunBy methods that make it hold back if they are given {@code false}, or that make it
 *     and are given no flag; it is then filled by any write through it. Without one, it does from
 *     the start
 * @param autoFlushedBy methods that also finish it if its constructor was given {@code true}
 * @param passesOnTo types of a wrapped stream to which it hands everything at once
 * @param background whether it also sends by itself, so that only the last records are at risk
 */
public record Buffer(
    List<String> names,
    String what,
    List<String> begunBy,
    List<String> filledBy,
    List<String> finishedBy,
    List<String> autoFlushedBy,
    List<String> passesOnTo,
    boolean background) {}
