package dev.sparklint.catalog;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A method or a property of a {@link Stub}, written as {@code names=target(parameters) -> result}.
 * Several names are set apart by {@code |}; {@code *} stands for any, and {@code new} for the
 * constructor. Of several members with one name, the first whose parameters are given counts.
 *
 * @param target the name that other entries know it by; with neither parameters nor a result, the
 *     path to the member that it stands for; after {@code @}, code of ours that takes the call
 * @param parameters null for a property; {@code ...} takes anything
 * @param result a stub's name, which may leave out a package that it shares with the owner
 */
public record Member(
    List<String> names,
    @Nullable String target,
    @Nullable List<Parameter> parameters,
    @Nullable String result) {
  public static final String ANY = "*";
  public static final String CONSTRUCTOR = "new";

  private static final Pattern FORM =
      Pattern.compile("([\\w|*]++)(?:=(@?[\\w.]++))?(?:\\((.*)\\))?(?: -> (\\S++))?");
  private static final Pattern PARAMETER = Pattern.compile("(\\*{0,2})(\\w++)(\\?)?(?::(\\S++))?");

  /**
   * Written as {@code name?:kind}, with stars as in Python. What follows an optional one that is
   * left out is not passed on.
   *
   * @param kind {@code col} for a column or its name; {@code str} or {@code int}; {@code array} to
   *     keep the rest together; {@code skip} to drop it; {@code step} for one that stands for a
   *     call of the builder's method of that name; {@code fn/A/B} for a function, with {@code _}
   *     for a record; {@code batch/A} for one that is not called for each record; or a type
   */
  public record Parameter(String name, int stars, boolean optional, String kind) {}

  static Member parse(String written) {
    Matcher form = match(FORM, written.replaceAll("\\s*\\|\\s*", "|").strip());
    String parameters = form.group(3);
    return new Member(
        List.of(form.group(1).split("\\|", -1)),
        form.group(2),
        parameters == null
            ? null
            : Stream.of(parameters.replace("...", "*args, **kwargs").split(", ", -1))
                .filter(each -> !each.isEmpty())
                .map(each -> match(PARAMETER, each))
                .map(
                    each ->
                        new Parameter(
                            each.group(2),
                            each.group(1).length(),
                            each.group(3) != null,
                            Objects.requireNonNullElse(each.group(4), "")))
                .toList(),
        form.group(4));
  }

  private static Matcher match(Pattern pattern, String written) {
    Matcher match = pattern.matcher(written);
    if (!match.matches()) {
      throw new IllegalArgumentException("the catalog has a damaged member: " + written);
    }
    return match;
  }

  public boolean isAdapted() {
    return target != null && target.startsWith("@");
  }

  public boolean isAlias() {
    return target != null && !isAdapted() && parameters == null && result == null;
  }
}
