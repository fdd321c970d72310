package dev.sparklint.spark.serialization;

import dev.sparklint.ir.Body;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.Program;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.trace.values.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The classes that the project gives a Kryo serializer of their own. */
final class KryoRegistrations {
  private static final String KRYO = "com.esotericsoftware.kryo.Kryo";
  private static final String REGISTRATOR = "org.apache.spark.serializer.KryoRegistrator";

  private final Program program;
  private final Map<String, Boolean> covered = new HashMap<>();
  private @Nullable Set<String> registered;

  KryoRegistrations(Program program) {
    this.program = program;
  }

  boolean mayCover(String type) {
    return covered.computeIfAbsent(
        type,
        key ->
            program.isSubtype(type, KRYO + "Serializable")
                || isAnnotated(type)
                || registered().stream().anyMatch(each -> program.isSubtype(type, each)));
  }

  /** Annotations are not lowered, so this goes by the file. */
  private boolean isAnnotated(String type) {
    ClassShape shape = program.find(type);
    Place place = shape == null ? null : shape.place();
    return place != null && place.file().text().contains("DefaultSerializer(");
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
    if (own.isEmpty() && Words.areUsed(program, "registrator")) {
      // A library's registrator may cover anything.
      return Set.of(TypeRef.OBJECT.name());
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
      into.add(TypeRef.OBJECT.name());
    }
  }
}
