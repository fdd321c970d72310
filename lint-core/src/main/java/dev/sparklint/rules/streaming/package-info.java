/** Rules on what a structured stream keeps and replays. */
@NullMarked
package dev.sparklint.rules.streaming;

import org.jspecify.annotations.NullMarked;
