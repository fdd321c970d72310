package dev.sparklint.frontend.jvm.scala;

import dev.sparklint.frontend.jvm.scala.Operand.Term;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.Node;
import dev.sparklint.ir.Nodes;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Lowers calls, seeing through accessors and the static helpers of traits. */
final class CallLowering {
  private final MethodScope scope;
  private final OperandStack stack;
  private final LibraryIdioms idioms;

  CallLowering(MethodScope scope) {
    this.scope = scope;
    this.stack = scope.stack;
    this.idioms = new LibraryIdioms(scope);
  }

  void lower(MethodInsnNode instruction) {
    List<Term> arguments = stack.pop(ScalaNames.parameters(instruction.desc));
    String owner = ScalaNames.type(Type.getObjectType(instruction.owner)).name();
    MethodRef method = ScalaNames.method(owner, instruction.name, instruction.desc);
    int opcode = instruction.getOpcode();
    if (method.isConstructor() && stack.peek(0) instanceof Operand.Unbuilt unbuilt) {
      stack.popOperand();
      boolean kept = stack.peek(0) == unbuilt;
      if (kept) {
        stack.popOperand();
      }
      finish(term(new Invocation(method, null, arguments, TypeRef.of(owner), false)), kept);
      return;
    }
    Term receiver = opcode == Opcodes.INVOKESTATIC ? null : stack.pop();
    FieldInsnNode field = receiver == null ? null : scope.classes.accessedBy(instruction);
    if (field != null) {
      new FieldLowering(scope).use(field, receiver, arguments.isEmpty() ? null : arguments.get(0));
      return;
    }
    TypeRef type = scope.classes.signatures.result(instruction, receiver, arguments);
    boolean virtual = opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE;
    Invocation call = new Invocation(method, receiver, arguments, type, virtual);
    if (isTraitHelper(instruction)) {
      call = call.onFirstArgument(owner, calledName(instruction));
    }
    finish(term(call), !type.equals(TypeRef.VOID));
  }

  /** {@code Trait.m$(self)} is a {@code super} call of {@code m}. */
  private static boolean isTraitHelper(MethodInsnNode call) {
    return call.getOpcode() == Opcodes.INVOKESTATIC
        && call.itf
        && call.name.endsWith("$")
        && !call.name.equals(ScalaNames.TRAIT_INITIALIZER);
  }

  static String calledName(MethodInsnNode call) {
    return isTraitHelper(call) ? call.name.substring(0, call.name.length() - 1) : call.name;
  }

  private void finish(Term result, boolean kept) {
    if (kept) {
      stack.push(result);
    } else {
      stack.emit(result.node());
    }
  }

  private Term term(Invocation written) {
    CompiledClass owner = scope.classes.compiled(written.owner());
    Invocation call = owner == null ? idioms.plain(written) : written;
    Term idiom = owner == null ? idioms.lower(call) : generated(call);
    if (idiom != null) {
      return idiom;
    }
    Place place = placeOf(call, owner);
    Term term = call.at(place);
    return scope.code.isLocked(scope.position)
        ? new Term(new Node.Synchronized(Nodes.nothing(place), term.node(), place), term.type())
        : term;
  }

  private Place placeOf(Invocation call, @Nullable CompiledClass owner) {
    if (call.receiver() != null && call.virtual() && !call.owner().endsWith("$")) {
      return scope.selected(ScalaNames.source(call.name()), call.receiver(), call.operands());
    } else if (!call.method().isConstructor()) {
      boolean applied = call.name().equals("apply") && call.owner().endsWith("$");
      return scope.at(
          applied ? ScalaNames.simpleName(call.owner()) : ScalaNames.source(call.name()),
          call.operands());
    } else if (owner != null && owner.isPartialFunction()) {
      return scope.locator.function(scope.line());
    }
    boolean anonymous = owner != null && owner.isAnonymous();
    return scope.at(anonymous ? "new" : ScalaNames.simpleName(call.owner()), call.operands());
  }

  /** Null unless the call leads to code that scalac wrote and that would only mislead. */
  private @Nullable Term generated(Invocation call) {
    // The body of an App runs in main(), and never where the object is merely initialized.
    boolean delayed =
        call.name().equals("delayedInit")
            && scope.classes.ancestors(scope.type).stream()
                .anyMatch(each -> each.parents().contains("scala.App"));
    return delayed || call.owner().contains("$$typecreator")
        ? Term.unknown(call.type(), scope.here())
        : null;
  }
}
