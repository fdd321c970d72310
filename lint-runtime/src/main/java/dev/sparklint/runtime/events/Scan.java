package dev.sparklint.runtime.events;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A leaf of one query's plan.
 *
 * @param source equal for the scans of the same data; it is a hash, as the text may hold a secret
 * @param columnIds Spark's; they stay the same for all queries on one Dataset
 * @param stored false for a range, the driver's rows or an RDD
 */
public record Scan(long source, Set<Long> columnIds, boolean stored, List<Frame> action) {
  private static final Pattern STORED =
      Pattern.compile("\\w*(?<!Micro)(FileScan|BatchScan) |Scan (?!ExistingRDD|OneRow)");
  private static final Pattern GENERATED = Pattern.compile("Range |LocalTableScan |Scan ");
  private static final Pattern COLUMN_ID = Pattern.compile("#(\\d{1,18})");

  /** What differs between queries that read the same rows of a file. */
  private static final Pattern OF_FILE_QUERY =
      Pattern.compile("(Data|Pushed)Filters: .*?(?=, (Format|ReadSchema): |$)");

  private static final Pattern OF_ANY_QUERY =
      Pattern.compile(
          "\\[[^\\[\\]]*#[^\\[\\]:]*+](?= |$)|\\[]|#\\d++L?|Batched: \\w++|ReadSchema: .*+");

  /** {@code batch} tells apart the batches of a stream. Null for a node that is no scan. */
  static @Nullable Scan of(String node, long batch, List<Frame> action) {
    boolean stored = STORED.matcher(node).lookingAt();
    if (!stored && !GENERATED.matcher(node).lookingAt()) {
      return null;
    }
    String text = node.contains("Location: ") ? OF_FILE_QUERY.matcher(node).replaceAll("") : node;
    String source = OF_ANY_QUERY.matcher(text).replaceAll("").replace(" ", "");
    return new Scan(
        (batch << Integer.SIZE) + source.hashCode(),
        COLUMN_ID
            .matcher(node)
            .results()
            .map(id -> Long.valueOf(id.group(1)))
            .collect(Collectors.toSet()),
        stored,
        action);
  }
}
