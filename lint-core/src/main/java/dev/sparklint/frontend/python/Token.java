package dev.sparklint.frontend.python;

/** A word or a sign. The text of a {@code TEXT} is its value. */
record Token(Sort type, String text, int start, int end) {
  enum Sort {
    /** A name, a keyword or an operator. */
    WORD,
    NUMBER,
    /** Its text is the prefix. Texts and an f-string's fields follow, up to a {@code CLOSE}. */
    OPEN,
    TEXT,
    CLOSE,
    /** Ends an f-string's field; its text is the conversion and the format. */
    FORMAT,
    /** A notebook's command, such as {@code %pip} or {@code !ls}. */
    MAGIC,
    NEWLINE,
    INDENT,
    DEDENT,
    END
  }

  boolean is(String word) {
    return type == Sort.WORD && text.equals(word);
  }
}
