/** What code does when it runs in a task: what it writes, changes, opens and reads. */
@NullMarked
package dev.sparklint.spark.effects;

import org.jspecify.annotations.NullMarked;
