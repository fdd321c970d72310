package dev.sparklint.rules;

import dev.sparklint.facts.Site;
import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The language that a finding speaks: that of the code, also where the hazard lies in SQL. */
public enum Wording {
  JVM,
  PYTHON;

  private static final Pattern CALL = Pattern.compile("(\\w++)\\s*+\\(");

  public static Wording at(Site site) {
    return site.place().file().isPython() ? PYTHON : JVM;
  }

  public String pick(String jvm, String python) {
    return this == PYTHON ? python : jvm;
  }

  /** A call by its name in the code, where the catalog knows it by another. */
  public Step asWritten(Step call) {
    Place place = call.place();
    if (this == JVM || place == null) {
      return call;
    }
    Matcher name = CALL.matcher(place.text());
    return name.lookingAt() ? new Step(name.group(1) + "()", place) : call;
  }
}
