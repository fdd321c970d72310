/** Rules on RDDs and Datasets being recipes, and no results. */
@NullMarked
package dev.sparklint.rules.laziness;

import org.jspecify.annotations.NullMarked;
