package dev.sparklint.spark.passes;

import dev.sparklint.facts.Site;
import dev.sparklint.ir.Body;
import dev.sparklint.ir.Memo;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.source.Place;
import dev.sparklint.trace.Tracer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises an action whose result the code keeps, as a lazy val or a cached count does. */
final class Memos {
  private final Tracer tracer;
  private final Memo<Body, Boolean> memoizing = new Memo<>(Memos::setsWhatItTests);

  Memos(Tracer tracer) {
    this.tracer = tracer;
  }

  /** The calls from the method that keeps the result down to the action; null if none does. */
  @Nullable List<Place> pathTo(Site action) {
    List<Site> stack = action.stack();
    for (int i = stack.size() - 1; i >= 0; i--) {
      Body body = stack.get(i).guarded() ? tracer.bodyAt(stack.get(i)) : null;
      if (body != null && memoizing.get(body)) {
        return action.places().subList(i, stack.size());
      }
    }
    return null;
  }

  private static boolean setsWhatItTests(Body body) {
    Set<String> tested = new HashSet<>();
    Nodes.visit(
        body.code(),
        node -> {
          if (node instanceof Node.Branch branch) {
            Nodes.visit(
                branch.condition(),
                part -> {
                  if (part instanceof Node.ReadField read) {
                    tested.add(read.name());
                  }
                });
          }
        });
    return Nodes.any(
        body.code(),
        node -> node instanceof Node.WriteField write && tested.contains(write.name()));
  }
}
