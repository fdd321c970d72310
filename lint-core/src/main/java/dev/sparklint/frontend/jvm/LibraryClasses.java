package dev.sparklint.frontend.jvm;

import dev.sparklint.ir.ClassPath;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.ir.MethodRef;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The shapes of library classes. */
public final class LibraryClasses {
  private final ClassPath classPath;

  public LibraryClasses(ClassPath classPath) {
    this.classPath = classPath;
  }

  /** Null for a class that is missing or damaged. */
  public @Nullable ClassShape find(String name) {
    byte[] bytes = classPath.read(name.replace('.', '/'));
    if (bytes == null) {
      return null;
    }
    try {
      ClassReader reader = new ClassReader(bytes);
      Members members = new Members(name);
      reader.accept(members, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      Set<Trait> traits = Trait.ofAccess(reader.getAccess());
      String superclass = reader.getSuperName();
      if ("java/lang/Record".equals(superclass)) {
        traits.add(Trait.RECORD);
      }
      return new ClassShape(
          name,
          TypeRef.simpleName(name),
          traits,
          superclass == null ? null : superclass.replace('/', '.'),
          Stream.of(reader.getInterfaces()).map(each -> each.replace('/', '.')).toList(),
          members.fields,
          members.methods,
          List.of(),
          null);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      return null;
    }
  }

  static TypeRef typeOf(Type type) {
    return type.getSort() == Type.ARRAY
        ? TypeRef.arrayOf(typeOf(Type.getType(type.getDescriptor().substring(1))))
        : TypeRef.of(type.getClassName());
  }

  static MethodRef methodRef(String owner, String name, String descriptor) {
    return new MethodRef(
        owner, name, Stream.of(Type.getArgumentTypes(descriptor)).map(Type::getClassName).toList());
  }

  private static Supplier<MethodShape.Signature> signatureOf(
      String owner, String name, String descriptor) {
    return () ->
        new MethodShape.Signature(
            methodRef(owner, name, descriptor), typeOf(Type.getReturnType(descriptor)));
  }

  private static final class Members extends ClassVisitor {
    private final String owner;
    private final List<FieldShape> fields = new ArrayList<>();
    private final List<MethodShape> methods = new ArrayList<>();
    private final Map<String, Set<Trait>> fieldTraits = new HashMap<>();

    Members(String owner) {
      super(Opcodes.ASM9);
      this.owner = owner;
    }

    @Override
    public @Nullable FieldVisitor visitField(
        int access, String name, String descriptor, String signature, Object value) {
      Set<Trait> traits = Trait.ofFieldAccess(access);
      fieldTraits.put(name, traits);
      fields.add(new FieldShape(owner, name, typeOf(Type.getType(descriptor)), traits, null));
      return null;
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      if ((access & Opcodes.ACC_SYNTHETIC) == 0) {
        methods.add(
            new MethodShape(
                owner,
                name,
                Type.getArgumentCount(descriptor),
                signatureOf(owner, name, descriptor),
                Trait.ofMethodAccess(access),
                null));
      }
      return name.equals(MethodRef.CONSTRUCTOR) ? new FieldsSetFromCalls() : null;
    }

    /** Finds {@code field = new X()} and {@code field = X.make()} before any branch. */
    private final class FieldsSetFromCalls extends MethodVisitor {
      private boolean afterCall;
      private boolean branched;

      FieldsSetFromCalls() {
        super(Opcodes.ASM9);
      }

      @Override
      public void visitMethodInsn(int op, String type, String name, String desc, boolean isItf) {
        afterCall =
            !Type.getReturnType(desc).equals(Type.VOID_TYPE) || name.equals(MethodRef.CONSTRUCTOR);
      }

      @Override
      public void visitVarInsn(int opcode, int index) {
        afterCall = false;
      }

      @Override
      public void visitJumpInsn(int opcode, org.objectweb.asm.Label label) {
        branched = true;
      }

      @Override
      public void visitFieldInsn(int opcode, String type, String name, String descriptor) {
        Set<Trait> traits = fieldTraits.get(name);
        if (opcode == Opcodes.PUTFIELD && afterCall && !branched && traits != null) {
          traits.add(Trait.INITIALIZED);
        }
        afterCall = false;
      }
    }
  }
}
