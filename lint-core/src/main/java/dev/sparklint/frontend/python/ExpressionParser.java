package dev.sparklint.frontend.python;

import dev.sparklint.frontend.python.Token.Sort;
import dev.sparklint.frontend.python.Tree.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Parses expressions, and the patterns of {@code match}, which look like them. */
final class ExpressionParser {
  private static final int NOT = 3;
  private static final int COMPARISON = 4;
  private static final int UNARY = 11;
  private static final Map<String, Integer> PRECEDENCE =
      precedences(
          "or",
          "and",
          "",
          "< > <= >= == != in is not",
          "|",
          "^",
          "&",
          "<< >>",
          "+ -",
          "* / // % @",
          "",
          "**");
  private static final Set<String> STARTING =
      Set.of("(", "[", "{", "-", "+", "~", "*", "...", "not", "lambda", "await");

  private final Tokens tokens;
  private boolean inPattern;

  ExpressionParser(Tokens tokens) {
    this.tokens = tokens;
  }

  private static Map<String, Integer> precedences(String... levels) {
    Map<String, Integer> all = new HashMap<>();
    for (int i = 0; i < levels.length; i++) {
      for (String sign : levels[i].split(" ", -1)) {
        all.put(sign, i + 1);
      }
    }
    return all;
  }

  boolean atExpression() {
    Token next = tokens.peek();
    return next.type() == Sort.WORD
        ? Tokens.isName(next) || STARTING.contains(next.text())
        : next.type() == Sort.NUMBER || next.type() == Sort.OPEN || next.type() == Sort.MAGIC;
  }

  /** One expression, a tuple without brackets, or a yield. */
  Tree list() {
    int start = tokens.start();
    if (tokens.take("yield")) {
      return tokens.tree(
          Kind.YIELD,
          tokens.take("from") ? "from" : "",
          start,
          atExpression() ? tokens.nested(this::list) : Tree.ABSENT);
    }
    return tupleOf(this::single);
  }

  /** What a {@code for} assigns, which ends before its {@code in}. */
  Tree targets() {
    return tupleOf(() -> binary(COMPARISON + 1));
  }

  Tree pattern() {
    inPattern = true;
    Tree pattern = list();
    inPattern = false;
    return pattern;
  }

  private Tree tupleOf(Supplier<Tree> item) {
    Tree first = item.get();
    if (!tokens.at(",")) {
      return first;
    }
    List<Tree> items = new ArrayList<>(List.of(first));
    while (tokens.take(",") && atExpression()) {
      items.add(item.get());
    }
    return tokens.tree(Kind.DISPLAY, "tuple", first.start(), items);
  }

  Tree single() {
    int start = tokens.start();
    if (tokens.take("lambda")) {
      Tree parameters = parameters(":");
      Tree result = tokens.nested(this::single);
      return tokens.tree(
          Kind.FUNCTION,
          "",
          start,
          parameters,
          result,
          tokens.tree(Kind.BLOCK, "", start),
          Tree.ABSENT);
    }
    Tree value = binary(1);
    if (inPattern) {
      return tokens.take("as") ? tokens.tree(Kind.OTHER, "", start, value, tokens.name()) : value;
    } else if (tokens.take(":=")) {
      return tokens.tree(Kind.ASSIGN, "", start, tokens.nested(this::single), value);
    } else if (!tokens.take("if")) {
      return value;
    }
    Tree test = binary(1);
    tokens.expect("else");
    return tokens.tree(Kind.CONDITIONAL, "", start, test, value, tokens.nested(this::single));
  }

  Tree parameters(String closing) {
    return tokens.tree(
        Kind.BLOCK, "", tokens.start(), tokens.upTo(closing, () -> parameter(closing)));
  }

  private Tree parameter(String closing) {
    int start = tokens.start();
    if (tokens.at("(")) {
      // Python 2 takes a pair apart here, and many notebooks still do.
      return atom();
    }
    String sign = tokens.at("*") || tokens.at("**") || tokens.at("/") ? tokens.next().text() : "";
    String name = sign.isEmpty() || Tokens.isName(tokens.peek()) ? tokens.name().text() : "";
    Tree annotation = closing.equals(")") && tokens.take(":") ? single() : Tree.ABSENT;
    return tokens.tree(
        Kind.PARAMETER,
        sign + name,
        start,
        annotation,
        tokens.take("=") ? tokens.nested(this::single) : Tree.ABSENT);
  }

  private Tree binary(int least) {
    Tree left = tokens.nested(this::unary);
    Tree compared = null;
    while (tokens.at(Sort.WORD) && PRECEDENCE.getOrDefault(tokens.peek().text(), 0) >= least) {
      String sign = tokens.next().text();
      int level = PRECEDENCE.getOrDefault(sign, 0);
      if (sign.equals("not")) {
        tokens.expect("in");
        sign = "not in";
      } else if (sign.equals("is") && tokens.take("not")) {
        sign = "is not";
      }
      Tree right = level > UNARY ? tokens.nested(() -> binary(UNARY)) : binary(level + 1);
      left =
          level == COMPARISON && compared != null
              ? tokens.tree(
                  Kind.OPERATOR,
                  "and",
                  left.start(),
                  left,
                  tokens.tree(Kind.OPERATOR, sign, compared.start(), again(compared), right))
              : tokens.tree(Kind.OPERATOR, sign, left.start(), left, right);
      compared = level == COMPARISON ? right : null;
    }
    return left;
  }

  /** The middle of {@code a < b < c} runs once. */
  private static Tree again(Tree middle) {
    return middle.parts().isEmpty()
        ? middle
        : Tree.leaf(Kind.OTHER, "", middle.start(), middle.end());
  }

  private Tree unary() {
    int start = tokens.start();
    if (tokens.take("await")) {
      return tokens.nested(this::unary);
    } else if (tokens.at("*") || tokens.at("**")) {
      return tokens.tree(Kind.LABELLED, tokens.next().text(), start, binary(COMPARISON + 1));
    } else if (tokens.at("not") || tokens.at("-") || tokens.at("+") || tokens.at("~")) {
      String sign = tokens.next().text();
      return tokens.tree(Kind.OPERATOR, sign, start, binary(sign.equals("not") ? NOT : UNARY));
    }
    Tree value = atom();
    while (true) {
      if (tokens.take(".")) {
        value = tokens.tree(Kind.ATTRIBUTE, tokens.name().text(), start, value);
      } else if (tokens.take("(")) {
        List<Tree> parts = new ArrayList<>(List.of(value));
        parts.addAll(arguments());
        value = tokens.tree(Kind.CALL, "", start, parts);
      } else if (tokens.take("[")) {
        List<Tree> indexes = tokens.upTo("]", this::index);
        value =
            tokens.tree(
                Kind.SUBSCRIPT,
                "",
                start,
                value,
                indexes.size() == 1
                    ? indexes.get(0)
                    : tokens.tree(Kind.DISPLAY, "tuple", value.end(), indexes));
      } else {
        return value;
      }
    }
  }

  /** Those after the opening bracket. */
  List<Tree> arguments() {
    return tokens.upTo(
        ")",
        () -> {
          int start = tokens.start();
          if (!tokens.at("*") && !tokens.at("**") && !tokens.peek(1).is("=")) {
            Tree value = single();
            return atClause() ? comprehension("generator", start, List.of(value)) : value;
          }
          String label = tokens.next().text();
          tokens.take("=");
          return tokens.tree(Kind.LABELLED, label, start, single());
        });
  }

  private Tree index() {
    int start = tokens.start();
    List<Tree> bounds = new ArrayList<>(List.of(tokens.at(":") ? Tree.ABSENT : single()));
    while (tokens.take(":")) {
      bounds.add(atExpression() ? single() : Tree.ABSENT);
    }
    return bounds.size() == 1 ? bounds.get(0) : tokens.tree(Kind.OTHER, "slice", start, bounds);
  }

  private Tree atom() {
    int start = tokens.start();
    if (tokens.at(Sort.NUMBER)) {
      return tokens.tree(Kind.NUMBER, tokens.next().text(), start);
    } else if (tokens.at(Sort.OPEN)) {
      return strings();
    } else if (tokens.take("...") || tokens.take(Sort.MAGIC)) {
      return tokens.tree(Kind.OTHER, "", start);
    } else if (tokens.take("(")) {
      Tree inside = tokens.at(")") ? tokens.tree(Kind.DISPLAY, "tuple", start) : list();
      inside = atClause() ? comprehension("generator", start, List.of(inside)) : inside;
      tokens.expect(")");
      return inside;
    } else if (tokens.at("[") || tokens.at("{")) {
      return display(tokens.next().is("[") ? "]" : "}", start);
    } else if (!Tokens.isName(tokens.peek())) {
      throw tokens.expected("a value");
    }
    return tokens.name();
  }

  private Tree display(String closing, int start) {
    List<Tree> items = new ArrayList<>();
    String type = closing.equals("]") ? "list" : tokens.at("}") || tokens.at("**") ? "dict" : "set";
    while (!tokens.at(closing)) {
      items.add(single());
      if (closing.equals("}") && tokens.take(":")) {
        type = "dict";
        items.add(single());
      }
      if (!tokens.take(",")) {
        break;
      }
    }
    Tree made = atClause() ? comprehension(type, start, items) : null;
    tokens.expect(closing);
    return made != null ? made : tokens.tree(Kind.DISPLAY, type, start, items);
  }

  private boolean atClause() {
    return tokens.at("for") || tokens.at("async");
  }

  private Tree comprehension(String type, int start, List<Tree> added) {
    if (added.size() != (type.equals("dict") ? 2 : 1)) {
      throw tokens.expected("one item");
    }
    List<Tree> parts = new ArrayList<>(List.of(tokens.tree(Kind.DISPLAY, type, start, added)));
    while (atClause() || tokens.at("if")) {
      if (tokens.take("if")) {
        parts.add(binary(1));
      } else {
        tokens.take("async");
        tokens.expect("for");
        Tree target = targets();
        tokens.expect("in");
        parts.add(tokens.tree(Kind.FOR, "", target.start(), target, binary(1)));
      }
      if (parts.size() > Tokens.DEEPEST) {
        throw SyntaxError.tooDeep(start);
      }
    }
    return tokens.tree(Kind.COMPREHENSION, type, start, parts);
  }

  /** Literals that stand side by side are one. */
  private Tree strings() {
    int start = tokens.start();
    List<Tree> pieces = new ArrayList<>();
    boolean bytes = false;
    while (tokens.at(Sort.OPEN)) {
      bytes |= tokens.next().text().contains("b");
      while (!tokens.take(Sort.CLOSE)) {
        Token next = tokens.peek();
        pieces.add(
            tokens.take(Sort.TEXT)
                ? Tree.leaf(Kind.TEXT, next.text(), next.start(), next.end())
                : field());
      }
    }
    return bytes ? tokens.tree(Kind.OTHER, "", start) : tokens.tree(Kind.STRING, "", start, pieces);
  }

  private Tree field() {
    Tree value = list();
    String format = tokens.peek().text();
    if (!tokens.take(Sort.FORMAT)) {
      throw tokens.expected("\"}\"");
    }
    return format.isEmpty() || format.equals("!s")
        ? value
        : tokens.tree(Kind.OPERATOR, "format", value.start(), value);
  }
}
