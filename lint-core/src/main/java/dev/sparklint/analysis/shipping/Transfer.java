package dev.sparklint.analysis.shipping;

import dev.sparklint.analysis.serialization.Serializer;
import dev.sparklint.analysis.serialization.Verdict;
import dev.sparklint.analysis.values.Origin;

/**
 * Data that an operator serializes.
 *
 * @param what a noun phrase, such as "the records"
 * @param inClosure whether it travels inside a closure, where Kryo does not apply
 */
public record Transfer(
    Origin.Call call,
    String what,
    Verdict byJava,
    Verdict byKryo,
    Serializer serializer,
    boolean inClosure) {}
