package dev.sparklint.spark.sql;

import dev.sparklint.source.Passage;
import dev.sparklint.trace.values.Templates;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * What several texts have in common at their start and end, in whole words.
 *
 * @param middles what each has in between
 * @param merged the common parts around a hole
 */
record Difference(List<String> middles, Passage merged) {
  static Difference among(List<Passage> passages) {
    Passage first = passages.get(0);
    List<String> texts = passages.stream().map(Passage::text).toList();
    if (texts.stream().allMatch(first.text()::equals)) {
      return new Difference(List.of(), first);
    }
    int head = commonHead(texts);
    int tail =
        commonHead(texts.stream().map(text -> StringUtils.reverse(text.substring(head))).toList());
    List<String> middles =
        texts.stream().map(text -> text.substring(head, text.length() - tail)).toList();
    String longest = Collections.max(middles, Comparator.comparingInt(String::length));
    int length = first.text().length();
    boolean ownWord =
        middles.stream().allMatch(middle -> middle.isEmpty() || !isWordPart(middle.charAt(0)))
            && longest.chars().anyMatch(Character::isWhitespace);
    return new Difference(
        middles,
        Passage.join(
            List.of(
                first.slice(0, head),
                Templates.holeFor(ownWord ? " " + longest : longest),
                first.slice(length - tail, length))));
  }

  private static int commonHead(List<String> texts) {
    int head = StringUtils.getCommonPrefix(texts.toArray(String[]::new)).length();
    while (head > 0 && isInAWord(texts, head)) {
      head--;
    }
    return head;
  }

  private static boolean isInAWord(List<String> texts, int offset) {
    return texts.stream()
        .anyMatch(
            text ->
                offset < text.length()
                    && isWordPart(text.charAt(offset - 1))
                    && isWordPart(text.charAt(offset)));
  }

  private static boolean isWordPart(char character) {
    return Character.isLetterOrDigit(character) || character == '_';
  }
}
