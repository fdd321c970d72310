import java.util.List;
import lombok.AccessLevel;
import lombok.AllArgsConstructor;
import lombok.Builder;
import lombok.Data;
import lombok.EqualsAndHashCode;
import lombok.NoArgsConstructor;
import lombok.NonNull;
import lombok.RequiredArgsConstructor;
import lombok.ToString;
import lombok.Value;

public class Constructed {
  @NoArgsConstructor(force = true, access = AccessLevel.PROTECTED)
  @RequiredArgsConstructor(staticName = "of")
  @AllArgsConstructor(access = AccessLevel.PACKAGE)
  static class All<T> {
    final T id;
    final boolean flag;
    final char letter;
    final int fixed = 1;
    @NonNull String name;
    @NonNull String preset = "p";
    @javax.annotation.Nonnull String foreign;
    @jakarta.validation.constraints.NotNull String validated;
    static int count;
  }

  @Data static class OwnConstructor { final int a; OwnConstructor() { a = 1; } }
  @Data @NoArgsConstructor static class Bean { int a; }
  @Data(staticConstructor = "create") static class Factory { final int a; }
  @Data @Builder static class DataBuilder { int a; }
  @Value @Builder static class ValueBuilder { int a; }
  @Value(staticConstructor = "of") @Builder static class ValueFactoryBuilder { int a; }

  @Builder @NoArgsConstructor @AllArgsConstructor @RequiredArgsConstructor
  static class WithDefaults { @Builder.Default final int a = 7; @Builder.Default String b = "b"; }

  @EqualsAndHashCode(exclude = {"c", "d"})
  @AllArgsConstructor
  static class Key { int[] a; String[] b; int c; int d; transient int e; }

  @EqualsAndHashCode(callSuper = true, onlyExplicitlyIncluded = true)
  static final class SubKey extends Key {
    @EqualsAndHashCode.Include int f;
    String g;
    SubKey(int a, int f, String g) { super(new int[] {a}, null, 0, 0, 0); this.f = f; this.g = g; }
    @EqualsAndHashCode.Include int length() { return g.length(); }
  }

  @EqualsAndHashCode(of = "a") @AllArgsConstructor
  static class ByGetter { String a; int b; String getA() { return a.trim(); } }

  @java.lang.annotation.Target(java.lang.annotation.ElementType.TYPE_USE) @interface Tag {}
  @Data static class Tagged { int @Tag [] flat; int @Tag [] @Tag [] deep; }
  @Data static class OwnHash { int a; @Override public int hashCode() { return 1; } }
  @ToString static class Printed { int a = 1; int[] b = {2}; @ToString.Exclude int c; }

  private static String same(Object a, Object b) {
    return a.equals(b) + "/" + (a.hashCode() == b.hashCode());
  }

  public static Object run() {
    return List.of(All.of("id", true, 'c', "n", "f").preset, "" + new All<String>().id, new WithDefaults().a,
        new WithDefaults(1).b, new Printed().toString().replace("Constructed.", ""),
        same(new Key(new int[] {1}, new String[] {"x"}, 1, 2, 3), new Key(new int[] {1}, new String[] {"x"}, 4, 5, 6)),
        same(new Key(new int[] {1}, null, 1, 2, 3), new Key(new int[] {2}, null, 1, 2, 3)),
        same(new SubKey(1, 2, "a"), new SubKey(1, 2, "b")), same(new SubKey(1, 2, "a"), new SubKey(3, 2, "a")),
        same(new SubKey(1, 2, "a"), new SubKey(1, 2, "ab")), same(new ByGetter("a ", 1), new ByGetter("a", 2)));
  }
}
