/** Source files, places in them, and edits. Every other package may use these. */
@NullMarked
package dev.sparklint.source;

import org.jspecify.annotations.NullMarked;
