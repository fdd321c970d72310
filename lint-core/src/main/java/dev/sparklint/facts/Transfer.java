package dev.sparklint.facts;

import java.util.List;

/**
 * Data that an operator serializes, and that at least one serializer fails on.
 *
 * @param what a noun phrase, such as "the records"
 * @param inClosure whether it travels inside a closure, where Kryo does not apply
 * @param assumptions what the choice of the serializer rests on
 */
public record Transfer(
    String operator,
    Site site,
    String what,
    Verdict byJava,
    Verdict byKryo,
    Serializer serializer,
    boolean inClosure,
    List<String> assumptions) {}
