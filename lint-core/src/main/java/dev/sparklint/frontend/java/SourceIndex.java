package dev.sparklint.frontend.java;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds files by the classes they declare and the words they use, without parsing any. */
final class SourceIndex {
  private final List<JavaFile> files = new ArrayList<>();
  private final List<JavaFile> shadowed = new ArrayList<>();
  private final Map<String, JavaFile> byType = new HashMap<>();
  private final Set<String> packages = new HashSet<>();
  private final Map<Integer, List<JavaFile>> bySupertype = new HashMap<>();

  /** Each word's hash in the high half and its file's number in the low half, sorted. */
  private final long[] occurrences;

  /** Where two files declare one class, the earlier wins and the later is shadowed. */
  SourceIndex(List<JavaFile> all) {
    long[] pairs = new long[all.stream().mapToInt(file -> file.outline().words().length).sum()];
    int count = 0;
    for (JavaFile file : all) {
      List<String> types = file.typeNames();
      if (types.stream().anyMatch(byType::containsKey)) {
        shadowed.add(file);
        continue;
      }
      types.forEach(type -> byType.put(type, file));
      String name = file.outline().packageName();
      while (!name.isEmpty() && packages.add(name)) {
        name = name.substring(0, Math.max(name.lastIndexOf('.'), 0));
      }
      for (int word : file.outline().words()) {
        pairs[count++] = (long) word << 32 | files.size();
      }
      for (int word : file.outline().supertypeWords()) {
        bySupertype.computeIfAbsent(word, key -> new ArrayList<>()).add(file);
      }
      files.add(file);
    }
    occurrences = Arrays.copyOf(pairs, count);
    Arrays.sort(occurrences);
  }

  List<JavaFile> files() {
    return files;
  }

  List<JavaFile> shadowed() {
    return shadowed;
  }

  @Nullable JavaFile declaring(String topLevelType) {
    return byType.get(topLevelType);
  }

  /** The file of a top-level or nested class. */
  @Nullable JavaFile containing(String binaryName) {
    JavaFile file = byType.get(binaryName);
    int nested = binaryName.lastIndexOf('$');
    return file != null || nested < 0 ? file : containing(binaryName.substring(0, nested));
  }

  boolean hasPackage(String name) {
    return packages.contains(name);
  }

  /** The checked files, and those whose classes they name, directly or through others. */
  Set<JavaFile> namedByCheckedFiles() {
    Map<JavaFile, List<JavaFile>> names = new HashMap<>();
    Deque<JavaFile> open = new ArrayDeque<>();
    for (JavaFile file : files) {
      if (file.isChecked()) {
        open.add(file);
      } else {
        file.outline().topLevelTypes().stream()
            .flatMap(type -> using(type).stream())
            .forEach(user -> names.computeIfAbsent(user, key -> new ArrayList<>()).add(file));
      }
    }
    Set<JavaFile> reached = new HashSet<>(open);
    while (!open.isEmpty()) {
      names.getOrDefault(open.poll(), List.of()).stream().filter(reached::add).forEach(open::add);
    }
    return reached;
  }

  List<JavaFile> extending(String simpleName) {
    return bySupertype.getOrDefault(simpleName.hashCode(), List.of());
  }

  Set<JavaFile> using(String word) {
    int hash = word.hashCode();
    int found = Arrays.binarySearch(occurrences, (long) hash << 32);
    Set<JavaFile> result = new LinkedHashSet<>();
    for (int i = found < 0 ? -found - 1 : found;
        i < occurrences.length && (int) (occurrences[i] >> 32) == hash;
        i++) {
      result.add(files.get((int) occurrences[i]));
    }
    return result;
  }
}
