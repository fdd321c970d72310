package dev.sparklint.spark.passes;

import dev.sparklint.catalog.SparkOperator;
import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Pass;
import dev.sparklint.facts.Passes;
import dev.sparklint.facts.Results;
import dev.sparklint.source.Place;
import dev.sparklint.spark.lineage.Lineage;
import dev.sparklint.spark.resources.RecordUse;
import dev.sparklint.spark.resources.Reuse;
import dev.sparklint.spark.shipping.Records;
import dev.sparklint.spark.shipping.Shipment;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds records that are one object where the code takes them for many. */
final class KeptRecords {
  final List<Results.KeptRecord> kept = new ArrayList<>();

  private final Tracer tracer;
  private final Records records;
  private final Pieces pieces;
  private final Caches caches;
  private final List<Shipment> changing = new ArrayList<>();

  KeptRecords(Tracer tracer, Records records, Pieces pieces, Caches caches) {
    this.tracer = tracer;
    this.records = records;
    this.pieces = pieces;
    this.caches = caches;
  }

  /** Call before the operator takes effect. */
  void called(Origin.Call call, List<Shipment> tasks) {
    tasks.stream().filter(task -> task.recordChange() != null).forEach(changing::add);
    SparkOperator operator = call.known().operator();
    Value source = Records.source(call);
    boolean persists = operator != null && operator.timing() == SparkOperator.Timing.PERSIST;
    if (!call.is(Tag.KEEPS_RECORDS)
        || (persists && !Actions.cachesObjects(call))
        || (call.name().equals("take") && Objects.equals(call.arguments().get(0).number(), 1L))) {
      return;
    }
    boolean onlyKeys =
        operator != null && operator.isAction() && operator.shuffle() == SparkOperator.Shuffle.KEY;
    Reuse.Reused reused =
        Reuse.in(onlyKeys ? tracer.part(records.of(source), 0) : records.of(source));
    // Behind a cache the records are copies, or else the cache is to blame.
    if (reused != null
        && pieces.upstream(pieces.of(source), any -> true).stream()
            .allMatch(piece -> caches.serving(piece) == null)) {
      kept.add(new Results.KeptRecord(Actions.of(call), reused.type(), reused.reader()));
    }
  }

  /** The changes of cached records that a later pass over the cache sees. */
  List<Results.ChangedRecord> changed(Recomputations recomputations, Lineage lineage) {
    List<Results.ChangedRecord> changed = new ArrayList<>();
    for (Shipment task : changing) {
      Caches.Cache cache = cacheBehind(Records.source(task.call()));
      List<Pass> reads =
          cache == null ? List.of() : recomputations.passesOver(cache.reading()).all();
      Set<List<Place>> changers =
          task.isLazy()
              ? lineage.usage(task).runs().passes().all().stream()
                  .map(pass -> pass.action().site().places())
                  .collect(Collectors.toSet())
              : Set.of(task.call().site().places());
      Passes since =
          new Passes(
              reads.stream()
                  .dropWhile(pass -> !changers.contains(pass.action().site().places()))
                  .toList());
      if (cache != null && since.repeats()) {
        RecordUse.Change change = Objects.requireNonNull(task.recordChange());
        changed.add(
            new Results.ChangedRecord(
                Actions.of(task.call()),
                change.site(),
                change.builds(),
                cache.reading().step(),
                since));
      }
    }
    return changed;
  }

  /** The cache whose very objects are the RDD's records. */
  private Caches.@Nullable Cache cacheBehind(Value rdd) {
    Piece piece = pieces.of(rdd);
    Origin.Call call = piece.call();
    SparkOperator operator = call == null ? null : call.known().operator();
    Caches.Cache cache =
        caches.all.stream().filter(each -> each.piece == piece).findFirst().orElse(null);
    if (cache != null || call == null || operator == null) {
      return cache != null && cache.holdsObjects && pieces.isRdd(piece) ? cache : null;
    }
    boolean handsOn =
        operator.shuffle() == null
            && operator.output() != null
            && Set.of(
                    SparkOperator.Output.SAME,
                    SparkOperator.Output.KEYS,
                    SparkOperator.Output.VALUES)
                .contains(operator.output());
    return handsOn ? cacheBehind(Records.source(call)) : null;
  }
}
