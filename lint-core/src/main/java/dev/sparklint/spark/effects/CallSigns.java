package dev.sparklint.spark.effects;

import dev.sparklint.catalog.Flow;
import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Circumstance;
import dev.sparklint.facts.Site;
import dev.sparklint.ir.Body;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the values that a call was built from show about its effect. */
final class CallSigns {
  private static final Pattern UNNAMED_DATABASE =
      Pattern.compile("jdbc:(sqlite::memory:|duckdb:(:memory:)?|h2:mem:)(;.*)?|:memory:");
  private static final Pattern NAMED_DATABASE =
      Pattern.compile("jdbc:\\w+:mem(ory)?:.*", Pattern.DOTALL);
  private static final Set<String> TEMP_FOLDERS = Set.of("java.io.tmpdir", "spark.local.dir");
  private static final List<String> SETS = List.of("java.util.Set", "scala.collection.Set");

  private CallSigns() {}

  /** A call in lazy set-up, such as a log-in, that carries nothing of the records. */
  static boolean isSetUpOnce(Origin.Call call) {
    return call.site().is(Circumstance.SETTING_UP)
        && call.inputs().stream().noneMatch(Terms::dependsOnRecord);
  }

  static boolean isOnOwnAccumulator(Origin.Call call) {
    return call.receiver() instanceof Instance receiver
        && receiver.execution().isTask()
        && (receiver.isExact() || CatalogConditions.isCall(receiver, "copy", "copyAndReset"))
        && receiver.holder() == null;
  }

  static boolean isArgumentOfTask(Instance value) {
    return value.origin() instanceof Origin.TaskInput
        || (value.origin() instanceof Origin.Computed cast
            && cast.operator() == Operator.CAST
            && cast.operands().get(0).any(CallSigns::isArgumentOfTask));
  }

  /** Adding to a set again changes nothing. */
  static boolean collectsSet(Origin.Call add, Program program) {
    MethodShape value =
        program.method(
            add.method().owner(), new MethodRef(TypeRef.UNKNOWN.name(), "value", List.of()));
    return value != null
        && SETS.stream().anyMatch(set -> program.isSubtype(value.returnType().name(), set));
  }

  static boolean takesOnlyTheTime(Origin.Call call) {
    return call.arguments().size() == 1
        && call.arguments().get(0) instanceof Instance now
        && now.isResultOf(Tag.WALL_CLOCK)
        && Randomness.behind(now) != null
        && !Terms.dependsOnRecord(now);
  }

  /** What a task takes out of a container is its own while it works with it. */
  static boolean isTakenOut(Value object) {
    return object.any(
        each ->
            each.origin() instanceof Origin.Call fetch
                && fetch.known().flow() != null
                && fetch.known().flow().changes() == Flow.Change.REMOVES);
  }

  /** Whether the object was looked up under a key that differs between threads. */
  static boolean isChosenByThread(Value object) {
    return object.any(
        each ->
            each.origin() instanceof Origin.Call lookUp
                && lookUp.known().flow() != null
                && Terms.find(
                        lookUp.arguments(),
                        key -> key.any(one -> one.isResultOf(Tag.VARIES_BY_THREAD)))
                    != null);
  }

  /**
   * A file that the task made for itself, or sets up once in its temporary folder, is private to
   * it.
   */
  static boolean touchesOwnTemporaryFile(Origin.Call call) {
    Predicate<Value> temporary =
        value ->
            value.any(
                    each -> each.isResultOf(Tag.MAKES_TEMPORARY_FILE) && each.execution().isTask())
                || (call.site().is(Circumstance.OCCASIONAL) && isExecutorsTempFolder(value));
    List<Value> inputs = call.inputs();
    boolean moves = call.is(Tag.MOVES_FILE) && inputs.size() > 1;
    // A mapper or a writer is given the file as an argument.
    int file = call.method().parameters().indexOf("java.io.File");
    List<Value> path =
        moves
            ? inputs.subList(1, inputs.size())
            : file >= 0
                ? List.of(call.arguments().get(file))
                : inputs.subList(0, Math.min(1, inputs.size()));
    return Terms.find(path, temporary) != null
        || (isLocal(call)
            && Terms.find(path, CallSigns::isTempFolder) != null
            && Terms.find(path, CatalogConditions::differsBetweenAttempts) != null);
  }

  /** It clears away what a failed attempt left, or a file that has this attempt's name. */
  static boolean removesOwnFile(Origin.Call call) {
    return call.is(Tag.DELETES_FILE)
        && (call.site().is(Circumstance.RECOVERING) || nameOfAttempt(call) != null);
  }

  /** What makes a call's target or content differ between attempts. */
  static @Nullable Value nameOfAttempt(Origin.Call call) {
    return Terms.find(call.inputs(), CatalogConditions::differsBetweenAttempts);
  }

  private static boolean isLocal(Origin.Call call) {
    return !call.method().owner().startsWith("org.apache.hadoop.");
  }

  private static boolean isTempFolder(Value value) {
    String text = value.text();
    return isExecutorsTempFolder(value)
        || (text != null && (text.equals("/tmp") || text.startsWith("/tmp/")));
  }

  private static boolean isExecutorsTempFolder(Value value) {
    return value instanceof Instance folder
        && folder.execution().onExecutor()
        && folder.origin() instanceof Origin.Call call
        && (call.name().equals("getRootDirectory")
            || (call.name().equals("getProperty")
                && !call.arguments().isEmpty()
                && TEMP_FOLDERS.contains(Texts.of(call.arguments().get(0)))));
  }

  /** An in-memory database that has no name, or a random one, ends with its connection. */
  static boolean usesPrivateDatabase(Origin.Call call) {
    return Terms.find(
            call.inputs(),
            value ->
                (CatalogConditions.isCall(value, "getConnection")
                        || CatalogConditions.isCall(value, "connect"))
                    && opensPrivateDatabase((Instance) value))
        != null;
  }

  private static boolean opensPrivateDatabase(Instance connection) {
    return Objects.requireNonNull(connection.call()).arguments().stream()
        .limit(1)
        .anyMatch(
            url ->
                UNNAMED_DATABASE.matcher(Texts.of(url)).matches()
                    || (NAMED_DATABASE.matcher(Texts.of(url)).matches()
                        && Randomness.behind(url) != null));
  }

  /** {@code computeIfAbsent}, or a {@code put} behind a question to some state. */
  static boolean fillsOnMiss(Instance map, List<Value> arguments, Site site) {
    return hasLoader(map, arguments) || (arguments.size() == 2 && site.is(Circumstance.OCCASIONAL));
  }

  /** {@code computeIfAbsent} on a concurrent map, or under a lock. */
  static boolean fillsSafeCache(Instance map, List<Value> arguments, Site site) {
    return (map.type().name().startsWith("java.util.concurrent.") || site.is(Circumstance.LOCKED))
        && hasLoader(map, arguments);
  }

  private static boolean hasLoader(Instance map, List<Value> arguments) {
    return arguments.size() == 2
        && arguments
            .get(1)
            .any(
                each ->
                    each.origin() instanceof Origin.Closure loader
                        && loader.code().body().parameters().size() <= 1
                        && !readsFieldOf(map, loader.code().body()));
  }

  /** A value that depends on what the map holds, such as its size, differs between executors. */
  private static boolean readsFieldOf(Instance map, Body loader) {
    Instance.Holder holder = map.holder();
    FieldShape field = holder == null ? null : holder.field();
    return field != null
        && Nodes.any(
            loader.code(),
            node -> node instanceof Node.ReadField read && read.name().equals(field.name()));
  }
}
