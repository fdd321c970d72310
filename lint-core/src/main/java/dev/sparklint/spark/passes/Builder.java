package dev.sparklint.spark.passes;

import dev.sparklint.ir.TypeRef;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The calls by which a reader or a writer was set up, on any path. */
final class Builder {
  private static final Set<String> FILE_FORMATS =
      Set.of("csv", "json", "orc", "parquet", "text", "textfile", "xml", "avro", "binaryfile");

  private final Origin.Call last;
  private final List<Origin.Call> calls = new ArrayList<>();

  /** {@code last} is the call that reads or writes. */
  Builder(Origin.Call last) {
    this.last = last;
    Set<Instance> seen = new HashSet<>();
    calls.add(last);
    for (int i = 0; i < calls.size(); i++) {
      Value receiver = calls.get(i).receiver();
      for (Instance step : receiver == null ? List.<Instance>of() : receiver.instances()) {
        if (step.origin() instanceof Origin.Call call
            && step.type().simpleName().matches(".*(Reader|Writer)(V2)?")
            && seen.add(step)) {
          calls.add(call);
        }
      }
    }
  }

  List<Origin.Call> calls() {
    return calls;
  }

  boolean has(String method) {
    return calls.stream().anyMatch(call -> call.name().equals(method));
  }

  /** In lower case; empty where none is set, and a hole where it is not known. */
  String mode() {
    return only("mode");
  }

  /** The same; a method such as {@code csv()} names its own. */
  String format() {
    String named = last.name().toLowerCase(Locale.ROOT);
    return FILE_FORMATS.contains(named) || named.equals("jdbc") ? named : only("format");
  }

  /** Whether the data are plain files, with no log of versions. */
  boolean isOnFiles() {
    return format().isEmpty() || FILE_FORMATS.contains(format());
  }

  /** Null if no call sets it under that name. */
  @Nullable Value option(String name) {
    return calls.stream()
        .filter(
            call ->
                call.name().equals("option")
                    && name.equalsIgnoreCase(call.arguments().get(0).text()))
        .map(call -> call.arguments().get(1))
        .findFirst()
        .orElse(null);
  }

  /** The paths or the table that the last call is given, or else its option. */
  List<Value> targets() {
    List<Value> given =
        last.spreadArguments().stream()
            .filter(
                each -> each.text() != null || each.any(one -> one.type().equals(TypeRef.STRING)))
            .toList();
    if (last.name().equals("jdbc")) {
      return given.stream().skip(1).limit(1).toList();
    }
    return given.isEmpty()
        ? Stream.of(option("path"), option("dbtable")).filter(Objects::nonNull).toList()
        : given;
  }

  private String only(String method) {
    List<String> values =
        calls.stream()
            .filter(call -> call.name().equals(method))
            .map(call -> textOf(call.arguments().get(0)))
            .distinct()
            .toList();
    return values.size() > 1 ? Texts.HOLE : String.join("", values);
  }

  private static String textOf(Value setting) {
    return (setting instanceof Instance named
                && named.origin() instanceof Origin.LibraryConstant constant
            ? constant.name()
            : Texts.of(setting))
        .toLowerCase(Locale.ROOT);
  }
}
