package dev.sparklint.trace.values;

import dev.sparklint.ir.Body;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds where the project's code uses a word, wherever that is and whoever calls it. */
public final class Words {
  private Words() {}

  /** Whether code has one of the words in a string, a literal of Spark's class or a call. */
  public static boolean areUsed(Program program, String... words) {
    return Stream.of(words)
        .anyMatch(word -> nodesNear(program, word).stream().anyMatch(node -> uses(node, word)));
  }

  /** All nodes of the methods whose text has the word. */
  private static List<Node> nodesNear(Program program, String word) {
    List<Node> nodes = new ArrayList<>();
    for (MethodShape method : program.search(code -> code.maybeMentioning(word))) {
      Body body = method.body();
      if (body != null) {
        Nodes.visitDeep(body.code(), nodes::add);
      }
    }
    return nodes;
  }

  private static boolean uses(Node node, String word) {
    return (node instanceof Node.Constant constant
            && constant.value() instanceof String text
            && text.contains(word))
        || (node instanceof Node.ReadField literal
            && literal.type().argument(0).name().equals("org.apache.spark.serializer." + word))
        || (node instanceof Node.Call call && call.method().name().equals(word));
  }
}
