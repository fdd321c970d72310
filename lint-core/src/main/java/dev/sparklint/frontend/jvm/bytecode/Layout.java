package dev.sparklint.frontend.jvm.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides where each block goes in structured code. A block with one way in sits inside the branch
 * that leads to it; any other follows the nearest block that all ways to it pass.
 */
final class Layout {
  /** A loop, and the edge by which it ends when nothing breaks out of it. */
  record Loop(Set<BasicBlock> members, BasicBlock.@Nullable Edge exit, List<BasicBlock> after) {}

  private final Map<BasicBlock, List<BasicBlock>> sources = new HashMap<>();
  private final Map<BasicBlock, BasicBlock> dominators = new HashMap<>();
  private final Map<BasicBlock, Loop> loops = new LinkedHashMap<>();
  private final Map<BasicBlock, List<BasicBlock>> followers = new HashMap<>();
  private final Set<BasicBlock> following = new HashSet<>();
  private final Set<BasicBlock> completing = new HashSet<>();

  private final boolean endsTries;

  /** {@code endsTries}: the code after a {@code try} is known by its position, and follows it. */
  Layout(List<BasicBlock> blocks, boolean endsTries) {
    this.endsTries = endsTries;
    for (BasicBlock block : blocks) {
      for (BasicBlock.Edge edge : block.exits) {
        sources.computeIfAbsent(edge.target, key -> new ArrayList<>()).add(block);
        if (edge.target.order > block.order) {
          dominators.merge(edge.target, block, this::commonDominator);
        }
      }
    }
    for (int i = blocks.size() - 1; i >= 0; i--) {
      BasicBlock block = blocks.get(i);
      if (block.returns
          || block.exits.stream()
              .anyMatch(edge -> edge.target.order <= block.order || completes(edge.target))) {
        completing.add(block);
      }
    }
    blocks.forEach(this::findLoop);
    blocks.forEach(this::place);
  }

  private BasicBlock commonDominator(BasicBlock first, BasicBlock second) {
    BasicBlock one = first;
    BasicBlock other = second;
    while (one != other) {
      if (one.order > other.order) {
        one = dominator(one);
      } else {
        other = dominator(other);
      }
    }
    return one;
  }

  private BasicBlock dominator(BasicBlock block) {
    return Objects.requireNonNull(dominators.get(block));
  }

  private List<BasicBlock> sourcesOf(BasicBlock block) {
    return sources.getOrDefault(block, List.of());
  }

  private void findLoop(BasicBlock head) {
    Deque<BasicBlock> open = new ArrayDeque<>();
    sourcesOf(head).stream().filter(source -> source.order >= head.order).forEach(open::add);
    if (open.isEmpty()) {
      return;
    }
    Set<BasicBlock> members = new HashSet<>(Set.of(head));
    while (!open.isEmpty()) {
      BasicBlock member = open.poll();
      if (member.order < head.order) {
        throw new IllegalArgumentException("a loop has two entries");
      } else if (members.add(member)) {
        open.addAll(sourcesOf(member));
      }
    }
    BasicBlock.Edge exit =
        members.stream()
            .sorted(Comparator.comparingInt(member -> member.order))
            .filter(member -> !member.isHead())
            .flatMap(member -> member.exits.stream())
            .filter(edge -> mayFollow(members, edge.target) && completes(edge.target))
            .findFirst()
            .orElse(null);
    loops.put(head, new Loop(members, exit, new ArrayList<>()));
    if (exit != null && exit.target.order > head.order) {
      following.add(exit.target);
    }
  }

  /** Code that a {@code try} in the loop covers has to stay inside it. */
  private boolean mayFollow(Set<BasicBlock> loop, BasicBlock block) {
    return !loop.contains(block)
        && (!endsTries || loop.stream().noneMatch(member -> member.spans(block)));
  }

  /** The outermost {@code try} or {@code synchronized} that ends on the way to the block. */
  private @Nullable BasicBlock endedBefore(BasicBlock block) {
    BasicBlock above = dominators.get(block);
    BasicBlock ended = null;
    for (BasicBlock head = above;
        endsTries && above != null && head != null;
        head = dominators.get(head)) {
      if (head != above && head.spans(above) && !head.spans(block)) {
        ended = head;
      }
    }
    return ended;
  }

  private void place(BasicBlock block) {
    BasicBlock ended = endedBefore(block);
    // A plain throw is repeated wherever it is needed.
    boolean shared =
        sourcesOf(block).stream().filter(source -> source.order < block.order).count() > 1
            && (block.returns || !block.exits.isEmpty());
    if (shared || ended != null || following.contains(block)) {
      following.add(block);
      BasicBlock above = ended != null ? ended : dominator(block);
      loops.values().stream()
          .filter(loop -> loop.members().contains(above) && mayFollow(loop.members(), block))
          .findFirst()
          .map(Loop::after)
          .orElseGet(() -> followers.computeIfAbsent(above, key -> new ArrayList<>()))
          .add(block);
    }
  }

  @Nullable Loop loopAt(BasicBlock head) {
    return loops.get(head);
  }

  List<BasicBlock> followersOf(BasicBlock block) {
    return followers.getOrDefault(block, List.of());
  }

  boolean isFollower(BasicBlock block) {
    return following.contains(block);
  }

  /** False if every path from here throws. */
  boolean completes(BasicBlock block) {
    return completing.contains(block);
  }

  /** Whether a path may pass a follower by, as it does the default case of a match. */
  boolean isOptional(BasicBlock follower) {
    Set<BasicBlock> seen = new HashSet<>();
    Deque<BasicBlock> open = new ArrayDeque<>(List.of(dominator(follower)));
    while (!open.isEmpty()) {
      BasicBlock block = open.poll();
      if (block != follower && completes(block) && seen.add(block)) {
        if (block.returns || block.order > follower.order) {
          return true;
        }
        // A handler is no ordinary way past the code after its try.
        block.exits.stream()
            .limit(block.exits.size() - block.caught.size())
            .filter(edge -> edge.target.order > block.order)
            .forEach(edge -> open.add(edge.target));
      }
    }
    return false;
  }
}
