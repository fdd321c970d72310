package dev.sparklint.ir;

import dev.sparklint.source.SourceFile;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The project's own classes, from one front end. Searches may return too much but never too little,
 * and load as few bodies as they can. Threads share it, and take turns inside.
 */
public interface ProjectCode {
  @Nullable ClassShape find(String name);

  /** Named classes that may extend or implement the class directly. */
  List<ClassShape> maybeSubtypes(ClassShape parent);

  /** Methods in some files that may use a library. */
  List<MethodShape> maybeUsing(Api api, Predicate<SourceFile> files);

  /** Methods that may call {@code callee}, through a receiver of one of the given classes. */
  List<MethodShape> maybeCalling(MethodShape callee, List<ClassShape> receivers);

  /** Methods that may assign the field. */
  List<MethodShape> maybeAssigning(FieldShape field);

  /** Methods that may use the word, as a name or in a string. */
  List<MethodShape> maybeMentioning(String word);

  /** Methods that may read a private field. */
  default List<MethodShape> maybeReading(FieldShape field) {
    return maybeMentioning(field.name());
  }

  /** The local and anonymous classes declared in a method whose body is loaded. */
  List<ClassShape> classesIn(MethodShape method);
}
