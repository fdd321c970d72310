package dev.sparklint.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import dev.sparklint.Result;
import dev.sparklint.Version;
import dev.sparklint.findings.Diagnostic;
import dev.sparklint.findings.Level;
import dev.sparklint.findings.Location;
import dev.sparklint.findings.Remark;
import dev.sparklint.input.Folders;
import dev.sparklint.pages.RulePages;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One page that needs no other file. The template engine escapes every value. */
final class HtmlReport {
  private final Path root;

  private HtmlReport(Path root) {
    this.root = root;
  }

  static String write(Result result, Path root) {
    return Mustache.compiler()
        .emptyStringIsFalse(true)
        .withFormatter(value -> Printable.of(String.valueOf(value)))
        .compile(template())
        .execute(new HtmlReport(root).page(result));
  }

  private Map<String, Object> page(Result result) {
    Summary summary = new Summary(result, file -> Folders.relative(root, file));
    Map<String, Long> perRule =
        result.diagnostics().stream()
            .collect(Collectors.groupingBy(Diagnostic::rule, TreeMap::new, Collectors.counting()));
    return Map.of(
        "version", Version.NUMBER,
        "totals", summary.totals(),
        "failures", summary.failures(),
        "warnings", summary.warnings(),
        "unknowns", summary.unknowns(),
        "unknownCount",
            summary.unknowns().isEmpty() ? "" : Summary.count(summary.unknowns().size(), "place"),
        "any", !result.diagnostics().isEmpty(),
        "levels",
            Stream.of(Level.ERROR, Level.WARNING, Level.NOTE)
                .map(
                    level ->
                        Map.of(
                            "level",
                            level.label(),
                            "count",
                            Summary.count(result.count(level), level.label())))
                .toList(),
        "rules",
            perRule.entrySet().stream()
                .map(rule -> Map.of("id", rule.getKey(), "count", rule.getValue()))
                .toList(),
        "findings",
            result.diagnostics().stream()
                .sorted(Comparator.comparing(Diagnostic::level).reversed())
                .map(this::finding)
                .toList());
  }

  private Map<String, Object> finding(Diagnostic found) {
    Location at = found.location();
    Remark cause = found.cause();
    Map<String, Object> fields =
        new HashMap<>(
            Map.of(
                "rule", found.rule(),
                "about", RulePages.of(found.rule()).summary(),
                "level", found.level().label(),
                "where", where(at) + ":" + at.column(),
                "message", found.message(),
                "lines", excerpt(found),
                "cause", cause == null ? List.of() : List.of(link(cause)),
                "chain", found.path().stream().map(this::link).toList(),
                "consequence", found.consequence(),
                "advice", found.advice()));
    fields.put("jobs", Sentences.jobs(found));
    fields.put("chart", found.chart() == null ? List.of() : List.of(Bars.forPage(found.chart())));
    return fields;
  }

  private Map<String, String> link(Remark step) {
    Location at = step.location();
    return Map.of("text", step.text(), "place", at == null ? "" : at.toString());
  }

  /** The first line of the finding, and that of its cause. */
  private static List<Map<String, Object>> excerpt(Diagnostic found) {
    Map<Integer, Map<String, Object>> lines = new TreeMap<>();
    Stream.concat(
            Stream.of(found.location()), Stream.ofNullable(found.cause()).map(Remark::location))
        .filter(Objects::nonNull)
        .filter(at -> !at.sourceLine().isEmpty())
        .forEach(at -> lines.putIfAbsent(at.line(), marked(at)));
    return List.copyOf(lines.values());
  }

  private static Map<String, Object> marked(Location at) {
    String line = at.sourceLine();
    return Map.of(
        "number", at.shownLine(),
        "before", line.substring(0, at.startInLine()),
        "marked", line.substring(at.startInLine(), at.endInLine()),
        "after", line.substring(at.endInLine()));
  }

  private String where(Location at) {
    return Folders.relative(root, at.file()) + ":" + at.position();
  }

  private static String template() {
    try (InputStream page = HtmlReport.class.getResourceAsStream("report.html")) {
      return new String(Objects.requireNonNull(page).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
