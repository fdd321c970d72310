import static lombok.AccessLevel.PROTECTED;

import java.util.*;
import lombok.*;
import lombok.experimental.*;

public class Beans {
  @Data
  static class Order<T extends Comparable<T> & java.io.Serializable> {
    static int count;
    private final String id;
    @NonNull private T key;
    private boolean paid, isOpen, island;
    private Boolean isBoxed;
    private int a[], b;
    private long[][] grid;
    private String uName;
    private transient Map<String, ? extends List<int[]>> cache;
    private int $hidden;
    @Getter(AccessLevel.NONE) @Setter(PROTECTED) private double secret;
    @Getter @Setter private static String shared;
  }

  @Getter(AccessLevel.PACKAGE) @Setter
  static class HandWritten {
    private int size;
    private boolean ready;
    private String text;
    private String when;

    public int getsize() { return -1; }
    public boolean getReady() { return true; }
    public void setText(int other) {}
    @Tolerate public void setWhen(long millis) { setWhen("" + millis); }
  } // a trailing comment }

  @Data @Accessors(fluent = true)
  static class Fluent {
    private boolean isOn;
    @Accessors(chain = false) private int plain;
    @Getter static class Nested { private int depth; }
  }

  @Data @With @AllArgsConstructor @Accessors(prefix = {"m", "_"}, chain = true, makeFinal = true)
  static class Prefixed {
    private int mSize;
    private boolean _on;
  }

  @Getter @Accessors(prefix = "m")
  static class Unprefixed { private int mode; }

  @Value @With
  static class Point<N> {
    N x;
    boolean isSet;
    String fixed = "f";
    @NonFinal int moving;
    @PackagePrivate int near;
    public int far, further;
    static int origin;
  }

  /** Documented. */
  @Value(staticConstructor = "of") @NonFinal
  static class Open { int[] values; }

  @With @AllArgsConstructor
  abstract static class Shape { int sides; }

  @FieldDefaults(level = AccessLevel.PRIVATE, makeFinal = true) @RequiredArgsConstructor
  static class Defaults { String a; @NonFinal String b; protected int c; static int d; }

  @Getter @RequiredArgsConstructor
  enum Colour { RED("r"), BLUE("b") { @Getter int inConstant; }; private final String code; }

  @FieldNameConstants
  static class Named { int a; String bigName; transient int t; static int s; @FieldNameConstants.Exclude int e; }

  @FieldNameConstants(asEnum = true, innerTypeName = "Column", level = AccessLevel.PACKAGE)
  static class Columns { int a, b; }

  @FieldNameConstants
  static class PartlyNamed { int a, b; static class Fields { public static final String a = "mine"; } }

  @FieldNameConstants(asEnum = true)
  static class PartlyListed { int a, b; enum Fields { b, extra } }

  @UtilityClass
  class Tools {
    int calls;
    final String NAME = "tools";
    // a comment
    <T> T same(T value) { calls++; return value; }
    public static int once() { return 1; }
    class Part {}
  }

  @Getter(onMethod_ = @Deprecated) @AllArgsConstructor(onConstructor = @__(@Deprecated))
  static class Passing { int a; }

  public static Object run() {
    @Data class Local { private final int n; }
    Order<String> order = new Order<>("id", "key");
    order.setOpen(true);
    Order.setShared("s");
    Point<String> point = new Point<>("x", true, 1, 2, 3, 4).withX("y").withSet(false);
    String refused;
    try {
      order.setKey(null);
      refused = "no";
    } catch (NullPointerException e) {
      refused = "yes";
    }
    return List.of(order.getId(), order.getKey(), order.isOpen(), Order.getShared(), refused, point.getX(),
        point.isSet(), point.getFurther(), new Fluent().isOn(true).isOn(), new Prefixed(1, true).setSize(4).getSize(),
        Colour.BLUE.getCode(), Named.Fields.bigName, Columns.Column.b, PartlyNamed.Fields.a, Tools.same(Tools.NAME),
        new Local(3).getN(), Arrays.toString(PartlyListed.Fields.values()));
  }
}
