package dev.sparklint.rules;

import dev.sparklint.findings.Finding;
import dev.sparklint.findings.Level;
import dev.sparklint.source.Place;
import dev.sparklint.source.Rewrite;
import dev.sparklint.source.Step;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.effects.Effect;
import dev.sparklint.spark.shipping.Task;
import dev.sparklint.trace.values.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds a finding. */
public final class Draft {
  private final String rule;
  private final Place place;
  private final String message;
  private final List<Step> path = new ArrayList<>();

  private Level level = Level.ERROR;
  private String subject = "";
  private @Nullable Step cause;
  private @Nullable Place origin;
  private @Nullable Rewrite rewrite;
  private String consequence = "";

  public Draft(Rule rule, Place place, String message) {
    this.rule = rule.id();
    this.place = place;
    this.message = message;
  }

  /** A finding at a place or, if that is in a file that is only read, at the call leading there. */
  public static Draft at(Rule rule, Facts facts, Place place, Site reachedAt, String message) {
    Place shown = facts.reportable(place, reachedAt);
    if (shown.equals(place)) {
      return new Draft(rule, place, message);
    }
    Draft draft =
        new Draft(
            rule,
            shown,
            "this call leads to " + place + ", where " + message.replaceFirst("^this ", "the "));
    draft.origin = place;
    return draft;
  }

  /** A finding on something that a task does, with the path from the operator to it. */
  public static Draft of(Rule rule, Facts facts, Task task, Effect effect, String message) {
    Draft draft = at(rule, facts, effect.placeInFunction(), task.call().site(), message);
    draft.subject = effect.what();
    draft.path.add(new Step(task.call().name() + "()", task.call().site().place()));
    draft.path.addAll(effect.site().callPath());
    draft.path.add(new Step(effect.what(), effect.site().place()));
    return draft;
  }

  public Place place() {
    return place;
  }

  public Draft level(Level value) {
    level = value;
    return this;
  }

  public Draft subject(String value) {
    subject = value;
    return this;
  }

  public Draft cause(@Nullable Step value) {
    cause = value;
    return this;
  }

  public Draft through(List<Step> steps) {
    path.addAll(steps);
    return this;
  }

  public Draft consequence(String value) {
    consequence = value;
    return this;
  }

  public Draft offering(Optional<Rewrite> value) {
    rewrite = value.orElse(null);
    return this;
  }

  public Finding fix(String advice) {
    return new Finding(
        rule,
        level,
        place,
        message,
        subject,
        cause,
        List.copyOf(path),
        consequence,
        advice,
        rewrite,
        null,
        origin);
  }
}
