/** Holds the shuffles that we report against the plans that Spark makes of generated jobs. */
package dev.sparklint.oracle.planner;
