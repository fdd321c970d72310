/** What the trace of one job showed, as immutable records. Rules read nothing else. */
@NullMarked
package dev.sparklint.facts;

import org.jspecify.annotations.NullMarked;
