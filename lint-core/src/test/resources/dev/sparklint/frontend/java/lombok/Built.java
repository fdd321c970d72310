import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.util.*;
import java.util.function.IntSupplier;
import lombok.*;
import lombok.Builder.Default;
import lombok.experimental.Accessors;

public class Built {
  @Value @Builder(toBuilder = true)
  static class Job<T extends CharSequence> {
    T name;
    @Builder.Default int retries /* = */ =
        1 + // spans lines
        2;
    @Default List<T> notes = new ArrayList<>();
    @Default int[] ports = {1, 2}, spare = {3};
    @Default IntSupplier clock = () -> { return 5; };
    @Default Object thing = new Object() { @Override public String toString() { return "a,b;"; } };
    @Default long wrapped = (4);
    String fixed = "f";
    @Singular List<? extends T> inputs;
    @Singular("opt") Map<String, Integer> options;
    @Singular SortedSet<String> tags;
  }

  @Builder
  static class Collected {
    @Singular Set<?> children;
    @Singular Iterable<String> entries;
    @Singular Collection<String> statuses;
    @Singular NavigableMap<String, List<Integer>> indices;
    @Singular ImmutableList<String> addresses;
    @Singular ImmutableMap<String, String> aliases;
    @Singular List<String> boxes, batches, hashes, leaves, halves, archives, analyses, movies, women,
        matrices, heroes, userIds, queries, mice, slices, prices, taxes, moves, caches, databases, curves, URLs;
  }

  @Builder(builderClassName = "Maker", builderMethodName = "maker", buildMethodName = "make", setterPrefix = "with",
      access = AccessLevel.PROTECTED, toBuilder = true)
  static class Renamed {
    boolean isOn;
    @Singular List<String> items;
    @Builder.ObtainVia(method = "twice") int n;
    int twice() { return 2 * n; }
  }

  @Builder(builderMethodName = "", access = AccessLevel.PACKAGE) @Accessors(prefix = "m")
  static class Hidden { int mSize; }

  @lombok.Builder(builderClassName = "Builder")
  static class Partly {
    String a;
    @lombok.Builder.Default int b = 1;
    int c;
    public static class Builder {
      private String a = "preset";
      public Builder c(String digits) { this.c = Integer.parseInt(digits); return this; }
      Builder more() { this.b$value = 9; this.b$set = true; return this; }
    }
  }

  static class OnMembers {
    final String text;
    @Builder(toBuilder = true) OnMembers(String text) throws IOException { this.text = text; }
    @Builder(builderMethodName = "lister")
    static <E> List<E> list(E first, @Singular List<E> others, int... ignored) { return List.of(first, others.get(0)); }
    @Builder(builderMethodName = "runner") static void go(int speed) {}
    @Builder(builderMethodName = "measure") int length(int extra) { return text.length() + extra; }
  }

  static class Shared {
    @Builder Shared(String a, int b) {}
    @Builder(builderMethodName = "other", buildMethodName = "finish") Shared(String a, long c, long d) {}
  }

  @Builder(toBuilder = true) @With
  record Pair<A>(A left, @Singular List<String> rights) {}

  public static Object run() throws IOException {
    Job<String> job = Job.<String>builder().name("n").input("a").inputs(List.of("b")).opt("k", 1).tag("z").tag("y").build();
    Job<String> copy = job.toBuilder().retries(9).clearTags().build();
    return List.of(job.getRetries(), job.getNotes(), job.getSpare()[0], job.getClock().getAsInt(), job.getThing(),
        job.getWrapped(), job.getInputs(), job.getTags(), copy.getRetries(), copy.getOptions(), copy.getTags(),
        Collected.builder().address("x").alias("a", "b").build().aliases,
        Renamed.maker().withN(2).withItem("i").make().toBuilder().make().n,
        Partly.builder().c("4").build().a, Partly.builder().more().build().b,
        OnMembers.builder().text("abc").build().toBuilder().build().measure().extra(1).build(),
        OnMembers.<Integer>lister().first(1).other(2).build(),
        Pair.<Integer>builder().left(1).right("r").build().withLeft(2).toBuilder().build());
  }
}
