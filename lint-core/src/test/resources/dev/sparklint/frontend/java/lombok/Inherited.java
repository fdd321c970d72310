import java.util.List;
import lombok.Builder;
import lombok.Data;
import lombok.Getter;
import lombok.NoArgsConstructor;
import lombok.Singular;
import lombok.experimental.SuperBuilder;

public class Inherited {
  @Getter @SuperBuilder(toBuilder = true)
  abstract static class Event<K> {
    private final K key;
    @Builder.Default private final int version = 2;
  }

  @Getter @SuperBuilder(toBuilder = true)
  static class Click extends Event<String> { @Singular private final List<String> targets; }

  @Data @SuperBuilder static class Plain { int a; }
  @SuperBuilder @NoArgsConstructor static class Bean { @Builder.Default int a = 3; }

  @SuperBuilder
  static class Partly extends Plain {
    int b;
    public abstract static class PartlyBuilder<C extends Partly, B extends PartlyBuilder<C, B>> extends PlainBuilder<C, B> {
      public B both(int n) { this.b = n; return a(n); }
    }
  }

  public static Object run() {
    Click click = Click.builder().key("k").target("t").build().toBuilder().target("u").build();
    return List.of(click.getKey(), click.getVersion(), click.getTargets(), new Bean().a, Partly.builder().both(4).build().a);
  }
}
