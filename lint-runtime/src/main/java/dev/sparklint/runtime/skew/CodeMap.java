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

/** Keeps the sources and shuffles of the checks that it is passed to, and adds no finding. */
public final class CodeMap implements Evidence {
  private final Map<Path, SourceFile> files = new LinkedHashMap<>();
  private final List<Outcome.Shuffle> known = new ArrayList<>();

  @Override
  public List<Finding> findings(List<SourceFile> sources, List<Outcome.Shuffle> shuffles) {
    sources.forEach(this::add);
    known.addAll(shuffles);
    return List.of();
  }

  /** Adds a file, unless a check has already. */
  public void add(SourceFile source) {
    files.putIfAbsent(source.path(), source);
  }

  public Locator locator() {
    return new Locator(List.copyOf(files.values()), known);
  }
}
