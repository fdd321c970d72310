package dev.sparklint.frontend.python;

import dev.sparklint.frontend.python.Token.Sort;
import dev.sparklint.frontend.python.Tree.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;

/** Parses the statements of Python 3, and the few forms of Python 2 that old jobs still have. */
final class Parser {
  private static final Set<String> AUGMENTING =
      Set.of("+=", "-=", "*=", "/=", "//=", "%=", "**=", "&=", "|=", "^=", "@=", "<<=", ">>=");

  private final Tokens tokens;
  private final ExpressionParser expressions;

  private Parser(Tokens tokens) {
    this.tokens = tokens;
    this.expressions = new ExpressionParser(tokens);
  }

  static List<Tree> parse(String source, int start, int end, boolean notebook) {
    Parser parser = new Parser(new Tokens(Lexer.tokens(source, start, end, notebook)));
    List<Tree> statements = new ArrayList<>();
    while (!parser.tokens.at(Sort.END)) {
      parser.line(statements);
    }
    return statements;
  }

  private void line(List<Tree> into) {
    Tree compound = tokens.nested(this::compound);
    if (!compound.is(Kind.ABSENT)) {
      into.add(compound);
      return;
    }
    do {
      simple(into);
    } while (tokens.take(";") && !tokens.at(Sort.NEWLINE));
    if (!tokens.take(Sort.NEWLINE)) {
      throw tokens.expected("the end of the line");
    }
  }

  private Tree block() {
    tokens.expect(":");
    int start = tokens.start();
    List<Tree> statements = new ArrayList<>();
    if (tokens.at(Sort.NEWLINE)) {
      indented(() -> line(statements));
    } else {
      line(statements);
    }
    return tokens.tree(Kind.BLOCK, "", start, statements);
  }

  private void indented(Runnable each) {
    if (!tokens.take(Sort.NEWLINE) || !tokens.take(Sort.INDENT)) {
      throw tokens.expected("an indented block");
    }
    while (!tokens.take(Sort.DEDENT)) {
      each.run();
    }
  }

  private Tree blockAfter(String keyword) {
    return tokens.take(keyword) ? block() : Tree.ABSENT;
  }

  private Tree compound() {
    int start = tokens.start();
    List<Tree> decorators = new ArrayList<>();
    while (tokens.take("@")) {
      decorators.add(expressions.single());
      tokens.take(Sort.NEWLINE);
    }
    tokens.take("async");
    if (tokens.at("def") || tokens.at("class") || !decorators.isEmpty()) {
      return definition(tokens.tree(Kind.BLOCK, "", start, decorators));
    } else if (tokens.take("if")) {
      return conditional(start);
    } else if (tokens.take("while")) {
      return headed(Kind.WHILE, start, 0, expressions.single(), block(), blockAfter("else"));
    } else if (tokens.take("for")) {
      Tree target = expressions.targets();
      tokens.expect("in");
      return headed(Kind.FOR, start, 1, target, expressions.list(), block(), blockAfter("else"));
    } else if (tokens.take("try")) {
      return attempt(start);
    } else if (tokens.take("with")) {
      return with();
    }
    return tokens.at("match") && opensCases() ? match(start) : Tree.ABSENT;
  }

  /** A finding on a compound statement points at its head, which ends with one of its parts. */
  private static Tree headed(Kind kind, int start, int last, Tree... parts) {
    return Tree.of(kind, "", List.of(parts), start, parts[last].end());
  }

  private Tree conditional(int start) {
    Tree test = expressions.single();
    Tree body = block();
    int next = tokens.start();
    return headed(
        Kind.IF,
        start,
        0,
        test,
        body,
        tokens.take("elif") ? tokens.nested(() -> conditional(next)) : blockAfter("else"));
  }

  private Tree definition(Tree decorators) {
    int start = tokens.start();
    boolean isClass = tokens.take("class");
    if (!isClass) {
      tokens.expect("def");
    }
    Tree name = tokens.name();
    tokens.skip(tokens.at("[") ? tokens.pastBrackets() : 0);
    if (isClass) {
      Tree bases =
          tokens.tree(
              Kind.BLOCK, "", start, tokens.take("(") ? expressions.arguments() : List.of());
      return Tree.of(
          Kind.CLASS, name.text(), List.of(bases, block(), decorators), start, name.end());
    }
    tokens.expect("(");
    Tree parameters = expressions.parameters(")");
    Tree result = tokens.take("->") ? expressions.single() : Tree.ABSENT;
    return Tree.of(
        Kind.FUNCTION,
        name.text(),
        List.of(parameters, block(), decorators, result),
        start,
        name.end());
  }

  private Tree attempt(int start) {
    List<Tree> parts = new ArrayList<>(List.of(block()));
    while (tokens.take("except")) {
      tokens.take("*");
      if (!tokens.at(":")) {
        expressions.list();
      }
      parts.add(tokens.take("as") ? tokens.name() : Tree.ABSENT);
      parts.add(block());
    }
    parts.addAll(1, List.of(blockAfter("else"), blockAfter("finally")));
    return Tree.of(Kind.TRY, "", parts, start, start + "try".length());
  }

  private Tree with() {
    Supplier<Tree> item =
        () ->
            tokens.tree(
                Kind.WITH,
                "",
                tokens.start(),
                expressions.single(),
                tokens.take("as") ? expressions.single() : Tree.ABSENT);
    List<Tree> items = new ArrayList<>();
    if (tokens.at("(")
        && tokens.peek(tokens.pastBrackets()).is(":")
        && !tokens.peek(1).is("yield")) {
      tokens.next();
      items.addAll(tokens.upTo(")", item));
    } else {
      do {
        items.add(item.get());
      } while (tokens.take(","));
    }
    Tree inner = block();
    for (int i = items.size() - 1; i >= 0; i--) {
      inner =
          headed(
              Kind.WITH,
              items.get(i).start(),
              0,
              items.get(i).part(0),
              items.get(i).part(1),
              inner);
    }
    return inner;
  }

  /** {@code match} is a keyword only at the head of a block. */
  private boolean opensCases() {
    int ahead = 1;
    while (tokens.peek(ahead).type() != Sort.NEWLINE) {
      ahead++;
    }
    return tokens.peek(ahead - 1).is(":");
  }

  private Tree match(int start) {
    tokens.next();
    List<Tree> parts = new ArrayList<>(List.of(expressions.list()));
    tokens.expect(":");
    indented(
        () -> {
          tokens.expect("case");
          parts.addAll(
              List.of(
                  expressions.pattern(),
                  tokens.take("if") ? expressions.single() : Tree.ABSENT,
                  block()));
        });
    return Tree.of(Kind.MATCH, "", parts, start, parts.get(0).end());
  }

  private void simple(List<Tree> into) {
    int start = tokens.start();
    String word = tokens.at(Sort.WORD) ? tokens.peek().text() : "";
    switch (word) {
      case "pass" -> tokens.next();
      case "return", "raise", "break", "continue" -> {
        tokens.next();
        into.add(
            tokens.tree(
                Kind.JUMP,
                word,
                start,
                expressions.atExpression() || tokens.at("yield")
                    ? expressions.list()
                    : Tree.ABSENT));
        if (tokens.take("from")) {
          expressions.single();
        }
      }
      case "assert", "del", "global", "nonlocal" -> {
        tokens.next();
        into.add(
            tokens.tree(
                word.equals("assert")
                    ? Kind.OTHER
                    : word.equals("del") ? Kind.DELETE : Kind.DECLARATION,
                word,
                start,
                expressions.list()));
      }
      case "import", "from" -> imports(into);
      default -> into.add(assignment(word, start));
    }
  }

  private Tree assignment(String word, int start) {
    if (word.equals("type") && Tokens.isName(tokens.peek(1))) {
      tokens.next();
      Tree alias = tokens.name();
      tokens.skip(tokens.at("[") ? tokens.pastBrackets() : 0);
      tokens.expect("=");
      return tokens.tree(
          Kind.ASSIGN,
          "",
          start,
          Tree.leaf(Kind.OTHER, "", start, expressions.single().end()),
          alias);
    } else if (word.equals("print")
        && (tokens.peek(1).type() == Sort.OPEN
            || tokens.peek(1).type() == Sort.NUMBER
            || Tokens.isName(tokens.peek(1)))) {
      return tokens.tree(
          Kind.EXPRESSION,
          "",
          start,
          tokens.tree(Kind.CALL, "", start, tokens.name(), expressions.list()));
    }
    Tree first = expressions.list();
    if (tokens.at(Sort.WORD) && AUGMENTING.contains(tokens.peek().text())) {
      return tokens.tree(Kind.AUGMENTED, tokens.next().text(), start, first, expressions.list());
    } else if (tokens.take(":")) {
      return tokens.tree(
          Kind.ANNOTATED,
          "",
          start,
          first,
          expressions.single(),
          tokens.take("=") ? expressions.list() : Tree.ABSENT);
    }
    List<Tree> sides = new ArrayList<>(List.of(first));
    while (tokens.take("=")) {
      sides.add(expressions.list());
    }
    Collections.rotate(sides, 1);
    return tokens.tree(sides.size() == 1 ? Kind.EXPRESSION : Kind.ASSIGN, "", start, sides);
  }

  private void imports(List<Tree> into) {
    int start = tokens.start();
    StringBuilder module = new StringBuilder();
    if (tokens.take("from")) {
      while (tokens.at(".") || tokens.at("...")) {
        module.append(tokens.next().text());
      }
      module.append(tokens.at("import") ? "" : dotted() + ".");
    }
    tokens.expect("import");
    Supplier<Tree> item =
        () -> {
          int from = tokens.start();
          String path = dotted();
          String top = path.split("\\.", -1)[0];
          return tokens.take("as")
              ? tokens.tree(Kind.IMPORT, module + path, from, tokens.name())
              : tokens.tree(
                  Kind.IMPORT,
                  module + top,
                  from,
                  Tree.leaf(Kind.NAME, top, from, from + top.length()),
                  Tree.leaf(Kind.TEXT, module + path, from, from));
        };
    if (tokens.take("*")) {
      into.add(tokens.tree(Kind.IMPORT, module.toString(), start, Tree.ABSENT));
    } else if (tokens.take("(")) {
      into.addAll(tokens.upTo(")", item));
    } else {
      do {
        into.add(item.get());
      } while (tokens.take(","));
    }
  }

  private String dotted() {
    StringJoiner path = new StringJoiner(".");
    do {
      path.add(tokens.name().text());
    } while (tokens.take("."));
    return path.toString();
  }
}
