package dev.sparklint.it;

import static dev.sparklint.it.Expectation.gives;
import static dev.sparklint.it.Expectation.matches;
import static dev.sparklint.it.Expectation.throwsWith;
import static dev.sparklint.it.Proof.everywhere;
import static dev.sparklint.it.Proof.onClusterOnly;

import dev.sparklint.samples.effects.AuditPayouts;
import dev.sparklint.samples.effects.BookInvoices;
import dev.sparklint.samples.effects.ChargeCards;
import dev.sparklint.samples.effects.CountConverted;
import dev.sparklint.samples.effects.CountVisits;
import dev.sparklint.samples.effects.ErrorBudget;
import dev.sparklint.samples.effects.FormatTimestamps;
import dev.sparklint.samples.effects.IssueTokens;
import dev.sparklint.samples.effects.MailingList;
import dev.sparklint.samples.effects.SaveShipments;
import dev.sparklint.samples.effects.TagDictionary;
import dev.sparklint.samples.effects.ToCents;
import dev.sparklint.samples.effects.ToCentsCached;
import java.util.Arrays;
import java.util.List;

/** What the rules claim about the samples of the package {@code effects}. */
final class EffectsProofs {
  private static final String CENTS = "Progress[total=600, counted=%d]";

  private EffectsProofs() {}

  static List<Proof> all() {
    return List.of(
        everywhere(
            "external-effect-in-transformation",
            BookInvoices.class,
            "orders.mapPartitions(",
            gives("invoices [101, 101, 102, 102, 103, 103, 104, 104]"),
            gives("invoices [101, 102, 103, 104]")),
        everywhere(
            "external-effect-in-transformation",
            ChargeCards.class,
            "orders.map(",
            gives("charged [A-1, A-1, A-2, A-2, A-3, A-3]"),
            gives("charged [A-1, A-2, A-3]")),
        everywhere(
            "external-effect-in-transformation",
            AuditPayouts.class,
            "payouts.map(",
            gives("wrote [paid 10, paid 10, paid 20, paid 20, paid 30, paid 30, paid 40, paid 40]"),
            gives("wrote [paid 10, paid 20, paid 30, paid 40]")),
        everywhere(
            "accumulator-in-transformation",
            ToCents.class,
            "converted.add(1)",
            counted(3, 6),
            counted(3, 3)),
        everywhere(
                "accumulator-in-transformation",
                ToCentsCached.class,
                "converted.add(1)",
                counted(3, 3, 6),
                counted(3, 3))
            .fixedBy("ToCentsFixed"),
        everywhere(
            "accumulator-in-transformation",
            CountConverted.class,
            "converted.add(1)",
            gives("List(3, 6)"),
            gives("List(3, 3)")),
        everywhere(
            "accumulator-read-in-task",
            ErrorBudget.class,
            "badRows.value() >",
            gives("accepted with 4 bad rows"),
            throwsWith("IllegalStateException: too many bad rows")),
        onClusterOnly(
            "lost-update", CountVisits.class, "VISITS.incrementAndGet()", gives("0"), gives("4")),
        onClusterOnly(
            "broadcast-mutation",
            TagDictionary.class,
            "putIfAbsent(",
            gives("[SALE]"),
            gives("[GIFT, NEW, SALE]")),
        everywhere(
            "discarded-transformation",
            MailingList.class,
            "consent.filter(",
            gives("[ann, bob]"),
            gives("[ann]")),
        everywhere(
            "nondeterministic-udf",
            IssueTokens.class,
            "UUID.randomUUID()",
            gives("4 of 4 users have two equal tokens"),
            gives("0 of 4 users have two equal tokens")),
        everywhere(
            "resource-per-record",
            SaveShipments.class,
            "DriverManager.getConnection(",
            gives("20 rows over 20 connections"),
            gives("20 rows over 2 connections")),
        everywhere(
            "shared-unsafe-static",
            FormatTimestamps.class,
            "MINUTE.format(",
            matches("wrong timestamps|throws .*ArrayIndexOutOfBoundsException.*"),
            gives("right timestamps")));
  }

  /** Each action returns 600, and the accumulator reads these values after them. */
  private static Expectation counted(int... values) {
    return gives(Arrays.stream(values).mapToObj(CENTS::formatted).toList().toString());
  }
}
