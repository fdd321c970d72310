/** What Python decides only at run time: names, attributes, calls and operators. */
@NullMarked
package dev.sparklint.trace.python;

import org.jspecify.annotations.NullMarked;
