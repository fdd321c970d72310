package common;

import java.io.Serializable;

public class Keys {
  public enum Channel { WEB, SHOP }

  public record ByChannel(Channel channel, String id) implements Serializable {}

  public record ByName(String channel, String id) implements Serializable {}

  public record Holder(Object value) implements Serializable {}

  public static Object unwrap(Object given, int how) {
    return switch (how) {
      case 1 -> given instanceof Holder holder ? holder.value() : given;
      default -> "good";
    };
  }
}
