package dev.sparklint.frontend.jvm.bytecode;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Cuts a method into blocks. A compiler copies a {@code finally} to each exit, and into a handler.
 */
final class FlowGraph {
  private static final String THROWABLE = "java/lang/Throwable";

  private record Range(int start, int end) {}

  private final Instructions code;
  private final TreeMap<Integer, BasicBlock> blocks = new TreeMap<>();

  /** Outermost first, among those that start together. */
  private final Map<Range, BasicBlock> tries =
      new TreeMap<>(Comparator.comparingInt(Range::start).thenComparingInt(range -> -range.end()));

  private FlowGraph(Instructions code) {
    this.code = code;
  }

  /** The reachable blocks, in order. */
  static List<BasicBlock> of(Instructions code) {
    FlowGraph graph = new FlowGraph(code);
    graph.cut();
    graph.linkTries();
    graph.blocks.values().forEach(graph::link);
    // A loop may start at the first instruction, so the entry is a block of its own.
    BasicBlock entry = new BasicBlock(0, 0);
    entry.exits.add(graph.edge(new Range(-1, -1), 0));
    return ordered(entry);
  }

  private void cut() {
    TreeSet<Integer> starts = new TreeSet<>(List.of(0, code.size()));
    for (int i = 0; i < code.size(); i++) {
      List<LabelNode> targets = Instructions.targets(code.get(i));
      targets.forEach(label -> starts.add(code.position(label)));
      if (!targets.isEmpty() || Instructions.leavesMethod(code.get(i))) {
        starts.add(i + 1);
      }
    }
    for (TryCatchBlockNode handler : code.handlers()) {
      starts.add(code.position(handler.start));
      starts.add(code.position(handler.handler));
      int end = code.position(handler.end);
      // A return stays with the value that it returns.
      if (!code.isScala && end < code.size() && !Instructions.leavesMethod(code.get(end))) {
        starts.add(end);
      }
    }
    for (int start : starts.headSet(code.size())) {
      blocks.put(start, new BasicBlock(start, Objects.requireNonNull(starts.higher(start))));
    }
  }

  private void linkTries() {
    Map<LabelNode, List<TryCatchBlockNode>> byHandler = new LinkedHashMap<>();
    for (TryCatchBlockNode each : code.handlers()) {
      // javac lets a handler cover its own first instructions.
      if (code.isScala
          ? !code.releasesLock(each)
          : code.position(each.start) < code.position(each.handler)) {
        byHandler.computeIfAbsent(each.handler, key -> new ArrayList<>()).add(each);
      }
    }
    Map<Range, List<List<TryCatchBlockNode>>> byRange = new LinkedHashMap<>();
    byHandler
        .values()
        .forEach(
            parts -> byRange.computeIfAbsent(spanOf(parts), key -> new ArrayList<>()).add(parts));
    byRange
        .keySet()
        .forEach(range -> tries.put(range, new BasicBlock(range.start(), range.start())));
    byRange.forEach(
        (range, handlers) -> {
          BasicBlock head = Objects.requireNonNull(tries.get(range));
          head.coversTo = range.end();
          head.exits.add(edge(range, range.start()));
          handlers.forEach(parts -> addHandler(head, range, parts));
        });
  }

  /** javac leaves a gap in the range for each {@code return} and each copy of a {@code finally}. */
  private Range spanOf(List<TryCatchBlockNode> parts) {
    TryCatchBlockNode first = parts.get(0);
    int last = parts.stream().mapToInt(each -> code.position(each.end)).max().orElseThrow();
    int end =
        code.isScala ? code.position(first.end) : Math.min(last, code.position(first.handler));
    return new Range(code.position(first.start), end);
  }

  private void addHandler(BasicBlock head, Range range, List<TryCatchBlockNode> parts) {
    TryCatchBlockNode first = parts.get(0);
    for (TryCatchBlockNode part : code.isScala ? List.<TryCatchBlockNode>of() : parts) {
      blocks
          .subMap(code.position(part.start), Math.min(range.end(), code.position(part.end)))
          .values()
          .forEach(block -> block.coveredBy.add(head));
    }
    if (!code.releasesLock(first)) {
      boolean oneType =
          first.type != null && parts.stream().allMatch(each -> first.type.equals(each.type));
      head.caught.add(oneType ? first.type : THROWABLE);
      head.cleansUp.add(first.type == null || closesResource(first));
      head.exits.add(edge(range, code.position(first.handler)));
    }
  }

  /**
   * The handler of a try-with-resources notes the exception, or adds that of {@code close} to it.
   */
  private boolean closesResource(TryCatchBlockNode handler) {
    if (code.isScala || !THROWABLE.equals(handler.type)) {
      return false;
    }
    for (int i = code.position(handler.handler); i < code.size(); i++) {
      if (code.get(i) instanceof MethodInsnNode call
          && !call.name.matches("close|addSuppressed|\\$closeResource")) {
        return false;
      } else if (Instructions.leavesMethod(code.get(i))) {
        return code.get(i).getOpcode() == Opcodes.ATHROW;
      }
    }
    return false;
  }

  private void link(BasicBlock block) {
    AbstractInsnNode last = code.get(block.end - 1);
    Range from = new Range(block.end - 1, block.end);
    List<LabelNode> targets = Instructions.targets(last);
    targets.forEach(label -> block.exits.add(edge(from, code.position(label))));
    if (Instructions.goesOn(last) && block.end < code.size()) {
      BasicBlock.Edge onward = edge(from, block.end);
      onward.fallsThrough = true;
      block.exits.add(onward);
    }
    block.returns = Instructions.leavesMethod(last) && last.getOpcode() != Opcodes.ATHROW;
  }

  /** Leads through any {@code goto}, and into the outermost {@code try} that is not yet open. */
  private BasicBlock.Edge edge(Range from, int to) {
    Set<Integer> passed = new HashSet<>();
    int position = to;
    while (true) {
      for (Map.Entry<Range, BasicBlock> each : tries.entrySet()) {
        Range range = each.getKey();
        if (range.start() == position && (from.start() < position || from.end() > range.end())) {
          return new BasicBlock.Edge(each.getValue());
        }
      }
      if (code.get(position).getOpcode() != Opcodes.GOTO || !passed.add(position)) {
        return new BasicBlock.Edge(Objects.requireNonNull(blocks.get(position)));
      }
      position = code.position(((JumpInsnNode) code.get(position)).label);
    }
  }

  /** Numbers the blocks in reverse postorder. */
  static List<BasicBlock> ordered(BasicBlock entry) {
    List<BasicBlock> order = new ArrayList<>();
    visit(entry, new HashSet<>(), order);
    Collections.reverse(order);
    for (int i = 0; i < order.size(); i++) {
      order.get(i).order = i;
    }
    return order;
  }

  private static void visit(BasicBlock block, Set<BasicBlock> seen, List<BasicBlock> order) {
    if (seen.add(block)) {
      block.exits.stream()
          .map(edge -> edge.target)
          .sorted(Comparator.comparingInt(target -> -target.start))
          .forEachOrdered(target -> visit(target, seen, order));
      order.add(block);
    }
  }
}
