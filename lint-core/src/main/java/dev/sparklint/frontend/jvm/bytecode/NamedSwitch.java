package dev.sparklint.frontend.jvm.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;

/** A switch on strings or enum constants, which {@code cases} has for each of its keys. */
final class NamedSwitch extends LookupSwitchInsnNode {
  /** Null for strings. */
  final @Nullable String enumType;

  final List<String> cases = new ArrayList<>();

  NamedSwitch(AbstractInsnNode numbered, Map<Integer, String> names, @Nullable String enumType) {
    super(null, null, null);
    this.enumType = enumType;
    List<LabelNode> targets = Instructions.targets(numbered);
    List<Integer> numbers = Instructions.keys(numbered);
    dflt = targets.get(numbers.size());
    for (int i = 0; i < numbers.size(); i++) {
      if (targets.get(i) != dflt) {
        labels.add(targets.get(i));
        cases.add(Objects.requireNonNull(names.get(numbers.get(i)), "a case has no name"));
      }
    }
  }
}
