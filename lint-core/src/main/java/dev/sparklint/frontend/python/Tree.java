package dev.sparklint.frontend.python;

import java.util.List;
import java.util.function.Predicate;

/** A piece of Python's syntax. Each kind says what its text and its parts are. */
record Tree(Kind kind, String text, List<Tree> parts, int start, int end, int height) {
  /** Stands for an optional part that is left out. */
  static final Tree ABSENT = leaf(Kind.ABSENT, "", 0, 0);

  enum Kind {
    ABSENT,
    NAME,
    NUMBER,
    /** The value of a literal or of a piece of one; the range leaves the quotes out. */
    TEXT,
    /** Its pieces: texts and, in an f-string, expressions. */
    STRING,
    /** A value that we do not model, such as bytes or a slice; its parts still run. */
    OTHER,
    /** The name; the object. */
    ATTRIBUTE,
    /** The object and the index. */
    SUBSCRIPT,
    /** The callee, then the arguments. */
    CALL,
    /** A keyword, {@code *} or {@code **}; the value. */
    LABELLED,
    /** The symbol; one operand or two. */
    OPERATOR,
    /** The test and both results. */
    CONDITIONAL,
    /** The builtin that it makes; the items, or keys and values in turn. */
    DISPLAY,
    /** The same; a display of what each round adds, then the clauses. */
    COMPREHENSION,
    /** {@code from} or nothing; the value. */
    YIELD,
    BLOCK,
    EXPRESSION,
    /** The value, then the targets. */
    ASSIGN,
    /** The symbol; the target and the value. */
    AUGMENTED,
    /** The target, the annotation and the value. */
    ANNOTATED,
    /** {@code return}, {@code raise}, {@code break} or {@code continue}; the value. */
    JUMP,
    DELETE,
    /** {@code global} or {@code nonlocal}; the names. */
    DECLARATION,
    /** The dotted path of what it binds; the name, or none for all, and maybe a longer path. */
    IMPORT,
    /** The test, the body and the else. */
    IF,
    WHILE,
    /** The target and the source; in a statement also the body and the else. */
    FOR,
    /** The body, the else and the finally, then each handler's target and body. */
    TRY,
    /** The manager, the target and the body. */
    WITH,
    /** The subject, then each case's pattern, guard and body. */
    MATCH,
    /** The name; blocks of parameters, code and decorators, and the annotation of the result. */
    FUNCTION,
    /** The name with its stars; the annotation and the default. */
    PARAMETER,
    /** The name; blocks of bases, code and decorators. */
    CLASS
  }

  static Tree leaf(Kind kind, String text, int start, int end) {
    return new Tree(kind, text, List.of(), start, end, 1);
  }

  static Tree of(Kind kind, String text, List<Tree> parts, int start, int end) {
    int height = 0;
    for (Tree part : parts) {
      height = Math.max(height, part.height);
    }
    if (height >= Tokens.DEEPEST) {
      throw SyntaxError.tooDeep(start);
    }
    return new Tree(kind, text, parts, start, end, height + 1);
  }

  Tree part(int index) {
    return parts.get(index);
  }

  List<Tree> from(int index) {
    return parts.subList(index, parts.size());
  }

  boolean is(Kind wanted) {
    return kind == wanted;
  }

  boolean is(Kind wanted, String withText) {
    return kind == wanted && text.equals(withText);
  }

  /** Visits it, and the parts of whatever the visitor answers true for. */
  void visit(Predicate<Tree> visitor) {
    if (visitor.test(this)) {
      parts.forEach(part -> part.visit(visitor));
    }
  }
}
