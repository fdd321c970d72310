package dev.sparklint.source;

import org.jspecify.annotations.Nullable;

/**
 * One link in a chain of evidence.
 *
 * @param place null where the link is in a library
 */
public record Step(String text, @Nullable Place place) {}
