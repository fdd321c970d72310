package dev.sparklint.frontend.java;

import dev.sparklint.ir.Api;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.TypeRef;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Picks the methods that may use a library, so that only those need to be resolved. */
final class ApiSearch {
  private static final Pattern JAVA_STREAM =
      Pattern.compile(
          "\\b(stream|parallelStream|(Int|Long|Double)?Stream|StreamSupport|Optional)\\s*[(.]");
  private static final Pattern CLASS_NAME = Pattern.compile("\\s*\\p{Lu}\\w*\\p{Ll}\\w*\\s*");
  private static final int LONGEST_CHAIN = 4_000;

  private final Api api;

  private final Function<JavaFile, List<SourceClasses.Member>> members;
  private final Pattern imports;
  private final String packageWord;

  /** Names of the project's fields and methods that yield one of the library's types. */
  private final Set<String> shared = new HashSet<>();

  private final Map<JavaFile, Set<String>> local = new LinkedHashMap<>();

  ApiSearch(
      Api api,
      SourceIndex index,
      Function<JavaFile, List<ClassContext>> classes,
      Function<JavaFile, List<SourceClasses.Member>> members) {
    this.api = api;

    this.members = members;
    this.packageWord = TypeRef.simpleName(api.rootPackage());
    this.imports =
        Pattern.compile(
            "import\\s+(?:static\\s+)?"
                + Pattern.quote(api.rootPackage())
                + "[\\w.$]*\\.([\\w$]+|\\*)\\s*;");
    Set<String> otherClasses = new HashSet<>();
    index.files().forEach(file -> otherClasses.addAll(file.outline().topLevelTypes()));
    for (JavaFile file : index.using(packageWord)) {
      if (file.source().text().contains(api.rootPackage())) {
        Set<String> words = new HashSet<>(Set.of(packageWord));
        imports.matcher(file.source().text()).results().forEach(match -> words.add(match.group(1)));
        local.put(file, words);
        for (ClassContext type : classes.apply(file)) {
          if (api.isItsType().test(TypeRef.of(type.name()))) {
            shared.add(type.display());
            otherClasses.remove(type.display());
          }
        }
      }
    }
    local.forEach(
        (file, words) -> {
          Predicate<String> unwanted =
              name -> otherClasses.contains(name) && !words.contains(name) && !words.contains("*");
          for (ClassContext type : classes.apply(file)) {
            new TypedNames(type.declaration(), api.isItsType(), unwanted)
                .forEach((name, isPrivate) -> (isPrivate ? words : shared).add(name));
          }
        });
  }

  List<MethodShape> in(JavaFile file) {
    Set<String> own = local.getOrDefault(file, Set.of());
    List<String> hints =
        Stream.concat(own.stream(), shared.stream()).filter(file.outline()::has).toList();
    boolean everything = own.contains("*");
    if (hints.isEmpty()
        && !everything
        && api.distinctive().stream()
            .noneMatch(name -> hasSuspectCall(file, file.source().text(), name))) {
      return List.of();
    }
    String text = file.text();
    BitSet calls = new BitSet();
    BitSet certain = new BitSet();
    BitSet hinted = new BitSet();
    for (String name : api.names().stream().filter(file.outline()::has).toList()) {
      Mentions.calls(text, name)
          .forEach(
              at -> {
                calls.set(at);
                certain.set(
                    at, everything || (api.distinctive().contains(name) && isSuspect(text, at)));
              });
    }
    hints.forEach(word -> Mentions.all(text, word).forEach(hinted::set));
    return (calls.isEmpty() ? List.<SourceClasses.Member>of() : members.apply(file))
        .stream()
            .filter(
                member ->
                    any(certain, member.start(), member.end())
                        || (any(calls, member.start(), member.end())
                            && any(hinted, member.header(), member.end())))
            .map(SourceClasses.Member::method)
            .distinct()
            .toList();
  }

  private static boolean any(BitSet offsets, int from, int to) {
    int next = offsets.nextSetBit(Math.max(from, 0));
    return next >= 0 && next <= to;
  }

  private static boolean hasSuspectCall(JavaFile file, String text, String name) {
    return file.outline().has(name)
        && Mentions.calls(text, name).anyMatch(at -> isSuspect(text, at));
  }

  /** Whether the call has a receiver that is neither a class nor plainly a Java stream. */
  private static boolean isSuspect(String text, int call) {
    StringBuilder chain = new StringBuilder();
    int depth = 0;
    for (int at = call - 1; at >= Math.max(0, call - LONGEST_CHAIN); at--) {
      char c = text.charAt(at);
      depth += c == ')' ? 1 : c == '(' ? -1 : 0;
      if (depth < 0 || (depth == 0 && ";{}=,?:".indexOf(c) >= 0)) {
        break;
      } else if (depth == 0) {
        chain.append(c);
      }
    }
    String receiver = chain.reverse().toString().strip();
    if (!receiver.endsWith(".") && !receiver.endsWith(">")) {
      return false;
    }
    receiver = receiver.substring(0, receiver.length() - 1);
    return !JAVA_STREAM.matcher(receiver).find()
        && !CLASS_NAME.matcher(receiver.replaceFirst("^return\\b", "")).matches();
  }
}
