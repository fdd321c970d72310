/** The life of what a task works with: its writers and clients, its iterator and its records. */
@NullMarked
package dev.sparklint.spark.resources;

import org.jspecify.annotations.NullMarked;
