package dev.sparklint.facts;

/** What {@code spark.serializer} is set to. It never covers closures. */
public enum Serializer {
  JAVA,
  KRYO,
  /** Nothing in sight sets it, but {@code spark-submit} may. */
  UNKNOWN
}
