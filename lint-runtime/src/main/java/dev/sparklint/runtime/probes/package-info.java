/** Puts probes into a copy of the job's classes, and reads what they saw. */
@NullMarked
package dev.sparklint.runtime.probes;

import org.jspecify.annotations.NullMarked;
