package dev.sparklint.facts;

/**
 * Something that makes Spark compute.
 *
 * @param name for messages, such as {@code count()}
 */
public record Action(String name, Site site) {}
