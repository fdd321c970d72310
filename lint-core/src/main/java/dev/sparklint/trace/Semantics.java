package dev.sparklint.trace;

import dev.sparklint.ir.Node;
import dev.sparklint.source.Place;
import dev.sparklint.trace.values.Cell;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The meaning of what a language decides only at run time. A null result means that control does
 * not get past it.
 */
public interface Semantics {
  @Nullable Value evaluate(Node.Dynamic step, List<Value> operands, Frame frame);

  @Nullable Value read(Node.ReadField node, Value target, Frame frame);

  void write(Node.WriteField node, Value target, Value value, Frame frame);

  /** Where the object keeps a variable or an attribute, if it has one. */
  @Nullable Cell cellOf(Instance target, String name);

  /** Calls a value as a library would. */
  @Nullable Value call(Value function, List<Value> arguments, Frame frame, Place place);

  /** Null where it could count as either. */
  @Nullable Boolean truthOf(Value option, Frame frame);
}
