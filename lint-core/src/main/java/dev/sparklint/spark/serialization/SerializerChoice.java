package dev.sparklint.spark.serialization;

import dev.sparklint.facts.Serializer;
import java.util.List;

/**
 * How a job serializes its data.
 *
 * @param registrator whether it names a Kryo registrator
 * @param assumptions empty unless the choice was made by code that the job is not seen to run
 */
public record SerializerChoice(
    Serializer serializer, boolean registrator, List<String> assumptions) {}
