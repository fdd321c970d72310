package dev.sparklint.source;

/**
 * A method or a lambda, by name and place.
 *
 * @param display its name for messages, such as {@code Dao.insert()} or {@code lambda}
 */
public record Routine(String display, Place place, boolean isClosure) {}
