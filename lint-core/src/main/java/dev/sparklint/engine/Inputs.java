package dev.sparklint.engine;

import dev.sparklint.input.SqlFiles;
import dev.sparklint.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one analysis reads.
 *
 * @param checked files to report on
 * @param tests those of {@code checked} and {@code context} that are test sources
 * @param context files that calls may lead into but that get no findings: generated and excluded
 *     files, and those of sibling modules
 * @param checkedElsewhere those of {@code context} that the check of their own module reports on
 * @param classpath jars and class folders that exist, with wildcards expanded. Scala files are read
 *     from their classes in these folders
 * @param followed the jars of {@code classpath} that calls are followed into
 * @param jdk the home of the JDK that compiles the code, or null for the one that is running
 * @param javaLevel the language level of the sources, such as 8 or 21
 * @param justCompiled whether the classes are known to be as new as the sources
 * @param sql the files that the code may name
 */
public record Inputs(
    List<SourceFile> checked,
    Set<SourceFile> tests,
    List<SourceFile> context,
    Set<SourceFile> checkedElsewhere,
    List<Path> classpath,
    List<Path> followed,
    @Nullable Path jdk,
    int javaLevel,
    Options options,
    boolean justCompiled,
    SqlFiles sql) {

  public Inputs(
      List<SourceFile> checked,
      Set<SourceFile> tests,
      List<SourceFile> context,
      List<Path> classpath,
      int javaLevel) {
    this(
        checked,
        tests,
        context,
        Set.of(),
        classpath,
        List.of(),
        null,
        javaLevel,
        Options.DEFAULTS,
        false,
        SqlFiles.NONE);
  }
}
