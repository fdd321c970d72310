package dev.sparklint.spark.sql;

import dev.sparklint.catalog.Tag;
import dev.sparklint.source.Passage;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Items;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Works out the texts that a value may be, from literals, templates, lists and the files that the
 * code names.
 */
final class SqlSources implements Texts.Source {
  private static final int MOST_READINGS = 256;

  /** A choice between pieces with one of these is a choice of queries; any other is a hole. */
  private static final Pattern OF_A_QUERY =
      Pattern.compile("(?i)\\b(select|over|distribute|cluster|join)\\b");

  private record Fork(Value value, int options) {}

  private final NamedFiles files;
  private final Texts.Source known;
  private final IdentityHashMap<Value, Integer> picks;
  private final boolean forksAlways;
  private final IdentityHashMap<Value, Passage> spelled = new IdentityHashMap<>();
  private final Set<Value> carried = Collections.newSetFromMap(new IdentityHashMap<>());
  private @Nullable Fork fork;

  private SqlSources(
      NamedFiles files,
      Texts.Source known,
      IdentityHashMap<Value, Integer> picks,
      boolean forksAlways) {
    this.files = files;
    this.known = known;
    this.picks = picks;
    this.forksAlways = forksAlways;
  }

  /** {@code known} gives the text of a stand-in. */
  static List<Passage> readingsOf(Value value, NamedFiles files, Texts.Source known) {
    return readingsOf(value, files, known, false);
  }

  /** Each way to spell a name, however little they differ. */
  static List<String> spellingsOf(Value name, NamedFiles files) {
    return readingsOf(name, files, Texts.Source.NONE, true).stream().map(Passage::text).toList();
  }

  private static List<Passage> readingsOf(
      Value value, NamedFiles files, Texts.Source known, boolean forksAlways) {
    List<Passage> readings = new ArrayList<>();
    Deque<IdentityHashMap<Value, Integer>> open =
        new ArrayDeque<>(List.of(new IdentityHashMap<>()));
    while (!open.isEmpty()) {
      SqlSources source = new SqlSources(files, known, open.pop(), forksAlways);
      Passage reading = Texts.passageOf(value, source);
      Fork fork = source.fork;
      if (fork == null || readings.size() + open.size() + fork.options() > MOST_READINGS) {
        readings.add(reading);
        continue;
      }
      for (int option = fork.options() - 1; option >= 0; option--) {
        IdentityHashMap<Value, Integer> more = new IdentityHashMap<>(source.picks);
        more.put(fork.value(), option);
        open.push(more);
      }
    }
    return readings;
  }

  @Override
  public Passage textOf(Value value, Texts texts) {
    Passage text = spelled.get(value);
    if (text == null) {
      spelled.put(value, Passage.HOLE);
      text = known.textOf(value, texts);
      text = text != null ? text : spell(value, texts);
      spelled.put(value, text);
    }
    return text;
  }

  private Passage spell(Value value, Texts texts) {
    List<Value> options = value instanceof Either either ? optionsOf(either) : Items.takenBy(value);
    if (options != null) {
      return choose(value, options.size(), index -> texts.spell(options.get(index)));
    }
    Instance instance = (Instance) value;
    // Lines that a loop puts together are the file once, however often the trace went round.
    boolean gathers =
        !(instance.origin() instanceof Origin.Call call) || call.method().isConstructor();
    Passage computed =
        gathers && !forksAlways && isBlank(Texts.of(value)) && files.isOneBehind(instance)
            ? Passage.HOLE
            : texts.computed(instance);
    if (!isBlank(computed.text()) || forksAlways) {
      return computed;
    }
    Value script = NamedFiles.scriptOf(instance);
    List<Passage> contents =
        script == null
            ? files.behind(instance)
            : List.of(statementOf(instance, texts.spell(script)));
    return contents.isEmpty() ? computed : choose(value, contents.size(), contents::get);
  }

  /** The whole script, unless the code takes one piece by its number. */
  private static Passage statementOf(Instance piece, Passage script) {
    Matcher index =
        Pattern.compile("\\[(\\d{1,6})]")
            .matcher(piece.origin() instanceof Origin.Part part ? part.name() : "");
    if (!index.matches()) {
      return script;
    }
    int number = Integer.parseInt(index.group(1));
    int start = number == 0 ? 0 : StringUtils.ordinalIndexOf(script.text(), ";", number) + 1;
    int end = script.text().indexOf(';', start);
    return number > 0 && start == 0
        ? Passage.HOLE
        : script.slice(start, end < 0 ? script.text().length() : end);
  }

  private static boolean isBlank(String text) {
    return text.chars()
        .allMatch(each -> Character.isWhitespace(each) || each == Texts.HOLE.charAt(0));
  }

  /** A variable that a loop fills in or adds to also holds an unknown value, which says no more. */
  private List<Value> optionsOf(Either either) {
    List<Value> built =
        either.instances().stream()
            .filter(each -> !isUntracked(each))
            .map(Value.class::cast)
            .toList();
    for (Instance option : either.instances()) {
      if (isUntracked(option) && Terms.find(built, each -> each == option) != null) {
        carried.add(option);
      }
    }
    List<Value> options =
        either.options().stream()
            .filter(option -> !option.isNull() && !carried.contains(option))
            .toList();
    // Nobody means to run a template before a loop has filled it in.
    List<Value> filled =
        options.stream()
            .filter(option -> option.any(each -> each.isResultOf(Tag.REPLACES_TEXT)))
            .toList();
    return options.stream()
        .filter(
            option ->
                either.condition() != null
                    || filled.contains(option)
                    || Terms.find(filled, each -> each == option) == null)
        .toList();
  }

  private static boolean isUntracked(Instance value) {
    return value.origin() instanceof Origin.Untracked;
  }

  private Passage choose(Value value, int count, IntFunction<Passage> option) {
    Integer pick = picks.get(value);
    if (pick != null || count <= 1) {
      return count == 0 ? Passage.HOLE : option.apply(pick == null ? 0 : pick);
    }
    List<Passage> options = IntStream.range(0, count).mapToObj(option).toList();
    Difference difference = Difference.among(options);
    boolean ownQueries =
        options.stream()
                .filter(each -> OF_A_QUERY.matcher(each.text()).find())
                .map(each -> each.strip().placeOf(0, 1))
                .distinct()
                .count()
            > 1;
    if (ownQueries
        || difference.middles().stream()
            .anyMatch(
                middle ->
                    forksAlways
                        ? !middle.isEmpty()
                        : OF_A_QUERY.matcher(middle).find() || !isBalanced(middle))) {
      fork = new Fork(value, count);
    }
    return difference.merged();
  }

  private static boolean isBalanced(String piece) {
    return StringUtils.countMatches(piece, '\'') % 2 == 0
        && StringUtils.countMatches(piece, '(') == StringUtils.countMatches(piece, ')');
  }
}
