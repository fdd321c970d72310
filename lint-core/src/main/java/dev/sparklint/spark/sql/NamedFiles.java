package dev.sparklint.spark.sql;

import dev.sparklint.catalog.Tag;
import dev.sparklint.facts.Site;
import dev.sparklint.input.SourceText;
import dev.sparklint.input.SqlFiles;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Passage;
import dev.sparklint.source.Place;
import dev.sparklint.source.Quote;
import dev.sparklint.source.SourceFile;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the SQL files whose contents a string is, by the names that it was made from. */
final class NamedFiles {
  /** Libraries that open, decode, cut and join text. Others may give what running it gives. */
  private static final Pattern HANDLES_TEXT =
      Pattern.compile(
          "(java\\.(io|nio|net|lang|util)|scala|org\\.apache\\.(commons\\.(io|lang3?|text)|hadoop\\.(fs|io))|com\\.google\\.common|org\\.springframework\\.(core\\.io|util))\\..*");

  private final SqlFiles files;
  private final boolean withTests;
  private final Site site;
  private final Consumer<SourceFile> guessed;
  private @Nullable String problem;

  /** {@code guessed} hears of each file that only fits a partly known name. */
  NamedFiles(SqlFiles files, boolean withTests, Site site, Consumer<SourceFile> guessed) {
    this.guessed = guessed;
    this.files = files;
    this.withTests = withTests;
    this.site = site;
  }

  /** Why a file that the code names was not read. */
  @Nullable String problem() {
    return problem;
  }

  /** The text of which the value is one statement, where the code cuts it at semicolons. */
  static @Nullable Value scriptOf(Instance statement) {
    Value cut =
        Terms.find(
            List.of(statement),
            each -> each.any(NamedFiles::cutsAtSemicolons),
            NamedFiles::handlesText);
    return cut instanceof Instance pieces
            && pieces.call() != null
            && !statement.type().isPrimitive()
        ? pieces.call().inputs().get(0)
        : null;
  }

  private static boolean cutsAtSemicolons(Instance pieces) {
    Origin.Call call = pieces.call();
    return call != null
        && call.name().equals("split")
        && call.inputs().size() > 1
        && Texts.of(call.inputs().get(1)).contains(";");
  }

  private static boolean handlesText(Value value) {
    Origin.Call call = value instanceof Instance made ? made.call() : null;
    return call == null
        || call.is(Tag.COMPUTES)
        || call.method().owner().matches("io\\..*Wrapper|pathlib.Path|os.path|textwrap")
        || HANDLES_TEXT.matcher(call.method().owner()).matches()
        || (!call.method().owner().startsWith("org.apache.spark")
            && call.arguments().stream().anyMatch(NamedFiles::isName));
  }

  boolean isOneBehind(Instance text) {
    return scriptOf(text) == null && behind(text).size() == 1;
  }

  /** The contents of each file that the text may have been read from. */
  List<Passage> behind(Instance text) {
    Map<SourceFile, Passage> found = new LinkedHashMap<>();
    for (Quote name : text.type().isPrimitive() ? List.<Quote>of() : namesBehind(text)) {
      List<SourceText> named = files.named(name.text(), name.place().file().path(), withTests);
      if (named.isEmpty()) {
        problem =
            name.text().contains(Texts.HOLE)
                ? "the name of its file is not known"
                : "the file that "
                    + name.place()
                    + " names is not in the project, or is one of several";
      }
      for (SourceText file : named) {
        if (file.refusal() != null && file.file().text().isEmpty()) {
          problem = file.file().path().getFileName() + " cannot be read: " + file.refusal();
        } else {
          found.computeIfAbsent(file.file(), Passage::of);
          if (name.text().matches("(?s).*" + Texts.HOLE + "[^/]*")) {
            guessed.accept(file.file());
          }
        }
      }
    }
    return List.copyOf(found.values());
  }

  private List<Quote> namesBehind(Instance text) {
    List<Quote> names = new ArrayList<>();
    Terms.find(
        List.of(text),
        value -> {
          names.addAll(value == text ? List.of() : namesOf(value));
          return false;
        },
        value -> !isName(lastOf(pathOf(value))) && handlesText(value));
    return names;
  }

  private List<Quote> namesOf(Value value) {
    List<Value> path = pathOf(value);
    Value last = lastOf(path);
    if (!isName(last)) {
      return List.of();
    }
    String folder =
        path.stream()
            .limit(path.size() - 1L)
            .map(part -> Texts.of(part) + "/")
            .collect(Collectors.joining());
    Place written = Texts.quote(last, site.place()).place();
    return SqlSources.spellingsOf(last, this).stream()
        .map(name -> new Quote(folder + name, written))
        .toList();
  }

  private static Value lastOf(List<Value> path) {
    return path.get(path.size() - 1);
  }

  /** The parts of a path that is given piece by piece, or else the value alone. */
  private static List<Value> pathOf(Value value) {
    Origin.Call call =
        value instanceof Instance made && made.type().simpleName().matches("Path|File")
            ? made.call()
            : null;
    return call == null || call.inputs().size() < 2 ? List.of(value) : call.inputs();
  }

  private static boolean isName(Value value) {
    return (value.text() != null || value.any(each -> each.type().equals(TypeRef.STRING)))
        && SqlFiles.isName(Texts.of(value));
  }
}
