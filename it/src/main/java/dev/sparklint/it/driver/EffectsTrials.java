package dev.sparklint.it.driver;

import static dev.sparklint.it.driver.Probes.equalTokens;

import dev.sparklint.runtime.agent.ForcedRetries;
import dev.sparklint.samples.effects.AuditPayouts;
import dev.sparklint.samples.effects.AuditPayoutsFixed;
import dev.sparklint.samples.effects.BookInvoices;
import dev.sparklint.samples.effects.BookInvoicesFixed;
import dev.sparklint.samples.effects.ChargeCards;
import dev.sparklint.samples.effects.ChargeCardsFixed;
import dev.sparklint.samples.effects.CountConverted;
import dev.sparklint.samples.effects.CountConvertedFixed;
import dev.sparklint.samples.effects.CountVisits;
import dev.sparklint.samples.effects.CountVisitsFixed;
import dev.sparklint.samples.effects.ErrorBudget;
import dev.sparklint.samples.effects.ErrorBudgetFixed;
import dev.sparklint.samples.effects.FormatTimestamps;
import dev.sparklint.samples.effects.FormatTimestampsFixed;
import dev.sparklint.samples.effects.IssueTokens;
import dev.sparklint.samples.effects.IssueTokensFixed;
import dev.sparklint.samples.effects.MailingList;
import dev.sparklint.samples.effects.MailingListFixed;
import dev.sparklint.samples.effects.SaveShipments;
import dev.sparklint.samples.effects.SaveShipmentsFixed;
import dev.sparklint.samples.effects.TagDictionary;
import dev.sparklint.samples.effects.TagDictionaryFixed;
import dev.sparklint.samples.effects.ToCents;
import dev.sparklint.samples.effects.ToCentsCached;
import dev.sparklint.samples.effects.ToCentsFixed;
import org.apache.spark.sql.SparkSession;

/** The samples of the package {@code effects}. */
final class EffectsTrials extends Trials {
  EffectsTrials(SparkSession spark, Sinks sinks) {
    super(spark, sinks);
    add(BookInvoices.class, () -> invoicesAfterRetry(url -> BookInvoices.run(context, url)));
    add(
        BookInvoicesFixed.class,
        () -> invoicesAfterRetry(url -> BookInvoicesFixed.run(context, url)));
    add(ChargeCards.class, () -> sinks.chargesAfter(url -> ChargeCards.run(context, url)));
    add(
        ChargeCardsFixed.class,
        () -> sinks.chargesAfter(url -> ChargeCardsFixed.run(context, url)));
    add(AuditPayouts.class, () -> Sinks.linesAfter(folder -> AuditPayouts.run(context, folder)));
    add(
        AuditPayoutsFixed.class,
        () -> Sinks.linesAfter(folder -> AuditPayoutsFixed.run(context, folder)));
    add(ToCentsCached.class, () -> ToCentsCached.run(context));
    add(ToCents.class, () -> ToCents.run(context));
    add(ToCentsFixed.class, () -> ToCentsFixed.run(context));
    add(CountConverted.class, () -> CountConverted.run(context.sc()));
    add(CountConvertedFixed.class, () -> CountConvertedFixed.run(context.sc()));
    add(ErrorBudget.class, () -> ErrorBudget.run(context));
    add(ErrorBudgetFixed.class, () -> ErrorBudgetFixed.run(context));
    add(CountVisits.class, () -> CountVisits.run(context));
    add(CountVisitsFixed.class, () -> CountVisitsFixed.run(context));
    add(TagDictionary.class, () -> TagDictionary.run(context));
    add(TagDictionaryFixed.class, () -> TagDictionaryFixed.run(context));
    add(MailingList.class, () -> MailingList.run(context));
    add(MailingListFixed.class, () -> MailingListFixed.run(context));
    add(IssueTokens.class, () -> equalTokens(IssueTokens.run(spark)));
    add(IssueTokensFixed.class, () -> equalTokens(IssueTokensFixed.run(spark)));
    add(SaveShipments.class, () -> connections(url -> SaveShipments.run(context, url)));
    add(SaveShipmentsFixed.class, () -> connections(url -> SaveShipmentsFixed.run(context, url)));
    add(FormatTimestamps.class, () -> Probes.wrongTimestamps(context, FormatTimestamps::run));
    add(
        FormatTimestampsFixed.class,
        () -> Probes.wrongTimestamps(context, FormatTimestampsFixed::run));
  }

  private String invoicesAfterRetry(Sinks.Writer sample) throws Exception {
    context.setLocalProperty(ForcedRetries.SPARED, null);
    return "invoices " + sinks.queryAfter(sample, "SELECT order_id FROM invoices ORDER BY 1");
  }

  private String connections(Sinks.Writer sample) throws Exception {
    String query =
        "SELECT COUNT(*) || ' rows over ' || (SELECT COUNT(*) FROM connections) FROM shipments";
    return sinks.queryAfter(sample, query).get(0) + " connections";
  }
}
