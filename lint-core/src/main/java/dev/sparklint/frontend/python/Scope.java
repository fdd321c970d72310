package dev.sparklint.frontend.python;

import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Node.Dynamic.Action;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.ir.Variable;
import dev.sparklint.source.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the names of one block live. A variable that an inner function uses lives in a box. */
final class Scope {
  private static final String MODULE_VARIABLE = "<globals>";

  enum Type {
    MODULE,
    FUNCTION,
    CLASS,
    COMPREHENSION
  }

  /** A local variable; with a {@code holder}, the field of the object in that variable. */
  private record Slot(Variable variable, @Nullable String holder) {}

  final Unit unit;
  final Type type;
  final Names names;

  /** Its dotted name within the module. */
  final String path;

  /** The function or module whose code this is a part of. */
  final Scope routine;

  final Variable globals;
  final List<Node.Capture> captures = new ArrayList<>();
  final Map<String, Place> globalsUsed = new LinkedHashMap<>();

  /**
   * The class that a class's body fills, or the results that a generator or comprehension gathers.
   */
  final Variable made;

  private final @Nullable Scope parent;
  private final String member;
  private final Map<String, Slot> slots = new LinkedHashMap<>();

  private Scope(Unit unit, Type type, @Nullable Scope parent, String name, Names names) {
    this.unit = unit;
    this.type = type;
    this.parent = parent;
    this.names = names;
    this.path =
        parent == null
            ? ""
            : name.isEmpty()
                ? parent.path
                : parent.path.isEmpty() ? name : parent.path + "." + name;
    this.routine = parent == null || type == Type.FUNCTION ? this : parent.routine;
    this.member =
        parent == null
            ? unit.module.name() + "#<module>"
            : !parent.isExported() || name.isEmpty()
                ? parent.member
                : type == Type.CLASS
                    ? unit.module.name() + "." + path + "#<class>"
                    : parent.member.replaceFirst("#.*", "#")
                        + (name.equals("__init__") ? MethodRef.CONSTRUCTOR : name);
    Place start = new Place(unit.file, 0, 0, member);
    this.globals =
        routine == this || parent == null ? variable(MODULE_VARIABLE, start) : parent.globals;
    this.made = variable("<made>", start);
    if (routine == this) {
      captures.add(
          new Node.Capture(
              globals,
              parent == null ? Nodes.nothing(start) : new Node.ReadLocal(parent.globals, start),
              start));
    }
    if (type == Type.FUNCTION || type == Type.COMPREHENSION) {
      names.bound.stream()
          .filter(each -> !names.global.contains(each) && !names.nonlocal.contains(each))
          .forEach(
              each ->
                  slots.put(
                      each,
                      new Slot(
                          variable(each, start),
                          names.usedInside.contains(each) ? Node.BOX : null)));
    }
    unit.reassigned.addAll(names.global);
    unit.reassigned.addAll(names.nonlocal);
  }

  static Scope of(Unit unit, List<Tree> code) {
    return new Scope(unit, Type.MODULE, null, "", new Names(code));
  }

  Scope inner(Type kind, String name, Names own) {
    return new Scope(unit, kind, this, name, own);
  }

  static Variable variable(String name, Place place) {
    return new Variable(name, TypeRef.UNKNOWN, place);
  }

  Place place(Tree tree) {
    return place(tree.start(), tree.end());
  }

  Place place(int start, int end) {
    return new Place(unit.file, start, end, member);
  }

  /** Whether what it defines can be imported. */
  boolean isExported() {
    return parent == null || (type == Type.CLASS && parent.isExported());
  }

  /** The innermost method around this code. */
  @Nullable Scope method() {
    return parent == null
        ? null
        : type == Type.FUNCTION && parent.type == Type.CLASS ? this : parent.method();
  }

  /** For a method, its class's dotted name. */
  @Nullable String owner() {
    return parent != null && parent.type == Type.CLASS ? parent.path : null;
  }

  /** Makes the boxes, and so comes before its code. */
  List<Node> opening(Place place) {
    List<Node> nodes = new ArrayList<>();
    slots.forEach(
        (name, slot) -> {
          if (slot.holder() != null
              && names.bound.contains(name)
              && !names.nonlocal.contains(name)) {
            nodes.add(
                new Node.WriteLocal(
                    slot.variable(), Node.Dynamic.of(Action.BOX, name, place), place));
          }
        });
    return nodes;
  }

  /** The variable of a parameter, unless it has to be copied to a box. */
  @Nullable Variable plain(String name) {
    Slot slot = slots.get(name);
    return slot == null || slot.holder() != null ? null : slot.variable();
  }

  Node read(String name, Place place) {
    Slot slot = find(name, place, false);
    Node own = new Node.ReadLocal(slot.variable(), place);
    return slot.holder() == null
        ? own
        : new Node.ReadField(own, slot.holder(), name, TypeRef.UNKNOWN, place);
  }

  Node write(String name, Node value, Place place) {
    if (type == Type.CLASS && !names.global.contains(name)) {
      // Until now the name meant whatever it means outside.
      slots.put(name, new Slot(made, Node.ATTRIBUTE));
    }
    Slot slot = find(name, place, false);
    return slot.holder() == null
        ? new Node.WriteLocal(slot.variable(), value, place)
        : new Node.WriteField(
            new Node.ReadLocal(slot.variable(), place), slot.holder(), name, value, place);
  }

  private Slot find(String name, Place use, boolean fromInside) {
    Slot own = fromInside && type == Type.CLASS ? null : slots.get(name);
    if (own != null) {
      return own;
    }
    Slot outer =
        parent == null || names.global.contains(name) ? null : parent.find(name, use, true);
    if (outer == null || Node.GLOBAL.equals(outer.holder())) {
      routine.globalsUsed.putIfAbsent(name, use);
      return new Slot(globals, Node.GLOBAL);
    } else if (type != Type.FUNCTION) {
      return outer;
    }
    Slot captured = new Slot(variable(name, use), outer.holder());
    captures.add(
        new Node.Capture(captured.variable(), new Node.ReadLocal(outer.variable(), use), use));
    slots.put(name, captured);
    return captured;
  }
}
