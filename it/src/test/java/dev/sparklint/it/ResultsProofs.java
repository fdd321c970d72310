package dev.sparklint.it;

import static dev.sparklint.it.Expectation.gives;
import static dev.sparklint.it.Expectation.throwsWith;
import static dev.sparklint.it.Proof.everywhere;

import dev.sparklint.samples.results.LoadThumbnails;
import dev.sparklint.samples.results.MeanRating;
import dev.sparklint.samples.results.PackParcels;
import dev.sparklint.samples.results.RenderPages;
import dev.sparklint.samples.results.SaveRefunds;
import dev.sparklint.samples.results.TraceIds;
import java.util.List;

/** What the rules claim about the samples of the package {@code results}. */
final class ResultsProofs {
  private ResultsProofs() {}

  static List<Proof> all() {
    return List.of(
        everywhere(
            "aliased-record",
            LoadThumbnails.class,
            ".collect()",
            gives("[owl, owl, owl]"),
            gives("[cat, dog, owl]")),
        everywhere(
            "partition-dependent-result",
            MeanRating.class,
            "(a + b) / 2",
            gives("3.0 on one partition, 2.0 on two"),
            gives("2.0 on one partition, 2.0 on two")),
        everywhere(
            "iterator-consumed-twice",
            PackParcels.class,
            ".forEachRemaining(",
            gives("[2 parcels, 2 parcels]"),
            gives("[2 parcels, P1, P2, 2 parcels, P3, P4]")),
        everywhere(
            "shared-resource-closed",
            RenderPages.class,
            ".shutdown()",
            throwsWith("RejectedExecutionException"),
            gives("[<h1>a</h1>, <h1>b</h1>, <h1>c</h1>, <h1>d</h1>, <h1>e</h1>]")),
        everywhere(
            "unflushed-writer",
            SaveRefunds.class,
            ".setAutoCommit(false)",
            gives("refunds []"),
            gives("refunds [1, 2, 3, 4]")),
        everywhere(
            "copied-random-state",
            TraceIds.class,
            ".nextLong()",
            gives("10 distinct ids of 40"),
            gives("40 distinct ids of 40")));
  }
}
