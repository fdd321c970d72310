package dev.sparklint.frontend.jvm.scala;

import dev.sparklint.frontend.jvm.bytecode.ClassSet;
import dev.sparklint.frontend.jvm.bytecode.CompiledClass;
import dev.sparklint.frontend.jvm.bytecode.MemberIndex;
import dev.sparklint.ir.FieldShape;
import dev.sparklint.source.SourceFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The class files of the Scala sources in sight. */
public final class ScalaClasses implements ClassSet {
  private final Map<String, CompiledClass> classes = new LinkedHashMap<>();
  private final Map<String, List<CompiledClass>> children = new HashMap<>();
  private final List<SourceFile> shadowed = new ArrayList<>();
  private final MemberIndex index;

  /** Where two files declare one class, the earlier wins and the later is shadowed. */
  public ScalaClasses(ClassFolders folders, List<SourceFile> inSight) {
    for (SourceFile file : inSight) {
      List<CompiledClass> own = folders.classesOf(file);
      if (own.stream().anyMatch(type -> classes.containsKey(type.name))) {
        shadowed.add(file);
        continue;
      }
      for (CompiledClass type : own) {
        classes.put(type.name, type);
        type.parents()
            .forEach(
                parent -> children.computeIfAbsent(parent, key -> new ArrayList<>()).add(type));
      }
    }
    this.index = MemberIndex.of(classes.values(), this);
  }

  public List<SourceFile> shadowed() {
    return shadowed;
  }

  public Collection<CompiledClass> all() {
    return classes.values();
  }

  @Override
  public @Nullable CompiledClass find(String name) {
    return classes.get(name);
  }

  @Override
  public List<CompiledClass> children(String parent) {
    return children.getOrDefault(parent, List.of());
  }

  @Override
  public MemberIndex searched() {
    return index;
  }

  @Override
  public MemberIndex around(CompiledClass type) {
    return index;
  }

  @Override
  public MemberIndex using(FieldShape field) {
    return index;
  }
}
