package dev.sparklint.trace;

import dev.sparklint.ir.Body;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.Trait;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows a call's result to all its uses, through variables and private fields. It reads the code
 * and no trace, since a use that no trace reaches counts too.
 */
public final class ValueUses {
  /** What a call, an operation or a branch does with the value. */
  public enum Use {
    FINE,
    /** Its own result has to be followed. */
    PASSES_ON,
    OTHER
  }

  private final Program program;
  private final Function<Node, Use> judge;
  private final Set<Object> followed = new HashSet<>();

  private ValueUses(Program program, Function<Node, Use> judge) {
    this.program = program;
    this.judge = judge;
  }

  /** Whether the result of the call at that place ends only in uses that are fine. */
  public static boolean areAllFine(
      Program program, Body body, Place call, Function<Node, Use> judge) {
    return new ValueUses(program, judge)
        .allAre(
            body,
            node ->
                (node instanceof Node.Call
                        || node instanceof Node.Dynamic
                        || (node instanceof Node.ReadField read
                            && read.owner().equals(Node.ATTRIBUTE)))
                    && node.place().equals(call));
  }

  /** Whether each node of the body that passes the test hands its value to a use that is fine. */
  private boolean allAre(Body body, Predicate<Node> isValue) {
    Set<Node> open = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Node> all = new ArrayList<>();
    Nodes.visitDeep(body.code(), all::add);
    all.stream().filter(isValue).forEach(open::add);
    for (Node user : all) {
      List<Node> used = inputsOf(user).stream().filter(open::contains).toList();
      if (!used.isEmpty() && isFine(user, body)) {
        used.forEach(open::remove);
      }
    }
    return open.isEmpty();
  }

  private static List<Node> inputsOf(Node user) {
    if (user instanceof Node.Call call) {
      return Stream.concat(Stream.ofNullable(call.receiver()), call.arguments().stream()).toList();
    } else if (user instanceof Node.Operation operation) {
      return operation.operands();
    } else if (user instanceof Node.Dynamic step) {
      return step.operands();
    } else if (user instanceof Node.Branch branch) {
      return List.of(branch.condition(), branch.whenTrue(), branch.whenFalse());
    } else if (user instanceof Node.Closure closure) {
      return closure.captures().stream().map(Node.Capture::value).toList();
    } else if (user instanceof Node.WriteField write) {
      return List.of(write.value());
    }
    return user instanceof Node.WriteLocal write ? List.of(write.value()) : List.of();
  }

  @SuppressWarnings("ReferenceEquality") // Equal nodes at two places are two values.
  private boolean isFine(Node user, Body body) {
    if (user instanceof Node.Closure lambda) {
      return lambda.body().display().equals(Body.LAMBDA);
    } else if (user instanceof Node.WriteLocal write) {
      return !followed.add(write.variable())
          || allAre(
              body,
              node -> node instanceof Node.ReadLocal read && read.variable() == write.variable());
    } else if (user instanceof Node.WriteField write) {
      return isFine(program.field(write.owner(), write.name()));
    }
    Use use = judge.apply(user);
    return use == Use.FINE || (use == Use.PASSES_ON && allAre(body, node -> node == user));
  }

  /** Only of a private field are all uses in sight. */
  private boolean isFine(@Nullable FieldShape field) {
    if (field == null || !field.is(Trait.PRIVATE)) {
      return false;
    }
    return !followed.add(field)
        || program.search(code -> code.maybeReading(field)).stream()
            .flatMap(
                method ->
                    method.body() == null
                        ? Stream.of(method)
                        : program.withLocalMethods(method).stream())
            .allMatch(
                method ->
                    method.body() != null
                        && allAre(
                            Objects.requireNonNull(method.body()),
                            node ->
                                node instanceof Node.ReadField read
                                    && read.name().equals(field.name())));
  }
}
