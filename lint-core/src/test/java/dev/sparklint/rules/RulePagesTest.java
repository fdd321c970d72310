package dev.sparklint.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.sparklint.engine.Outcome;
import dev.sparklint.pages.RulePage;
import dev.sparklint.pages.RulePages;
import dev.sparklint.source.SourceFile;
import dev.sparklint.testing.Linted;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class RulePagesTest {
  private static final List<String> IDS = Rules.all(Set.of()).stream().map(Rule::id).toList();

  @Test
  void everyRuleHasAPage() {
    assertThat(RulePages.ids()).containsAll(IDS);
  }

  @Test
  void everyPageNamesTheLanguagesOfItsRule() {
    assertThat(RulePages.all()).allMatch(page -> page.markdown().contains("\n## Languages\n"));
    for (Rule rule : Rules.all(Set.of())) {
      assertThat(RulePages.of(rule.id()).markdown().contains("## Languages\n\nJava and Scala."))
          .as(rule.id())
          .isEqualTo(!rule.coversPython());
    }
  }

  @TestFactory
  Stream<DynamicTest> theBadExampleTripsItsRuleAloneAndTheGoodOneNone(@TempDir Path classes)
      throws IOException {
    List<RulePage> pages =
        IDS.stream().filter(id -> !id.equals("version-mismatch")).map(RulePages::of).toList();
    List<SourceFile> files =
        pages.stream()
            .flatMap(page -> Stream.of(example(page, "Bad"), example(page, "Good")))
            .toList();
    Linted.compile(files.stream().filter(file -> !file.isPython()).toList(), classes);
    Outcome outcome = Linted.lint(files, Linted.LIBRARIES, 17);
    assertThat(outcome.unanalysed()).isEmpty();
    return pages.stream()
        .map(
            page ->
                dynamicTest(
                    page.id(),
                    () -> {
                      assertThat(Linted.found(outcome, example(page, "Bad")))
                          .isNotEmpty()
                          .allMatch(found -> found.endsWith(" " + page.id()));
                      assertThat(Linted.found(outcome, example(page, "Good"))).isEmpty();
                    }));
  }

  private static SourceFile example(RulePage page, String heading) {
    Matcher block =
        Pattern.compile("## " + heading + "\n.*?```(java|python)\n(.*?)```", Pattern.DOTALL)
            .matcher(page.markdown());
    assertThat(block.find()).as("%s has a %s example", page.id(), heading).isTrue();
    String name = page.id().replace('-', '_') + heading;
    return block.group(1).equals("python")
        ? new SourceFile(Path.of(name + ".py"), block.group(2))
        : new SourceFile(Path.of(name + ".java"), "package " + name + ";" + block.group(2));
  }
}
