package dev.sparklint.trace.python;

import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a call is given.
 *
 * @param rest a list with further positional ones, of which the number or the order is not known
 * @param moreKeywords a dict with further keywords that are not known
 */
public record Arguments(
    List<Value> positional,
    @Nullable Value rest,
    Map<String, Value> keywords,
    @Nullable Value moreKeywords) {
  public static final Arguments NONE = of(List.of());

  public static Arguments of(List<Value> positional) {
    return new Arguments(positional, null, Map.of(), null);
  }

  public static Arguments of(Value... positional) {
    return of(List.of(positional));
  }

  /** The one at that position, or else with that keyword. */
  public @Nullable Value get(int position, String keyword) {
    return position < positional.size() ? positional.get(position) : keywords.get(keyword);
  }

  /** The same, or None. */
  Value orNone(int position, String keyword) {
    return Objects.requireNonNullElse(get(position, keyword), Literal.NULL);
  }

  public List<Value> all() {
    List<Value> all = new ArrayList<>(positional);
    Optional.ofNullable(rest).ifPresent(all::add);
    all.addAll(keywords.values());
    Optional.ofNullable(moreKeywords).ifPresent(all::add);
    return all;
  }

  public Arguments after(List<Value> leading) {
    return new Arguments(
        Stream.concat(leading.stream(), positional.stream()).toList(),
        rest,
        keywords,
        moreKeywords);
  }

  /** Without the first positional one. */
  public Arguments shifted() {
    return new Arguments(positional.stream().skip(1).toList(), rest, keywords, moreKeywords);
  }

  Arguments withDefaults(Map<String, Value> defaults) {
    Map<String, Value> both = new LinkedHashMap<>(defaults);
    both.putAll(keywords);
    return new Arguments(positional, rest, both, moreKeywords);
  }
}
