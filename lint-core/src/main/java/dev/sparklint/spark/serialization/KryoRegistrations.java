package dev.sparklint.spark.serialization;

import dev.sparklint.ir.Body;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The classes that the project gives a Kryo serializer of their own. */
final class KryoRegistrations {
  private static final String KRYO = "com.esotericsoftware.kryo.Kryo";
  private static final String REGISTRATOR = "org.apache.spark.serializer.KryoRegistrator";

  private static final String DEFAULT_SERIALIZER = "com.esotericsoftware.kryo.DefaultSerializer";
  private static final String ANYTHING = "*";

  private final Program program;
  private final BooleanSupplier namesRegistrator;
  private final Set<FieldShape> readByKryo = new HashSet<>();
  private @Nullable Set<String> registered;

  KryoRegistrations(Program program, BooleanSupplier namesRegistrator) {
    this.program = program;
    this.namesRegistrator = namesRegistrator;
  }

  /** The fields of the classes that Kryo has read for this job's tasks. */
  Set<FieldShape> readByKryo() {
    return readByKryo;
  }

  /** A registrator that may cover anything counts only for a job that names one. */
  boolean mayCover(String type) {
    ClassShape shape = program.find(type);
    return program.isSubtype(type, KRYO + "Serializable")
        || (shape != null && shape.annotations().contains(DEFAULT_SERIALIZER))
        || registered().stream()
            .anyMatch(
                each ->
                    each.equals(ANYTHING)
                        ? namesRegistrator.getAsBoolean()
                        : program.isSubtype(type, each));
  }

  private Set<String> registered() {
    if (registered == null) {
      registered = findRegistered();
    }
    return registered;
  }

  private Set<String> findRegistered() {
    ClassShape base = program.find(REGISTRATOR);
    List<ClassShape> own = base == null ? List.of() : program.subtypes(base);
    if (own.isEmpty()) {
      // A library's registrator may cover anything.
      return Set.of(ANYTHING);
    }
    Set<String> found = new HashSet<>();
    for (ClassShape registrator : own) {
      MethodShape method = registrator.method("registerClasses", 1);
      Body body = method == null ? null : method.body();
      if (body != null) {
        Nodes.visitDeep(body.code(), node -> note(node, found));
      }
    }
    return found;
  }

  private static void note(Node node, Set<String> into) {
    if (!(node instanceof Node.Call call)) {
      return;
    }
    List<String> parameters = call.method().parameters();
    boolean givesSerializer =
        call.method().owner().equals(KRYO)
            && (call.method().name().endsWith("DefaultSerializer")
                || parameters.contains("com.esotericsoftware.kryo.Serializer"));
    if (givesSerializer
        && parameters.size() > 1
        && call.arguments().get(0) instanceof Node.ReadField literal
        && literal.name().equals("class")) {
      into.add(literal.type().argument(0).name());
    } else if (givesSerializer || parameters.contains(KRYO)) {
      // The class is computed, or a helper registers it.
      into.add(ANYTHING);
    }
  }
}
