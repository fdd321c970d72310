package dev.sparklint.findings;

import dev.sparklint.input.Spelling;
import dev.sparklint.source.SourceFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Applies the suppressions in a set of files, and reports those that do nothing. */
public final class Suppressions {
  public static final String UNUSED = "unused-suppression";

  private final List<Suppression> all;
  private final Collection<String> rules;

  /** {@code rules} are the ids that exist. */
  public Suppressions(List<SourceFile> files, Collection<String> rules) {
    this.all = files.stream().flatMap(file -> Suppression.in(file).stream()).toList();
    this.rules = rules;
  }

  public boolean hide(Finding finding) {
    return all.stream().anyMatch(wish -> !wish.lacksReason() && wish.covers(finding));
  }

  /** A finding for each suppression that hides none of these, unless its rule is {@code off}. */
  public List<Finding> unused(List<Finding> findings, Set<String> off) {
    List<Finding> unused = new ArrayList<>();
    for (Suppression wish : all) {
      String rule = wish.rule();
      if (rule.isEmpty()) {
        unused.add(report(wish, "this suppression names no rule", "give a rule's id"));
      } else if (!rules.contains(rule)) {
        String problem = "this suppression names an " + Spelling.unknown("rule", rule, rules);
        unused.add(report(wish, problem, "correct the id"));
      } else if (wish.lacksReason()) {
        String problem = "this suppression of " + rule + " gives no reason";
        unused.add(report(wish, problem, "say why the code is safe, after the id"));
      } else if (!off.contains(rule) && findings.stream().noneMatch(wish::covers)) {
        String problem = "this suppression of " + rule + " matches no finding";
        unused.add(report(wish, problem, "remove it, or move it to the line of the finding"));
      }
    }
    return unused;
  }

  private static Finding report(Suppression wish, String message, String advice) {
    return new Finding(
        UNUSED,
        Level.WARNING,
        wish.written(),
        message,
        wish.rule(),
        null,
        List.of(),
        "it hides nothing, yet readers will take the code as reviewed",
        advice);
  }
}
