package dev.sparklint.frontend.python;

/** Why a file cannot be read. The message quotes no code, which may hold a credential. */
final class SyntaxError extends RuntimeException {
  private static final long serialVersionUID = 1;

  final int offset;

  SyntaxError(String problem, int offset) {
    super(problem, null, false, false);
    this.offset = offset;
  }

  static SyntaxError tooDeep(int offset) {
    return new SyntaxError("it nests deeper than the limit of " + Tokens.DEEPEST, offset);
  }
}
