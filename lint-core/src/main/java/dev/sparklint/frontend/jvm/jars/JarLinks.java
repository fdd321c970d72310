package dev.sparklint.frontend.jvm.jars;

import dev.sparklint.frontend.jvm.bytecode.ScalaNames;
import dev.sparklint.ir.ClassPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/**
 * Which classes extend a class or use another's field. Only a look at every class can tell, so that
 * goes no further than the constant pool.
 */
final class JarLinks {
  private static final int FIELD_TAG = 9;
  private static final int INTERFACE_METHOD_TAG = 11;

  private record Links(String name, List<String> parents, Set<String> fields) {}

  private final Map<String, List<String>> children = new HashMap<>();
  private final Map<String, List<String>> users = new HashMap<>();

  JarLinks(List<String> names, ClassPath classPath) {
    for (Links links : names.parallelStream().map(name -> read(name, classPath)).toList()) {
      links.parents().forEach(parent -> add(children, parent.replace('/', '.'), links.name()));
      links.fields().forEach(field -> add(users, field, links.name()));
    }
  }

  private static void add(Map<String, List<String>> index, String key, String name) {
    index.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(name);
  }

  private static Links read(String name, ClassPath classPath) {
    try {
      ClassReader reader = new ClassReader(classPath.read(name.replace('.', '/')));
      List<String> parents =
          Stream.concat(Stream.ofNullable(reader.getSuperName()), Stream.of(reader.getInterfaces()))
              .toList();
      return new Links(name, parents, fieldsIn(reader));
    } catch (RuntimeException damaged) {
      return new Links(name, List.of(), Set.of());
    }
  }

  /** Scala sets a field through a method. */
  private static Set<String> fieldsIn(ClassReader reader) {
    Set<String> fields = new HashSet<>();
    char[] buffer = new char[reader.getMaxStringLength()];
    for (int i = 1; i < reader.getItemCount(); i++) {
      int item = reader.getItem(i);
      int tag = item == 0 ? 0 : reader.readByte(item - 1);
      if (tag >= FIELD_TAG && tag <= INTERFACE_METHOD_TAG) {
        String member = reader.readUTF8(reader.getItem(reader.readUnsignedShort(item + 2)), buffer);
        if (tag == FIELD_TAG || member.endsWith(ScalaNames.SETTER)) {
          fields.add(member.replace(ScalaNames.SETTER, ""));
        }
      }
    }
    return fields;
  }

  List<String> childrenOf(String parent) {
    return children.getOrDefault(parent, List.of());
  }

  List<String> usersOf(String field) {
    return users.getOrDefault(field, List.of());
  }
}
