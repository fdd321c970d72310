package dev.sparklint.spark.keys;

import dev.sparklint.facts.CutOff;
import dev.sparklint.facts.KeyShape;
import dev.sparklint.facts.Results;
import dev.sparklint.facts.Shuffle;
import dev.sparklint.facts.Site;
import dev.sparklint.source.Place;
import dev.sparklint.source.SourceFile;
import dev.sparklint.spark.plan.Exchange;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Planner;
import dev.sparklint.spark.plan.Where;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns the exchanges that the planner finds into facts, under the session's settings at that time.
 */
final class DatasetShuffles implements Planner.Listener {
  private static final String PARTITIONS = "spark.sql.shuffle.partitions";
  private static final int DEFAULT_PARTITIONS = 200;
  private static final String TOP_N = "spark.sql.optimizer.windowGroupLimitThreshold";
  private static final int DEFAULT_TOP_N = 1_000;

  private final Function<String, @Nullable Value> options;
  private final Consumer<Shuffle> found;
  private final Consumer<CutOff> cutOffs;
  private final Set<SourceFile> guessed = new HashSet<>();
  final Set<Results.LostOrder> lostOrders = new LinkedHashSet<>();
  final List<Shuffle.Query> queries = new ArrayList<>();
  private @Nullable Site latest;

  DatasetShuffles(
      Function<String, @Nullable Value> options,
      Consumer<Shuffle> found,
      Consumer<CutOff> cutOffs) {
    this.options = options;
    this.found = found;
    this.cutOffs = cutOffs;
  }

  /** The driver's call that is being planned. */
  void at(Site call) {
    latest = call;
  }

  @Override
  public void runs(List<Place> shuffles) {
    if (latest != null && !shuffles.isEmpty()) {
      queries.add(new Shuffle.Query(latest.places(), shuffles));
    }
  }

  void guessed(SourceFile file) {
    guessed.add(file);
  }

  @Override
  public void planned(Exchange exchange) {
    ExprShapes shapes = new ExprShapes();
    List<KeyShape> parts = exchange.keys().stream().map(shapes::of).toList();
    KeyShape key = Shapes.product(parts);
    Where where = exchange.where();
    if (key instanceof KeyShape.HotDefault && exchange.spared() == Exchange.Spared.PERHAPS_ANY) {
      cutOffs.accept(
          new CutOff(
              where.site(),
              where.place(),
              "the key of "
                  + where.operator()
                  + " has a default, and a later filter that is not read may drop its rows"));
      key = KeyShape.UNKNOWN;
    } else if (key instanceof KeyShape.HotDefault hot
        && (exchange.spared() == Exchange.Spared.ANY_DEFAULT
            || (exchange.spared() == Exchange.Spared.NULLS && hot.isNull()))) {
      key = KeyShape.UNKNOWN;
    } else if (parts.size() > 1 && key instanceof KeyShape.Few) {
      // The other columns change the hash.
      key = Shapes.computedFrom(List.of(key));
    }
    if ((key instanceof KeyShape.Unknown || key instanceof KeyShape.Input)
        && exchange.kind() != Shuffle.Kind.COMBINING) {
      exchange.keys().stream()
          .flatMap(each -> each.parts().stream())
          .filter(Expr.Unknown.class::isInstance)
          .map(part -> ((Expr.Unknown) part).gap())
          .filter(Objects::nonNull)
          .findFirst()
          .ifPresent(
              gap ->
                  cutOffs.accept(
                      new CutOff(
                          where.site(),
                          where.place(),
                          "the key of " + where.operator() + " is known only in part: " + gap)));
    }
    List<String> assumptions = new ArrayList<>(shapes.assumptions());
    if (guessed.contains(where.place().file())) {
      assumptions.add("this file is among those that " + where.site().place() + " runs");
    }
    Exchange.Count count = exchange.count().given() ? exchange.count() : configured();
    found.accept(
        new Shuffle(
            where.site(),
            where.place(),
            where.operator(),
            exchange.kind(),
            Shuffle.Api.DATASET,
            key,
            exchange.columns(),
            count.value(),
            new Shuffle.Grounds(count.written(), exchange.cause(), assumptions, exchange.doubt())));
  }

  @Override
  public void cutOff(String reason) {
    cutOffs.accept(new CutOff(Objects.requireNonNull(latest), reason));
  }

  @Override
  public long topNThreshold() {
    Value option = options.apply(TOP_N);
    String text = option == null ? String.valueOf(DEFAULT_TOP_N) : Texts.of(option);
    return text.matches("-?\\d{1,9}") ? Long.parseLong(text) : Long.MAX_VALUE;
  }

  Exchange.Count configured() {
    Value option = options.apply(PARTITIONS);
    String text = option == null ? String.valueOf(DEFAULT_PARTITIONS) : Texts.of(option);
    return text.matches("[1-9]\\d{0,8}")
        ? new Exchange.Count(
            true, Integer.valueOf(text), option instanceof Literal written ? written.place() : null)
        : Exchange.Count.UNKNOWN;
  }

  @Override
  public void lostOrder(Results.LostOrder grouping) {
    lostOrders.add(grouping);
  }
}
