package dev.sparklint.spark.driver;

import dev.sparklint.spark.effects.Effect;
import dev.sparklint.spark.shipping.Task;
import dev.sparklint.trace.values.Site;

/** A task's change to its own copy of something, which the driver then reads at {@code read}. */
public record LostUpdate(Task task, Effect change, Site read) {}
