package dev.sparklint.spark.effects;

import dev.sparklint.catalog.Knowledge;
import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.LocalResource;
import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises a path or an address that means something else on each machine. */
final class LocalResources {
  private static final Pattern LOOPBACK =
      Pattern.compile(
          "(?i)(?:^|//|@|,)(localhost|127\\.0\\.0\\.1|\\[::1\\])(?:$|[:/;,?" + Texts.HOLE + "])");
  private static final Pattern NOT_RELATIVE =
      Pattern.compile("(?s)[/\\\\~" + Texts.HOLE + "].*|[A-Za-z][\\w+.-]*:.*|");

  private LocalResources() {}

  /** Describes the loopback address that a call contacts, if it is one on every path. */
  static @Nullable LocalResource loopback(Origin.Call call) {
    Value found =
        Terms.find(
            call.inputs(),
            value -> !(value instanceof Either) && LOOPBACK.matcher(Texts.of(value)).find(),
            value ->
                !CatalogConditions.isCall(value, "getProperty", "getOrDefault", "getenv", "get"));
    if (found == null
        || Terms.find(
                call.inputs(),
                value -> value instanceof Either either && either.options().contains(found))
            != null) {
      return null;
    }
    Matcher host = LOOPBACK.matcher(Texts.of(found));
    return host.find()
        ? new LocalResource(
            LocalResource.Kind.LOOPBACK, new Quote(host.group(1), call.site().place()))
        : null;
  }

  /** Describes the path that a call opens, if it is relative or names the local file system. */
  static @Nullable LocalResource localPath(Origin.Call call, Knowledge knowledge) {
    List<Value> inputs = call.inputs();
    boolean onFileSystem =
        call.receiver() != null && !knowledge.is(call.method().owner(), Tag.PATH);
    int position = onFileSystem ? 1 : 0;
    return position < inputs.size()
        ? pathOf(inputs.get(position), !onFileSystem, call.site().place())
        : null;
  }

  private static @Nullable LocalResource pathOf(Value value, boolean relativeIsLocal, Place used) {
    String text = Texts.of(value);
    if (text.startsWith("file:")) {
      return new LocalResource(LocalResource.Kind.FILE_URI, Texts.quote(value, used));
    } else if (value.text() != null || !text.startsWith(Texts.HOLE)) {
      return relativeIsLocal && !value.isNull() && !NOT_RELATIVE.matcher(text).matches()
          ? new LocalResource(LocalResource.Kind.RELATIVE_PATH, Texts.quote(value, used))
          : null;
    }
    Origin.Call made = value instanceof Instance instance ? instance.call() : null;
    if (made == null || made.inputs().isEmpty()) {
      return null;
    }
    String owner = made.method().owner();
    if (made.name().equals("relativize")) {
      return relativeIsLocal
          ? new LocalResource(
              LocalResource.Kind.COMPUTED_PATH, new Quote(made.method().display(), used))
          : null;
    }
    return made.is(Tag.KEEPS_PATH)
        ? pathOf(made.inputs().get(0), relativeIsLocal && !owner.startsWith("java.net."), used)
        : null;
  }
}
