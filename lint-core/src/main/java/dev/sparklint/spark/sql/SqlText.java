package dev.sparklint.spark.sql;

import dev.sparklint.facts.Site;
import dev.sparklint.source.Passage;
import dev.sparklint.source.Place;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Where;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SortedMap;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.IdentifierListContext;

/**
 * What the nodes of one parsed statement say, where they were written, and where pieces are
 * missing.
 */
final class SqlText {
  /** A piece of SQL that is filled in at run time. */
  static final Expr HOLE = new Expr.Unknown("a part of the SQL is not known");

  private final Passage passage;
  private final SortedMap<Integer, List<Integer>> fillings;
  private final Site site;

  SqlText(Passage passage, SortedMap<Integer, List<Integer>> fillings, Site site) {
    this.passage = passage;
    this.fillings = fillings;
    this.site = site;
  }

  String of(ParserRuleContext node) {
    return passage
        .text()
        .substring(
            node.getStart().getStartIndex(),
            Math.max(node.getStart().getStartIndex(), node.getStop().getStopIndex() + 1));
  }

  /** As Spark compares it. */
  String name(ParserRuleContext identifier) {
    return of(identifier).replace("`", "").toLowerCase(Locale.ROOT);
  }

  List<String> names(IdentifierListContext list) {
    return list.identifierSeq().ident.stream().map(this::name).toList();
  }

  Place place(ParserRuleContext node) {
    return place(node.getStart(), node.getStop());
  }

  /** The driver's call stands in for text whose place is not known. */
  Place place(Token first, Token last) {
    return Objects.requireNonNullElse(
        passage.placeOf(first.getStartIndex(), last.getStopIndex() + 1), site.place());
  }

  Where where(String operator, ParserRuleContext node) {
    return new Where(operator, site, place(node));
  }

  Where where(String operator, Token first, Token last) {
    return new Where(operator, site, place(first, last));
  }

  /** Whether a hole that is read as no name lies between the tokens. */
  boolean hasGap(Token after, Token before) {
    return after.getStartIndex() <= before.getStartIndex()
        && !fillings.subMap(after.getStartIndex(), before.getStartIndex() + 1).isEmpty();
  }

  /** Whether one follows the token, with nothing but spaces in between. */
  boolean hasGapAfter(Token token) {
    SortedMap<Integer, List<Integer>> later = fillings.tailMap(token.getStopIndex() + 1);
    return !later.isEmpty()
        && passage.text().substring(token.getStopIndex() + 1, later.firstKey()).isBlank();
  }
}
