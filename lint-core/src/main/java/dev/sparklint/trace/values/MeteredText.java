package dev.sparklint.trace.values;

/** Text that ends a search which takes too many steps, as a user's regular expression may. */
final class MeteredText implements CharSequence {
  private static final int STEPS_FOR_A_CHARACTER = 100;

  /** The search was given up. */
  static final class TooCostly extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final String text;
  private long stepsLeft;

  MeteredText(String text) {
    this.text = text;
    this.stepsLeft = STEPS_FOR_A_CHARACTER * (text.length() + 1_000L);
  }

  @Override
  public char charAt(int index) {
    if (--stepsLeft < 0) {
      throw new TooCostly();
    }
    return text.charAt(index);
  }

  @Override
  public int length() {
    return text.length();
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return text.substring(start, end);
  }

  @Override
  public String toString() {
    return text;
  }
}
