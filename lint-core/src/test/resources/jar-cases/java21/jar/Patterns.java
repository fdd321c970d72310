package common;

public class Patterns {
  public enum Mode { GOOD, BAD }

  public record Box(Object content, boolean open) {}

  public static Object byType(Object given) {
    return switch (given) {
      case null -> "none";
      case Box(Object content, boolean open) when open -> content;
      case Box box -> "shut";
      default -> "other";
    };
  }

  public static Object byOwnEnum(Mode mode) {
    return switch (mode) {
      case GOOD -> "good";
      case BAD -> new Object();
    };
  }
}
