package dev.sparklint.spark.driver;

import dev.sparklint.ir.Body;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.source.SourceFile;
import dev.sparklint.source.Step;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.Run;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Execution;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Traces the driver from each entry point, then whatever Spark code those traces did not reach. */
public final class DriverTraces {
  private static final Run.Budget BUDGET = new Run.Budget(4, 600, 30_000);

  private final Tracer tracer;
  private final DriverObserver observer;
  private final EntryPoints entryPoints;
  private final List<Step> unresolved = new ArrayList<>();
  private final Map<SourceFile, String> failures = new LinkedHashMap<>();

  public DriverTraces(Tracer tracer, DriverObserver observer, EntryPoints entryPoints) {
    this.tracer = tracer;
    this.observer = observer;
    this.entryPoints = entryPoints;
  }

  /**
   * Returns the operators that no trace reached, and calls that look like one but did not resolve.
   */
  public List<Step> run(Watch watch) {
    tracer.setDriverObserver(observer);
    watch.forEach("Tracing jobs", entryPoints.roots(), this::traceAlone);
    watch.forEach(
        "Tracing the rest",
        entryPoints.touching(),
        method -> {
          cover(method);
          tracer
              .program()
              .search(code -> code.classesIn(method))
              .forEach(type -> type.methods().forEach(this::cover));
        });
    return unresolved;
  }

  /** The files in which a trace broke down, with the cause. */
  public Map<SourceFile, String> failures() {
    return failures;
  }

  /** Another caller may pass other constants, so code that known callers skip is traced too. */
  private void cover(MethodShape method) {
    Body body = method.body();
    if (body != null) {
      if (needsTrace(body)) {
        traceAlone(method);
      }
      coverClosures(body);
    }
  }

  private void coverClosures(Body body) {
    Nodes.visit(
        body.code(),
        node -> {
          if (node instanceof Node.Closure closure
              && !tracer.wasEntered(closure.body())
              && tracer.wasMade(closure)
              && needsTrace(closure.body())) {
            trace(closure.body(), entry -> tracer.runAlone(closure, entry));
          }
          if (node instanceof Node.Closure closure) {
            coverClosures(closure.body());
          } else if (isUnreachedOperator(node)
              && takesFunction((Node.Call) node)
              && !tracer.wasCalledInTask(node.place())) {
            unresolved.add(
                new Step(
                    "no path leads to this "
                        + ((Node.Call) node).method().name()
                        + "(): a constant condition, or a call that never returns, comes first",
                    node.place()));
          } else if (SparkCalls.isUnresolvedOperator(node, tracer.knowledge())
              && !tracer.wasLinked(node.place())
              && node.place().file().text().contains("spark")) {
            unresolved.add(
                new Step(
                    "the receiver of "
                        + ((Node.Call) node).method().name()
                        + "() has a type that is not on the classpath",
                    node.place()));
          }
        });
  }

  private boolean needsTrace(Body body) {
    boolean entered = tracer.wasEntered(body);
    return Nodes.any(
        body.code(),
        node ->
            entered
                ? isUnreachedOperator(node)
                : node instanceof Node.Closure || SparkCalls.isSparkCall(node, tracer.knowledge()));
  }

  private boolean isUnreachedOperator(Node node) {
    return node instanceof Node.Call call
        && tracer.knowledge().about(call.method().owner(), call.method()).operator() != null
        && !observer.hasReached(call.place());
  }

  private boolean takesFunction(Node.Call call) {
    return call.method().parameters().stream()
        .anyMatch(type -> type.contains("Function") || type.contains("UDF"));
  }

  private void traceAlone(MethodShape method) {
    Body body = method.body();
    if (body != null) {
      trace(body, entry -> tracer.runAlone(method, body, new Origin.Parameter(), entry));
    }
  }

  private void trace(Body body, Function<Frame, @Nullable Value> start) {
    int mark = tracer.store().mark();
    Run run =
        new Run(new Execution(Execution.Kind.DRIVER), observer, BUDGET, entryPoints::isEssential);
    observer.startTrace(body);
    Value result = null;
    try {
      result = start.apply(Frame.entry(run, body.place()));
    } catch (CancellationException e) {
      throw e;
    } catch (RuntimeException | StackOverflowError e) {
      // One fault of ours must not cost the findings in all other files.
      failures.putIfAbsent(
          body.place().file(), "the analysis failed in " + body.display() + ": " + e);
    }
    observer.endTrace(result, body);
    tracer.store().undo(mark);
  }
}
