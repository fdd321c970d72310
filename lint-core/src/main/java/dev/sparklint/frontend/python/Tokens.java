package dev.sparklint.frontend.python;

import dev.sparklint.frontend.python.Token.Sort;
import dev.sparklint.frontend.python.Tree.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The parsers' position among the tokens. */
final class Tokens {
  /** Python's own compiler gives up at about this depth. */
  static final int DEEPEST = 3_000;

  private static final Set<String> KEYWORDS =
      Set.of(
          "and",
          "as",
          "assert",
          "async",
          "await",
          "break",
          "class",
          "continue",
          "def",
          "del",
          "elif",
          "else",
          "except",
          "finally",
          "for",
          "from",
          "global",
          "if",
          "import",
          "in",
          "is",
          "lambda",
          "nonlocal",
          "not",
          "or",
          "pass",
          "raise",
          "return",
          "try",
          "while",
          "with",
          "yield");

  private final List<Token> all;
  private int position;
  private int depth;

  Tokens(List<Token> all) {
    this.all = all;
  }

  Token peek() {
    return peek(0);
  }

  Token peek(int ahead) {
    return all.get(Math.min(position + ahead, all.size() - 1));
  }

  Token next() {
    Token next = peek();
    position++;
    return next;
  }

  int start() {
    return peek().start();
  }

  boolean at(Sort type) {
    return peek().type() == type;
  }

  boolean at(String word) {
    return peek().is(word);
  }

  boolean take(String word) {
    boolean there = at(word);
    position += there ? 1 : 0;
    return there;
  }

  boolean take(Sort type) {
    boolean there = at(type);
    position += there ? 1 : 0;
    return there;
  }

  void expect(String word) {
    if (!take(word)) {
      throw expected('"' + word + '"');
    }
  }

  SyntaxError expected(String what) {
    return new SyntaxError(what + " is expected", start());
  }

  static boolean isName(Token token) {
    return token.type() == Sort.WORD
        && !KEYWORDS.contains(token.text())
        && (token.text().charAt(0) == '_'
            || Character.isUnicodeIdentifierStart(token.text().codePointAt(0)));
  }

  Tree name() {
    if (!isName(peek())) {
      throw expected("a name");
    }
    Token name = next();
    return Tree.leaf(Kind.NAME, name.text(), name.start(), name.end());
  }

  /** A tree that ends with the last token taken. */
  Tree tree(Kind kind, String text, int start, List<Tree> parts) {
    return Tree.of(
        kind,
        text,
        parts,
        start,
        Math.max(start, all.get(Math.max(0, Math.min(position, all.size()) - 1)).end()));
  }

  Tree tree(Kind kind, String text, int start, Tree... parts) {
    return tree(kind, text, start, List.of(parts));
  }

  /** Items with commas between them, and the sign that ends them. */
  List<Tree> upTo(String closing, Supplier<Tree> item) {
    List<Tree> items = new ArrayList<>();
    while (!take(closing)) {
      items.add(item.get());
      if (!take(",") && !at(closing)) {
        throw expected('"' + closing + '"');
      }
    }
    return items;
  }

  /** Every recursion of the grammar goes through here. */
  Tree nested(Supplier<Tree> rule) {
    if (++depth > DEEPEST) {
      throw SyntaxError.tooDeep(start());
    }
    Tree tree = rule.get();
    depth--;
    return tree;
  }

  /** How far ahead the token after the bracket that opens here is. */
  int pastBrackets() {
    int ahead = 0;
    int open = 0;
    do {
      Token token = peek(ahead++);
      open +=
          token.is("(") || token.is("[") || token.is("{")
              ? 1
              : token.is(")") || token.is("]") || token.is("}") ? -1 : 0;
    } while (open > 0 && position + ahead < all.size());
    return ahead;
  }

  void skip(int count) {
    position += count;
  }
}
