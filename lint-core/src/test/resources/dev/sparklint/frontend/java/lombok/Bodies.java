import java.io.StringReader;
import java.util.*;
import lombok.Getter;
import lombok.extern.apachecommons.CommonsLog;
import lombok.extern.java.Log;
import lombok.extern.log4j.*;
import lombok.extern.slf4j.Slf4j;
import lombok.val;

@Slf4j
public class Bodies {
  /** Uses the logger before any method can. */
  static final String NAME = log.getName();
  static int fromBlock;

  static {
    val n = 4;
    fromBlock = n;
  }

  @Log(topic = "a \"topic\"") static class Jul {}
  @Log enum Constants { ONE }
  @Log enum Fields { ONE; static final String NAME = log.getName(); }
  @Log enum Empty {}
  @Log4j(access = lombok.AccessLevel.PROTECTED) static class Old {}
  @Log4j2 static class New {}
  @CommonsLog static class Commons {}
  @Slf4j record Row(int a) {}

  static class Lazy {
    static int calls;
    @Getter(lazy = true) private final List<String> lazyNames = List.of("n" + ++calls);
    @Getter(lazy = true) private final long lazyCount = 3;
    @Getter(lazy = true) private static final int[] lazyTable = {1, 2};
  }

  public static Object run() {
    val out = new ArrayList<Object>();
    final val one = 1;
    lombok.val two = 2;
    val three = 3;
    val text = "four";
    int val = 5;
    for (val each : List.of("a")) out.add(each.length());
    try (val reader = new StringReader("val x")) {
      out.add(reader.markSupported());
    }
    Runnable later = () -> { val inner = text; out.add(inner.length()); };
    later.run();
    Lazy lazy = new Lazy();
    out.addAll(List.of(one + two + three + val, fromBlock, NAME, Jul.log.getName(), Fields.NAME, Lazy.calls,
        lazy.getLazyNames(), lazy.getLazyNames(), lazy.getLazyCount(), Lazy.getLazyTable()[1]));
    return out;
  }
}
