package dev.sparklint.spark.serialization;

import dev.sparklint.catalog.Flow;
import dev.sparklint.facts.Link;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Value;
import java.util.List;

/**
 * Lambdas, immutable collections and objects with {@code writeReplace} are written as a stand-in.
 * Reading fails where a field or a captured variable gets the stand-in and its type refuses it.
 */
final class StandIns {
  static final String WRITE_REPLACE = "writeReplace";

  private final Program program;
  private final Hooks hooks;

  StandIns(Program program, Hooks hooks) {
    this.program = program;
    this.hooks = hooks;
  }

  /** A stand-in is resolved once it is read whole, which is too late for what it holds itself. */
  Judgement inCycle(Edge link) {
    List<Edge> path = link.fromRoot();
    int first = path.stream().map(Edge::value).toList().indexOf(link.value());
    if (first == path.size() - 1 || !refuses(link.declaredType(), Program.SERIALIZABLE)) {
      return Judgement.YES;
    } else if (link.value().origin() instanceof Origin.Closure) {
      return Judgement.unreadable(
          link, "a lambda cannot be read back into a field of an object that it captures");
    }
    Flow flow = GraphWalk.flowOf(link.value());
    Edge next = path.get(first + 1);
    boolean proxied =
        (flow != null && flow.serializes() == Flow.Serializes.BY_PROXY)
            || (isReplacement(next) && isRefused(link, next.value()));
    return proxied
        ? Judgement.unreadable(
            link,
            "it is written as a proxy, which cannot be read back into an object that it holds")
        : Judgement.YES;
  }

  /** Whether what a replacement reads back as fits where the original was. */
  Judgement readBack(Edge link, Value replacement) {
    if (link.kind() == Link.Kind.ELEMENT && readsBackAsNull(replacement)) {
      return Judgement.unknown(link, "it reads back as null, which some collections refuse");
    }
    return replacement instanceof Instance proxy
            && isRefused(link, proxy)
            && hooks.substitute(proxy.type().name(), "readResolve") == null
            && hooks.substitute(proxy.type().name(), WRITE_REPLACE) == null
        ? Judgement.unreadable(
            link,
            "its writeReplace() gives a "
                + program.display(proxy.type())
                + ", which has no readResolve() to turn it back")
        : Judgement.YES;
  }

  private boolean readsBackAsNull(Value replacement) {
    if (!(replacement instanceof Instance proxy)) {
      return replacement.isNull();
    }
    MethodShape resolve = hooks.substitute(proxy.type().name(), "readResolve");
    Value resolved = resolve == null ? null : hooks.replacement(proxy, resolve);
    return resolved != null && resolved.isNull();
  }

  private static boolean isReplacement(Edge link) {
    return link.kind() == Link.Kind.WRITTEN && link.name().equals(WRITE_REPLACE);
  }

  private boolean isRefused(Edge link, Instance proxy) {
    return proxy.isExact() && refuses(link.declaredType(), proxy.type().name());
  }

  private boolean refuses(TypeRef declared, String type) {
    return !declared.isVague()
        && !program.isSubtype(type, declared.name())
        && program.missingSupertype(type).isEmpty();
  }
}
