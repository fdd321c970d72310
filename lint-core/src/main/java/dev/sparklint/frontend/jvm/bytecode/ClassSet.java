package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.ir.FieldShape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Class files of one origin. No answer depends on what was asked before. */
public interface ClassSet {
  @Nullable CompiledClass find(String name);

  /** Those that extend or implement the class directly. */
  List<CompiledClass> children(String parent);

  /** The code in which calls and words are looked for. */
  MemberIndex searched();

  /** At least the code that is written in the class's outermost class. */
  MemberIndex around(CompiledClass type);

  /** At least the code that may use the field. */
  MemberIndex using(FieldShape field);
}
