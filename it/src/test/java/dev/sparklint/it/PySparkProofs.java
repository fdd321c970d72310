package dev.sparklint.it;

import static dev.sparklint.it.Expectation.busiestTaskReads;
import static dev.sparklint.it.Expectation.even;
import static dev.sparklint.it.Expectation.gives;
import static dev.sparklint.it.Expectation.idleTasks;
import static dev.sparklint.it.Expectation.matches;
import static dev.sparklint.it.Expectation.tasksRead;
import static dev.sparklint.it.Expectation.throwsWith;

import java.util.List;

/** What each Python sample and its fix must do. A marker in the sample names its rule and line. */
final class PySparkProofs {
  /** The script {@code hazard.py} does {@code wrong}, and {@code hazard_fixed.py} {@code right}. */
  record Claim(String hazard, Expectation wrong, Expectation right) {
    String fix() {
      return hazard + "_fixed";
    }

    @Override
    public String toString() {
      return hazard;
    }
  }

  private PySparkProofs() {}

  static List<Claim> all() {
    return List.of(
        new Claim(
            "closure/convert_prices",
            throwsWith("PicklingError", "cannot pickle 'sqlite3.Connection'"),
            gives("[20, 40, 60, 80, 100, 120]")),
        new Claim(
            "closure/count_peers",
            throwsWith("PicklingError", "CONTEXT_ONLY_VALID_ON_DRIVER"),
            gives("10")),
        new Claim(
            "closure/encode_frames",
            throwsWith("PicklingError", "cannot pickle '_struct.Struct'"),
            gives("['000a', '0014', '001e', '0028', '0032', '003c']")),
        new Claim(
            "closure/leading_digits",
            throwsWith("cannot pickle 're.Match'"),
            gives("['1', '2', '3', '4', '5', '6']")),
        new Claim(
            "closure/mask_digits",
            throwsWith("AttributeError: 'Masker' object has no attribute 'pattern'"),
            gives("['*0', '*0', '*0', '*0', '*0', '*0']")),
        new Claim(
            "closure/round_shares",
            throwsWith("in third", "in round", "AssertionError"),
            gives("3.3")),
        new Claim(
            "closure/shipping_fees",
            throwsWith("PicklingError", "<lambda>"),
            gives("[5, 5, 5, 0, 5, 5]")),
        new Claim(
            "cluster/add_tax",
            gives("[10, 20, 30, 40, 50, 60]"),
            gives("[12, 24, 36, 48, 60, 72]")),
        new Claim(
            "cluster/drop_blocked",
            throwsWith("FileNotFoundError", "blocked.txt"),
            gives("['10', '40', '50', '60']")),
        new Claim(
            "cluster/export_cents",
            gives("computed on local[*]"),
            matches("computed on spark://127.0.0.1:\\d+")),
        // The last two depend on whether one worker gets both partitions.
        new Claim(
            "effects/add_surcharge",
            matches("\\[13, 33, 63, 103, (53, 113|153, 213)]"),
            gives("[13, 23, 33, 43, 53, 63]")),
        new Claim("effects/book_orders", gives("8 rows"), gives("4 rows")),
        new Claim(
            "effects/count_cents",
            gives("from 1000 to 6000, 12 converted"),
            gives("from 1000 to 6000, 6 converted")),
        new Claim(
            "effects/draw_sample",
            matches("[1-9]\\d\\d rows contradict the filter"),
            gives("0 rows contradict the filter")),
        new Claim("effects/drop_small_orders", gives("2000 orders"), gives("980 orders")),
        new Claim(
            "effects/error_budget",
            throwsWith("Accumulator.value", "cannot be accessed inside tasks"),
            gives("4 oversized")),
        new Claim("effects/list_outliers", gives("[]"), gives("[30, 40, 50, 60]")),
        new Claim(
            "effects/look_up_stock",
            gives("210 in stock; 6 requests, 6 connections"),
            gives("210 in stock; 6 requests, 2 connections")),
        new Claim("keys/coupon_orders", busiestTaskReads(90, 95), even()),
        new Claim("keys/daily_load", busiestTaskReads(100, 100), even()),
        new Claim("keys/large_orders", idleTasks(6), even()),
        new Claim("keys/orders_by_country", busiestTaskReads(90, 95), even()),
        new Claim("keys/running_totals", tasksRead(2000, 0), busiestTaskReads(50, 60)),
        new Claim("keys/sales_by_band", gives("6 groups"), gives("3 groups")),
        new Claim("keys/score_events", busiestTaskReads(90, 92), even()),
        new Claim(
            "keys/spread_tickets",
            matches("[1-9]\\d+ lost and [1-9]\\d+ repeated of 1000"),
            gives("0 lost and 0 repeated of 1000")),
        new Claim(
            "laziness/block_amounts",
            throwsWith("Broadcast", "after it was destroyed"),
            gives("[10, 40, 50, 60]")),
        new Claim(
            "laziness/export_leads",
            gives("6 scored; 18 requests, 18 connections"),
            gives("6 scored; 6 requests, 6 connections")),
        new Claim(
            "laziness/purge_orders",
            matches("(?s)0 rows left after .*FILE_NOT_EXIST.*"),
            gives("980 rows left")),
        new Claim(
            "laziness/rank_leads",
            gives("4 hot, 2 cold; 12 requests, 12 connections"),
            gives("4 hot, 2 cold; 6 requests, 6 connections")),
        new Claim("laziness/split_orders", gives("0 of 3 keys match"), gives("3 of 3 keys match")),
        new Claim("results/drop_multiples", gives("[10, 30, 50]"), gives("[10, 50]")),
        new Claim("results/mean_amount", gives("50.3125 and 43.125"), gives("35.0 and 35.0")),
        new Claim("results/order_discounts", gives("1020 nulls"), gives("0 nulls")),
        new Claim("results/save_refunds", gives("0 rows"), gives("6 rows")),
        new Claim("results/share_of_batch", gives("0 shares"), gives("6 shares")),
        new Claim("results/trace_ids", gives("10 distinct ids"), gives("40 distinct ids")),
        new Claim(
            "streaming/archive_scans",
            gives("10 rows after 2 attempts"),
            gives("5 rows after 2 attempts")),
        new Claim(
            "streaming/unique_scans",
            gives("[5, 10, 15, 20] state rows"),
            gives("[5, 10, 10, 10] state rows")));
  }
}
