/** Holds the count of passes against the calls that real Spark makes. */
package dev.sparklint.oracle.passes;
