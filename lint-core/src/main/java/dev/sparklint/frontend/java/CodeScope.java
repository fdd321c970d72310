package dev.sparklint.frontend.java;

import dev.sparklint.ir.Body;
import dev.sparklint.ir.Label;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.jspecify.annotations.Nullable;

/** The variables of one method or lambda, and how it reaches those declared further out. */
final class CodeScope {
  private final ClassContext owner;
  private final @Nullable CodeScope around;
  private final @Nullable Variable self;
  private final String member;
  private final Label exit = new Label();
  private final Deque<Map<String, Variable>> blocks = new ArrayDeque<>();
  private final Set<Variable> declared = new HashSet<>();
  private final Map<Variable, Node.Capture> captures = new LinkedHashMap<>();
  private boolean beforeSuper;

  private CodeScope(
      ClassContext owner, @Nullable CodeScope around, @Nullable Variable self, String member) {
    this.owner = owner;
    this.around = around;
    this.self = self;
    this.member = member;
    blocks.push(new HashMap<>());
    if (self != null && around == null) {
      declared.add(self);
    }
  }

  static CodeScope ofMethod(ClassContext owner, boolean isStatic, Place place) {
    Variable self = isStatic ? null : new Variable(Variable.THIS, TypeRef.of(owner.name()), place);
    return new CodeScope(owner, null, self, place.member());
  }

  CodeScope lambda() {
    return new CodeScope(owner, this, self, member);
  }

  ClassContext owner() {
    return owner;
  }

  String member() {
    return member;
  }

  /** Where {@code return} jumps. */
  Label exit() {
    return exit;
  }

  boolean hasThis() {
    return self != null && !beforeSuper && (around == null || around.hasThis());
  }

  /** Classes made in the arguments of {@code super(...)} get no outer instance. */
  void setBeforeSuper(boolean before) {
    beforeSuper = before;
  }

  List<Node.Capture> captures() {
    return List.copyOf(captures.values());
  }

  <T> T inBlock(Supplier<T> lowering) {
    blocks.push(new HashMap<>());
    T result = lowering.get();
    blocks.pop();
    return result;
  }

  Variable declare(String name, TypeRef type, Place place) {
    Variable variable = new Variable(name, type, place);
    blocks.element().put(name, variable);
    declared.add(variable);
    return variable;
  }

  Variable temporary(TypeRef type, Place place) {
    return declare("", type, place);
  }

  Body body(String display, List<Variable> parameters, List<Node> nodes, Place place) {
    return new Body(
        display, around == null ? self : null, parameters, new Node.Block(exit, nodes, place));
  }

  /** What a simple name means here: a variable, a field, or nothing in sight. */
  @Nullable Node name(char[] name, Place place) {
    String spelled = new String(name);
    CodeScope scope = this;
    ClassContext type = owner;
    while (type != null) {
      for (CodeScope each = scope; each != null; each = each.around) {
        for (Map<String, Variable> block : each.blocks) {
          Variable variable = block.get(spelled);
          if (variable != null) {
            return read(variable, place);
          }
        }
      }
      FieldBinding field = Bindings.field(type.binding(), name);
      if (field != null) {
        Node target = field.isStatic() ? null : instanceOf(type, place);
        return new Node.ReadField(
            target, Bindings.name(field.declaringClass), spelled, Bindings.type(field.type), place);
      }
      scope = type.declaredIn();
      type = type.enclosing();
    }
    return null;
  }

  /** Reads a variable, capturing it in each lambda and local class on the way. */
  Node read(Variable variable, Place place) {
    if (declared.contains(variable)) {
      return new Node.ReadLocal(variable, place);
    }
    if (around != null) {
      if (!captures.containsKey(variable)) {
        captures.put(variable, new Node.Capture(variable, around.read(variable, place), place));
      }
      return new Node.ReadLocal(variable, place);
    }
    owner.captures().putIfAbsent(variable, place);
    return new Node.ReadField(
        self(place), owner.name(), ClassContext.captureField(variable), variable.type(), place);
  }

  Node self(Place place) {
    return self == null ? Nodes.unknown(TypeRef.of(owner.name()), place) : read(self, place);
  }

  /** {@code this}, or the outer instance of the given enclosing class. */
  Node instanceOf(ClassContext wanted, Place place) {
    Node instance = self(place);
    ClassContext type = owner;
    while (type != wanted) {
      ClassContext outer = type.enclosing();
      if (outer == null || !type.hasOuter()) {
        return Nodes.unknown(TypeRef.of(wanted.name()), place);
      }
      instance =
          new Node.ReadField(
              instance, type.name(), ClassContext.OUTER_FIELD, TypeRef.of(outer.name()), place);
      type = outer;
    }
    return instance;
  }

  /** The innermost class around this code that passes the test. */
  @Nullable ClassContext enclosing(Predicate<ClassContext> test) {
    ClassContext type = owner;
    while (type != null && !test.test(type)) {
      type = type.enclosing();
    }
    return type;
  }
}
