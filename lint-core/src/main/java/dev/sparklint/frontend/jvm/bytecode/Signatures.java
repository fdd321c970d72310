package dev.sparklint.frontend.jvm.bytecode;

import dev.sparklint.frontend.jvm.bytecode.Operand.Term;
import dev.sparklint.ir.ClassPath;
import dev.sparklint.ir.TypeRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.signature.SignatureReader;
import org.objectweb.asm.signature.SignatureVisitor;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Generic types. A class file has them only on fields and methods, so those of expressions are
 * worked out from the receiver and from the {@code ClassTag}s that Spark's methods ask for.
 */
final class Signatures {
  static final String CLASS_TAG = "scala.reflect.ClassTag";
  private static final String VARIABLE = "'";

  private final ClassPath classPath;
  private final Map<String, Optional<ClassNode>> classes = new HashMap<>();

  Signatures(ClassPath classPath) {
    this.classPath = classPath;
  }

  static TypeRef of(FieldNode field) {
    return of(field.desc, field.signature);
  }

  static TypeRef of(String descriptor, @Nullable String signature) {
    TypeRef erased = ScalaNames.type(Type.getType(descriptor));
    if (signature == null) {
      return erased;
    }
    Reader reader = new Reader();
    new SignatureReader(signature).acceptType(reader);
    return refine(erased, reader.type(), Map.of());
  }

  /** The same, where a type variable of the class stands as all its bounds. */
  static TypeRef of(FieldNode field, ClassNode owner) {
    Reader reader = new Reader();
    if (field.signature != null) {
      new SignatureReader(field.signature).acceptType(reader);
    }
    return read(owner.signature).bounded(of(field), reader.type());
  }

  static List<TypeRef> parameters(MethodNode method, ClassNode owner) {
    Reader ofClass = read(owner.signature);
    Reader ofMethod = read(method.signature);
    List<TypeRef> erased = ScalaNames.parameters(method.desc);
    List<Reader> written = ofMethod.parameters;
    return written.size() != erased.size()
        ? erased
        : IntStream.range(0, erased.size())
            .mapToObj(
                i -> {
                  TypeRef type = written.get(i).type();
                  return (ofMethod.variables.contains(type.name()) ? ofMethod : ofClass)
                      .bounded(refine(erased.get(i), type, Map.of()), type);
                })
            .toList();
  }

  static TypeRef result(MethodNode method) {
    return refine(
        ScalaNames.type(Type.getReturnType(method.desc)), read(method.signature).type(), Map.of());
  }

  /** The type of a call's result. */
  TypeRef result(
      MethodInsnNode call, @Nullable Term receiver, List<Term> arguments, boolean inScala) {
    TypeRef erased = ScalaNames.type(Type.getReturnType(call.desc));
    ClassNode owner =
        erased.isScalar()
                || call.owner.startsWith("scala/")
                || (inScala && call.owner.startsWith("java/"))
            ? null
            : classes.computeIfAbsent(call.owner, this::load).orElse(null);
    MethodNode method = owner == null ? null : CompiledClass.method(owner, call.name, call.desc);
    if (owner == null || method == null) {
      return erased;
    }
    Map<String, TypeRef> known = new HashMap<>();
    if (receiver != null && receiver.type().name().equals(ScalaNames.className(owner.name))) {
      List<String> variables = read(owner.signature).variables;
      for (int i = 0; i < variables.size(); i++) {
        known.put(variables.get(i), receiver.type().argument(i));
      }
    }
    Reader written = read(method.signature);
    written.variables.forEach(known::remove);
    for (int i = 0; i < Math.min(written.parameters.size(), arguments.size()); i++) {
      TypeRef parameter = written.parameters.get(i).type();
      if (parameter.name().equals(CLASS_TAG)) {
        known.putIfAbsent(parameter.argument(0).name(), arguments.get(i).type().argument(0));
      }
    }
    return refine(erased, written.type(), known);
  }

  private Optional<ClassNode> load(String internalName) {
    byte[] bytes = classPath.read(internalName);
    if (bytes == null) {
      return Optional.empty();
    }
    ClassNode node = new ClassNode();
    try {
      new ClassReader(bytes).accept(node, ClassReader.SKIP_CODE);
    } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
      return Optional.empty();
    }
    return Optional.of(node);
  }

  private static TypeRef refine(TypeRef erased, TypeRef generic, Map<String, TypeRef> known) {
    return generic.name().equals(erased.name()) && !erased.isArray()
        ? substitute(generic, known)
        : erased;
  }

  private static TypeRef substitute(TypeRef type, Map<String, TypeRef> known) {
    return type.name().startsWith(VARIABLE)
        ? known.getOrDefault(type.name(), TypeRef.UNKNOWN)
        : new TypeRef(
            type.name(), type.arguments().stream().map(each -> substitute(each, known)).toList());
  }

  private static Reader read(@Nullable String signature) {
    Reader reader = new Reader();
    if (signature != null) {
      new SignatureReader(signature).accept(reader);
    }
    return reader;
  }

  /** Reads one type, or the type variables, parameters and result of a declaration. */
  private static final class Reader extends SignatureVisitor {
    private final List<String> variables = new ArrayList<>();
    private final List<Reader> parameters = new ArrayList<>();
    private final List<Reader> arguments = new ArrayList<>();
    private final Map<String, List<Reader>> bounds = new HashMap<>();
    private String name = TypeRef.UNKNOWN.name();

    Reader() {
      super(Opcodes.ASM9);
    }

    TypeRef type() {
      // Scala writes Object for a primitive argument.
      return name.equals(TypeRef.OBJECT.name())
          ? TypeRef.UNKNOWN
          : new TypeRef(name, arguments.stream().map(Reader::type).toList());
    }

    /** Erasure keeps only the first bound of {@code T extends Sink & Serializable}. */
    TypeRef bounded(TypeRef erased, TypeRef written) {
      List<Reader> all = bounds.getOrDefault(written.name(), List.of());
      return all.size() < 2
          ? erased
          : new TypeRef(
              erased.name(), all.stream().skip(1).map(each -> TypeRef.of(each.name)).toList());
    }

    private static Reader addTo(List<Reader> readers) {
      readers.add(new Reader());
      return readers.get(readers.size() - 1);
    }

    @Override
    public void visitFormalTypeParameter(String variable) {
      variables.add(VARIABLE + variable);
    }

    @Override
    public SignatureVisitor visitClassBound() {
      return addTo(
          bounds.computeIfAbsent(variables.get(variables.size() - 1), key -> new ArrayList<>()));
    }

    @Override
    public SignatureVisitor visitInterfaceBound() {
      return visitClassBound();
    }

    @Override
    public SignatureVisitor visitExceptionType() {
      return new Reader();
    }

    @Override
    public SignatureVisitor visitParameterType() {
      return addTo(parameters);
    }

    @Override
    public void visitBaseType(char descriptor) {
      name = Type.getType(String.valueOf(descriptor)).getClassName();
    }

    @Override
    public void visitTypeVariable(String variable) {
      name = VARIABLE + variable;
    }

    @Override
    public SignatureVisitor visitArrayType() {
      name = TypeRef.arrayOf(TypeRef.UNKNOWN).name();
      return addTo(arguments);
    }

    @Override
    public void visitClassType(String internalName) {
      name = ScalaNames.className(internalName);
    }

    @Override
    public void visitInnerClassType(String inner) {
      name += "$" + inner;
      arguments.clear();
    }

    @Override
    public void visitTypeArgument() {
      addTo(arguments);
    }

    @Override
    public SignatureVisitor visitTypeArgument(char wildcard) {
      return addTo(arguments);
    }
  }
}
