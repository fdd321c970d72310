package dev.sparklint.trace.python;

import dev.sparklint.catalog.Member;
import dev.sparklint.catalog.Stubs;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.Operator;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import dev.sparklint.trace.Frame;
import dev.sparklint.trace.values.Either;
import dev.sparklint.trace.values.Items;
import dev.sparklint.trace.values.Literal;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns one call of a stub's member into the call that the catalog's other entries describe. */
final class Signatures {
  private static final Member ANY_CONSTRUCTOR =
      new Member(
          List.of(),
          null,
          List.of(
              new Member.Parameter("args", 1, false, ""),
              new Member.Parameter("kwargs", 2, false, "")),
          null);

  private final Python python;
  private final Stubs.Known owner;
  private final Frame frame;
  private final Place place;
  private final List<Value> passed = new ArrayList<>();
  private final List<String> types = new ArrayList<>();
  private @Nullable Value receiver;

  Signatures(Python python, Stubs.Known owner, Frame frame, Place place) {
    this.python = python;
    this.owner = owner;
    this.frame = frame;
    this.place = place;
  }

  boolean isProperty(Member member) {
    return member.parameters() == null && member.result() != null;
  }

  @Nullable Value call(@Nullable Value self, String name, Arguments arguments) {
    boolean constructs = name.equals(Member.CONSTRUCTOR);
    List<Member> members =
        constructs && !owner.has(name) ? List.of(ANY_CONSTRUCTOR) : owner.members(name);
    Member member =
        members.stream().filter(each -> fits(each, arguments)).findFirst().orElse(members.get(0));
    String target = Objects.requireNonNullElse(member.target(), name);
    if (member.isAdapted()) {
      return python.builtins.call(target.substring(1), self, arguments, frame, place);
    } else if (member.isAlias()) {
      int dot = target.indexOf('.');
      Value step = dot < 0 ? null : call(self, target.substring(0, dot), Arguments.NONE);
      return step == null
          ? call(target.equals(Member.CONSTRUCTOR) ? null : self, target, arguments)
          : python.library.method(step, target.substring(dot + 1), arguments, frame, place);
    }
    receiver = self;
    pass(Objects.requireNonNullElse(member.parameters(), List.of()), arguments);
    String spelling =
        constructs
            ? owner.stub().display()
            : (owner.stub().type().equals(Imports.BUILTINS) ? "" : owner.stub().display() + ".")
                + spellingOf(name, target);
    MethodRef method =
        new MethodRef(
            owner.stub().type(),
            constructs ? MethodRef.CONSTRUCTOR : target,
            types,
            spelling + (isProperty(member) ? "" : "()"));
    return python.steps.callLibrary(
        method,
        receiver,
        passed,
        constructs ? owner.type() : python.stubs.typeOf(member.result(), owner),
        frame,
        place);
  }

  /** Nobody writes a name that starts with two underscores. */
  private static String spellingOf(String name, String target) {
    return name.startsWith("__") ? target.replace("ToWrite", "") : name;
  }

  private static boolean fits(Member member, Arguments arguments) {
    List<Member.Parameter> parameters = Objects.requireNonNullElse(member.parameters(), List.of());
    return IntStream.range(0, parameters.size())
        .allMatch(
            i ->
                !isNeeded(parameters.get(i)) || arguments.get(i, parameters.get(i).name()) != null);
  }

  private static boolean isNeeded(Member.Parameter parameter) {
    return parameter.stars() == 0
        && !parameter.optional()
        && !parameter.kind().equals("step")
        && !parameter.kind().equals("skip");
  }

  private void pass(List<Member.Parameter> parameters, Arguments arguments) {
    Map<String, Value> keywords = new LinkedHashMap<>(arguments.keywords());
    Iterator<Value> positional = arguments.positional().iterator();
    Value rest = arguments.rest();
    boolean gap = false;
    for (Member.Parameter parameter : parameters) {
      if (parameter.stars() == 2) {
        passKeywords(parameter, keywords, arguments.moreKeywords());
      } else if (parameter.stars() == 1) {
        List<Value> others = new ArrayList<>();
        positional.forEachRemaining(others::add);
        Optional.ofNullable(rest).ifPresent(others::add);
        passOthers(parameter, others);
      } else {
        Value value = positional.hasNext() ? positional.next() : keywords.remove(parameter.name());
        if (value == null && (isNeeded(parameter) || (parameter.optional() && rest != null))) {
          value = frame.untracked(TypeRef.UNKNOWN, place);
        }
        boolean absent = value == null || (value.isNull() && !isNeeded(parameter));
        gap |= absent && parameter.optional();
        if (value != null && !absent && parameter.kind().equals("step")) {
          step(owner.has(parameter.name()) ? parameter.name() : "__" + parameter.name(), value);
        } else if (value != null && !gap && !parameter.kind().equals("skip")) {
          add(value, parameter.kind());
        }
      }
    }
  }

  private void passOthers(Member.Parameter parameter, List<Value> others) {
    if (parameter.kind().equals("array")
        || (others.isEmpty() && passed.isEmpty() && !parameter.name().equals("args"))) {
      List<Value> items =
          others.size() == 1 && !(others.get(0) instanceof Literal)
              ? Items.inOrder(others.get(0))
              : others;
      add(
          items == null
              ? others.get(0)
              : python.steps.operate(
                  Operator.ARRAY, items, TypeRef.arrayOf(TypeRef.UNKNOWN), frame, place),
          "");
    } else {
      // A list may stand for its items.
      others.forEach(
          value ->
              Objects.requireNonNullElse(
                      parameter.kind().isEmpty() ? null : Items.inOrder(value), List.of(value))
                  .forEach(item -> add(item, parameter.kind())));
    }
  }

  private void passKeywords(
      Member.Parameter parameter, Map<String, Value> keywords, @Nullable Value unknown) {
    if (parameter.kind().equals("step")) {
      keywords.forEach((name, value) -> step("option", Literal.of(name), value));
      Optional.ofNullable(unknown).ifPresent(more -> step("__options", more));
    } else {
      Stream.concat(keywords.values().stream(), Stream.ofNullable(unknown))
          .forEach(value -> add(value, parameter.kind()));
    }
  }

  private void step(String method, Value... arguments) {
    Value next =
        owner.has(method)
            ? new Signatures(python, owner, frame, place)
                .call(receiver, method, Arguments.of(arguments))
            : null;
    receiver = next == null ? receiver : next;
  }

  private void add(Value value, String kind) {
    types.add(python.stubs.parameterType(kind, owner));
    passed.add(
        switch (kind) {
          case "col" ->
              Either.map(
                  value,
                  option ->
                      option.text() != null
                              || option.any(each -> each.type().equals(TypeRef.STRING))
                          ? python.builtins.columnNamed(option, frame, place)
                          : option);
          case "str" -> python.isUnknown(value) ? python.tracer.as(value, TypeRef.STRING) : value;
          case "int" -> python.isUnknown(value) ? python.tracer.as(value, TypeRef.LONG) : value;
          default -> value;
        });
  }
}
