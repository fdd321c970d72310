package dev.sparklint.facts;

import dev.sparklint.source.Place;
import java.nio.file.Path;
import java.util.List;

/**
 * How a module is built.
 *
 * @param firstSparkCode a place for findings on the module as a whole
 */
public record Build(List<Path> classpath, int javaLevel, Place firstSparkCode) {}
