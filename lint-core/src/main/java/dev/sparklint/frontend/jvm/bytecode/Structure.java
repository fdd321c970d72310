package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.ir.Label;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Operator;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns blocks into nested branches, loops and {@code try}s. Throughout, {@code next} is the block
 * that control reaches by running off the end of the nodes, so that a jump to it can be left out.
 */
final class Structure {
  private final Layout layout;
  private final Place place;
  private final Node undecided;
  private final Map<BasicBlock, Label> starts = new HashMap<>();
  private final Map<BasicBlock, Label> openLoops = new HashMap<>();

  private final Set<BasicBlock> openHeads = new HashSet<>();
  private final boolean asJava;

  private Structure(Layout layout, Node undecided, boolean asJava) {
    this.asJava = asJava;
    this.layout = layout;
    this.undecided = undecided;
    this.place = undecided.place();
  }

  /** {@code undecided} is a condition that marks code which only some paths reach. */
  static List<Node> of(List<BasicBlock> blocks, Node undecided, boolean asJava) {
    List<BasicBlock> joined = Conditions.join(blocks);
    return new Structure(new Layout(joined, asJava), undecided, asJava).tree(joined.get(0), null);
  }

  private List<Node> tree(BasicBlock block, @Nullable BasicBlock next) {
    Layout.Loop loop = layout.loopAt(block);
    return loop == null
        ? followed(layout.followersOf(block), next, then -> own(block, then))
        : followed(loop.after(), next, then -> loop(block, loop, then));
  }

  private List<Node> followed(
      List<BasicBlock> followers,
      @Nullable BasicBlock next,
      Function<@Nullable BasicBlock, List<Node>> first) {
    List<Node> nodes = first.apply(followers.isEmpty() ? next : followers.get(0));
    for (int i = 0; i < followers.size(); i++) {
      BasicBlock follower = followers.get(i);
      Label label = starts.get(follower);
      if (label != null) {
        nodes = new ArrayList<>(List.of(new Node.Block(label, nodes, place)));
      }
      List<Node> code = tree(follower, i + 1 < followers.size() ? followers.get(i + 1) : next);
      if (layout.isOptional(follower)) {
        nodes.add(new Node.Branch(undecided, sequence(code), fail(), place));
      } else {
        nodes.addAll(code);
      }
    }
    return nodes;
  }

  private List<Node> own(BasicBlock block, @Nullable BasicBlock next) {
    if (!openHeads.containsAll(block.coveredBy)) {
      throw new IllegalArgumentException("a try has more than one entry");
    }
    List<Node> nodes = new ArrayList<>(block.statements);
    if (block.isHead()) {
      nodes.add(attempt(block, next));
    } else if (asJava && block.tests.size() == 1) {
      nodes.addAll(ifStatement(block, next));
    } else if (!block.exits.isEmpty()) {
      nodes.addAll(choose(block, 0, next));
    }
    return nodes;
  }

  private Node attempt(BasicBlock head, @Nullable BasicBlock next) {
    openHeads.add(head);
    Node body = sequence(take(head.exits.get(0), next));
    openHeads.remove(head);
    if (head.caught.isEmpty()) {
      return locked(body);
    }
    List<Node.Handler> handlers = new ArrayList<>();
    for (int i = 0; i < head.caught.size(); i++) {
      handlers.add(
          new Node.Handler(
              head.exceptions.get(i),
              sequence(take(head.exits.get(i + 1), next)),
              head.cleansUp.get(i)));
    }
    return new Node.Try(body, handlers, null, place);
  }

  static Node locked(Node body) {
    return new Node.Synchronized(Nodes.nothing(body.place()), body, body.place());
  }

  /** Asks what the source asks, and puts the rest after an arm that leaves. */
  private List<Node> ifStatement(BasicBlock block, @Nullable BasicBlock next) {
    int first = block.exits.get(0).fallsThrough ? 0 : 1;
    BasicBlock.Edge other = block.exits.get(1 - first);
    if (!layout.completes(other.target) && layout.completes(block.exits.get(first).target)) {
      return choose(block, 0, next);
    }
    Node test = Conditions.asWritten(block, first);
    List<Node> then = take(block.exits.get(first), next);
    List<Node> rest = take(other, next);
    if (truthSetBy(then, true) instanceof Node.WriteLocal yes
        && truthSetBy(rest, false) instanceof Node.WriteLocal no
        && yes.variable() == no.variable()) {
      return new ArrayList<>(List.of(new Node.WriteLocal(yes.variable(), test, test.place())));
    }
    boolean leaves = !then.isEmpty() && then.get(then.size() - 1) instanceof Node.Jump;
    List<Node> nodes = new ArrayList<>();
    nodes.add(
        new Node.Branch(test, sequence(then), sequence(leaves ? List.of() : rest), test.place()));
    nodes.addAll(leaves ? rest : List.of());
    return nodes;
  }

  /** The arm's only node, if that sets a variable to this truth. */
  private static @Nullable Node truthSetBy(List<Node> arm, boolean truth) {
    return arm.size() == 1
            && arm.get(0) instanceof Node.WriteLocal write
            && write.value() instanceof Node.Constant constant
            && Objects.equals(constant.value(), truth)
        ? write
        : null;
  }

  /** What follows a check that throws is not conditional, so it goes after the branch. */
  private List<Node> choose(BasicBlock block, int index, @Nullable BasicBlock next) {
    BasicBlock.Edge taken = block.exits.get(index);
    if (index == block.tests.size()) {
      return take(taken, next);
    }
    Node test = block.tests.get(index);
    BasicBlock.Edge other = block.exits.get(index + 1);
    List<Node> nodes = new ArrayList<>();
    if (!layout.completes(taken.target)) {
      nodes.add(branch(test, take(taken, null), List.of()));
      nodes.addAll(choose(block, index + 1, next));
    } else if (index + 1 == block.tests.size() && !layout.completes(other.target)) {
      nodes.add(branch(Conditions.not(test), take(other, null), List.of()));
      nodes.addAll(take(taken, next));
    } else {
      nodes.add(branch(test, take(taken, next), choose(block, index + 1, next)));
    }
    return nodes;
  }

  private Node branch(Node test, List<Node> whenTrue, List<Node> whenFalse) {
    return test instanceof Node.Operation not && not.operator() == Operator.NOT
        ? branch(not.operands().get(0), whenFalse, whenTrue)
        : new Node.Branch(test, sequence(whenTrue), sequence(whenFalse), test.place());
  }

  private List<Node> loop(BasicBlock head, Layout.Loop loop, @Nullable BasicBlock next) {
    Label again = new Label();
    openLoops.put(head, again);
    BasicBlock.Edge exit = loop.exit();
    int side = head.tests.size() == 1 && exit != null ? head.exits.indexOf(exit) : -1;
    Node condition =
        side < 0
            ? new Node.Constant(true, place)
            : Conditions.after(head.statements, Conditions.taking(head, 1 - side));
    List<Node> body =
        followed(
            layout.followersOf(head),
            head,
            then -> side < 0 ? own(head, then) : take(head.exits.get(1 - side), then));
    openLoops.remove(head);
    List<Node> nodes = new ArrayList<>();
    nodes.add(new Node.Loop(condition, new Node.Block(again, body, place), place));
    nodes.addAll(exit == null ? List.of(fail()) : take(exit, next));
    return nodes;
  }

  private List<Node> take(BasicBlock.Edge edge, @Nullable BasicBlock next) {
    List<Node> nodes = new ArrayList<>();
    edge.moves.forEach(move -> nodes.add(move.get()));
    BasicBlock target = edge.target;
    Label again = openLoops.get(target);
    if (again == null && !layout.isFollower(target)) {
      nodes.addAll(tree(target, next));
    } else if (target != next) {
      Label label = again != null ? again : starts.computeIfAbsent(target, key -> new Label());
      nodes.add(new Node.Jump(label, null, place));
    }
    return nodes;
  }

  private Node sequence(List<Node> nodes) {
    return Nodes.sequence(nodes, place);
  }

  private Node fail() {
    return new Node.Jump(null, null, place);
  }
}
