package dev.sparklint.spark.shipping;

import dev.sparklint.spark.serialization.Serializer;
import dev.sparklint.spark.serialization.Verdict;
import dev.sparklint.trace.values.Origin;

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
