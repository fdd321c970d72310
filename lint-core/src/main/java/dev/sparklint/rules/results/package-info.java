/** Rules on wrong data, mostly with no exception. */
@NullMarked
package dev.sparklint.rules.results;

import org.jspecify.annotations.NullMarked;
