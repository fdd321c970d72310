package dev.sparklint.runtime.skew;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.sparklint.engine.Outcome;
import dev.sparklint.findings.Location;
import dev.sparklint.runtime.events.Frame;
import dev.sparklint.runtime.events.ShuffleSource;
import dev.sparklint.runtime.events.ShuffleSource.Exchange;
import dev.sparklint.runtime.events.ShuffleSource.RddCall;
import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import dev.sparklint.source.SourceFile;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Leads from what a log says about a shuffle to the line that made it. */
public final class Locator {
  private static final Pattern REQUESTS =
      Pattern.compile("(?i)repartition|rebalance|hint|distribute|cluster");
  private static final Pattern RANGES = Pattern.compile("(?i)range|order|sort");

  private final Map<String, List<SourceFile>> filesByName;
  private final List<ShuffleCall> analysed;
  private final List<ShuffleCall> spelledOut;

  /** Takes the shuffles that the static analysis knows, if it could run. */
  public Locator(List<SourceFile> sources, List<Outcome.Shuffle> shuffles) {
    filesByName = sources.stream().collect(groupingBy(Locator::nameOf));
    spelledOut = sources.stream().flatMap(file -> ShuffleCall.spelledOutIn(file).stream()).toList();
    analysed = shuffles.stream().map(this::callOf).distinct().toList();
  }

  /** The analysis names a key's plain columns; a plan also names those inside its expressions. */
  private ShuffleCall callOf(Outcome.Shuffle known) {
    Stream<String> inExpressions =
        spelledOut.stream()
            .filter(
                call ->
                    call.place().file().equals(known.place().file())
                        && call.place().start() == known.place().start())
            .flatMap(call -> call.columns().stream());
    List<String> columns = Stream.concat(known.keys().stream(), inExpressions).toList();
    return new ShuffleCall(
        known.place(), known.operator().replaceFirst("\\(.*", ""), columns, known.uses());
  }

  /** The calls that may have made the shuffle. More than one means that the log cannot tell. */
  public List<Place> candidates(@Nullable ShuffleSource source) {
    if (source instanceof RddCall rdd) {
      return callsAt(rdd.callSite());
    }
    if (source instanceof Exchange exchange) {
      List<Place> known = matching(exchange, analysed);
      return known.isEmpty() ? matching(exchange, unanalysed(exchange)) : known;
    }
    return List.of();
  }

  /** The calls of the exchange's kind of which only the text is known. */
  private List<ShuffleCall> unanalysed(Exchange exchange) {
    Set<List<Object>> known =
        analysed.stream()
            .filter(call -> !call.uses().isEmpty())
            .map(call -> List.<Object>of(call.place().file(), call.place().start()))
            .collect(toSet());
    return spelledOut.stream()
        .filter(
            call ->
                useOf(call.operator()) == exchange.use()
                    && !known.contains(List.of(call.place().file(), call.place().start())))
        .toList();
  }

  /** Whether nothing but the key's name ties the call to the shuffle. */
  boolean isGuess(@Nullable ShuffleSource source, Place call) {
    return source instanceof Exchange exchange
        && !exchange.action().isEmpty()
        && exchange.action().stream().noneMatch(frame -> isIn(frame, call.file()))
        && analysed.stream()
            .noneMatch(known -> known.place().equals(call) && positionIn(exchange, known) >= 0);
  }

  /** The innermost frame that lies in the sources. */
  Optional<Place> firstInSources(List<Frame> stack) {
    return stack.stream().flatMap(frame -> linesAt(frame).stream()).findFirst();
  }

  private List<Place> callsAt(Frame site) {
    List<Place> known =
        analysed.stream()
            .filter(call -> isIn(site, call.place().file()) && call.spans(site.line()))
            .filter(call -> call.operator().equals(site.method()))
            .map(ShuffleCall::place)
            .toList();
    // A call site has no package, so files of one name are told apart by the call on that line.
    return known.isEmpty()
        ? preferring(linesAt(site), line -> line.text().contains(site.method()))
        : known;
  }

  private List<Place> matching(Exchange exchange, List<ShuffleCall> calls) {
    // Spark names a computed key itself.
    Set<String> key =
        namesOf(
            exchange.columns().stream()
                .filter(name -> !name.matches("_w\\d+|_groupingexpression.*"))
                .toList());
    boolean computed = key.size() < namesOf(exchange.columns()).size();
    List<ShuffleCall> fitting =
        calls.stream()
            .filter(call -> fits(call.operator(), exchange) && !isOfOtherProgram(call, exchange))
            .toList();
    List<ShuffleCall> found =
        fitting.stream()
            .filter(call -> !computed || useOf(call.operator()) == exchange.use())
            .filter(
                call ->
                    (key.isEmpty() && !computed)
                        ? isKeyless(call, exchange)
                        : namesOf(call.columns()).containsAll(key))
            .toList();
    if (found.isEmpty() && !key.isEmpty()) {
      // The code may get the key's name from outside, or compute the key in a function.
      found =
          fitting.stream()
              .filter(
                  call ->
                      useOf(call.operator()) == exchange.use()
                          && (positionIn(exchange, call) >= 0
                              || exchange.action().stream()
                                  .anyMatch(frame -> leadsUpTo(call, frame)))
                          && call.columns().stream().allMatch(name -> name.contains(Quote.HOLE))
                          && !call.place().member().isEmpty())
              .toList();
    }
    found = preferring(found, call -> useOf(call.operator()) == exchange.use());
    found = preferring(found, call -> positionIn(exchange, call) >= 0);
    found = preferring(found, call -> namesOf(call.columns()).equals(key));
    List<Place> planned =
        found.stream()
            .filter(call -> positionIn(exchange, call) >= 0)
            .sorted(Comparator.comparingInt(call -> positionIn(exchange, call)))
            .map(ShuffleCall::place)
            .distinct()
            .toList();
    if (!planned.isEmpty()) {
      return planned.size() == exchange.position().count()
          ? List.of(planned.get(exchange.position().index()))
          : planned;
    }
    found =
        preferring(
            found,
            call -> exchange.action().stream().anyMatch(frame -> isIn(frame, call.place().file())));
    found =
        preferring(
            found, call -> exchange.action().stream().anyMatch(frame -> leadsUpTo(call, frame)));
    return found.stream().map(ShuffleCall::place).distinct().toList();
  }

  /**
   * The analysis knows what runs it, and no file of that is on the action's stack. A program that
   * is not among the sources may call any method but a main.
   */
  private boolean isOfOtherProgram(ShuffleCall call, Exchange exchange) {
    return !call.uses().isEmpty()
        && exchange.action().stream()
            .anyMatch(
                frame ->
                    frame.method().endsWith(".main")
                        && (call.place().member().endsWith("#main") || !linesAt(frame).isEmpty()))
        && call.uses().stream()
            .allMatch(
                use ->
                    use.calls().get(0).member().endsWith("#main")
                        && exchange.action().stream()
                            .noneMatch(frame -> isIn(frame, use.calls().get(0).file())));
  }

  /** Its place among the shuffles of the exchange's action; -1 if that is not known to run it. */
  private static int positionIn(Exchange exchange, ShuffleCall call) {
    return call.uses().stream()
        .filter(use -> isStackOf(exchange.action(), use.calls()))
        .mapToInt(Outcome.Use::position)
        .findFirst()
        .orElse(-1);
  }

  /** The log cuts a stack off at its outer end. */
  private static boolean isStackOf(List<Frame> frames, List<Place> calls) {
    List<Place> inner =
        calls.subList(Math.max(0, calls.size() - Math.max(1, frames.size())), calls.size());
    return inner.stream()
        .allMatch(
            call ->
                call.file().isInJar()
                    || frames.stream().anyMatch(frame -> frame.isAt(Location.of(call))));
  }

  private static ShuffleSource.Use useOf(String operator) {
    String name = operator.toLowerCase(Locale.ROOT);
    if (name.matches(".*(join|intersect|except).*")) {
      return ShuffleSource.Use.JOIN;
    } else if (name.matches(".*(group|distinct|duplicates|rollup|cube).*")) {
      return ShuffleSource.Use.GROUP;
    }
    return name.matches(".*(window|over).*|partition ?by")
        ? ShuffleSource.Use.WINDOW
        : ShuffleSource.Use.OTHER;
  }

  private static boolean fits(String operator, Exchange exchange) {
    return REQUESTS.matcher(operator).find() == exchange.requested()
        && RANGES.matcher(operator).find() == exchange.partitioning().equals("range");
  }

  private static boolean isKeyless(ShuffleCall call, Exchange exchange) {
    // An aggregate of a whole table also ends in one partition, and no call stands for that.
    return call.columns().isEmpty()
        && (exchange.requested()
            || (call.operator().contains("window") && exchange.use() == ShuffleSource.Use.WINDOW));
  }

  /** Whether the call stands before the frame's line, in the frame's method. */
  private static boolean leadsUpTo(ShuffleCall call, Frame frame) {
    String member = call.place().member();
    return isIn(frame, call.place().file())
        && call.place().line() <= frame.line()
        && (member.isEmpty() || frame.isInMember(member));
  }

  private List<Place> linesAt(Frame frame) {
    return filesByName.getOrDefault(frame.file(), List.of()).stream()
        .filter(file -> isIn(frame, file) && frame.line() >= 1 && frame.line() <= file.lineCount())
        .map(file -> wholeLine(file, frame.line()))
        .toList();
  }

  private static Place wholeLine(SourceFile file, int number) {
    String line = file.line(number);
    int start = file.startOfLine(number) + line.length() - line.stripLeading().length();
    return new Place(file, start, start + line.strip().length(), "");
  }

  private static boolean isIn(Frame frame, SourceFile file) {
    return frame.isIn(file.path());
  }

  /** Plans have no table aliases, and Spark ignores case. */
  private static Set<String> namesOf(List<String> columns) {
    return columns.stream()
        .map(name -> name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT))
        .collect(toSet());
  }

  private static <T> List<T> preferring(List<T> all, Predicate<T> better) {
    List<T> best = all.stream().filter(better).toList();
    return best.isEmpty() ? all : best;
  }

  private static String nameOf(SourceFile file) {
    return String.valueOf(file.path().getFileName());
  }
}
