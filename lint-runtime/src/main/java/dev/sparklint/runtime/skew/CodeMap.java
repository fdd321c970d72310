package dev.sparklint.runtime.skew;

import dev.sparklint.Evidence;
import dev.sparklint.engine.Outcome;
import dev.sparklint.findings.Finding;
import dev.sparklint.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Keeps the sources, shuffles and findings of the checks that it is passed to, and adds no finding.
 */
public final class CodeMap implements Evidence {
  private final Map<Path, SourceFile> files = new LinkedHashMap<>();
  private final List<Outcome.Shuffle> known = new ArrayList<>();
  private final List<Finding> found = new ArrayList<>();

  @Override
  public List<Finding> findings(
      List<Finding> inCode, List<SourceFile> sources, List<Outcome.Shuffle> shuffles) {
    sources.forEach(this::add);
    known.addAll(shuffles);
    found.addAll(inCode);
    return inCode;
  }

  /** What the logs show, with the costliest first. */
  public List<Finding> measuredIn(Survey survey) {
    Locator locator = locator();
    return Stream.concat(
            MeasuredSkew.findings(survey, locator).stream(),
            MeasuredRepeats.findings(survey, locator, found).stream())
        .toList();
  }

  /** Adds a file, unless a check has already. */
  public void add(SourceFile source) {
    files.putIfAbsent(source.path(), source);
  }

  public List<Path> files() {
    return List.copyOf(files.keySet());
  }

  public Locator locator() {
    return new Locator(List.copyOf(files.values()), known);
  }
}
