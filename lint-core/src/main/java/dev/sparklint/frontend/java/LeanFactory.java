package dev.sparklint.frontend.java;

import spoon.compiler.Environment;
import spoon.reflect.code.CtLiteral;
import spoon.reflect.factory.CodeFactory;
import spoon.reflect.factory.Factory;
import spoon.reflect.factory.FactoryImpl;
import spoon.reflect.reference.CtPackageReference;
import spoon.reflect.reference.CtReference;
import spoon.reflect.reference.CtTypeReference;
import spoon.support.DefaultCoreFactory;
import spoon.support.reflect.reference.CtPackageReferenceImpl;
import spoon.support.reflect.reference.CtTypeReferenceImpl;

/**
 * Makes references that take their names unchecked. Spoon validates every identifier of every
 * reference, which is a third of its work, and the compiler has done so already.
 */
@SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The signatures are Spoon's.
final class LeanFactory extends DefaultCoreFactory {
  static Factory in(Environment environment) {
    return new FactoryImpl(new LeanFactory(), environment) {
      private final CodeFactory code =
          new CodeFactory(this) {
            /** Without its type, which Spoon finds by reflection. */
            @Override
            public <T> CtLiteral<T> createLiteral(T value) {
              return Core().<T>createLiteral().setValue(value);
            }
          };

      @Override
      public CodeFactory Code() {
        return code;
      }
    };
  }

  @Override
  public <T> CtTypeReference<T> createTypeReference() {
    CtTypeReference<T> reference =
        new CtTypeReferenceImpl<>() {
          @Override
          public <R extends CtReference> R setSimpleName(String name) {
            simplename = name;
            return (R) this;
          }
        };
    reference.setFactory(getMainFactory());
    return reference;
  }

  @Override
  public CtPackageReference createPackageReference() {
    CtPackageReference reference =
        new CtPackageReferenceImpl() {
          @Override
          public <R extends CtReference> R setSimpleName(String name) {
            simplename = name;
            return (R) this;
          }
        };
    reference.setFactory(getMainFactory());
    return reference;
  }
}
