package dev.sparklint.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LibrariesPageTest {
  private static final Path PAGE = Path.of("../docs/libraries.md");

  @Test
  void thePageSaysWhatTheCatalogDoes() throws IOException {
    if (Boolean.getBoolean("regenerate")) {
      Files.writeString(PAGE, LibrariesPage.text());
    }
    assertThat(Files.readString(PAGE))
        .withFailMessage(
            "docs/libraries.md is out of date. Run: mvn -Dquick -pl lint-core test -Dtest=LibrariesPageTest -Dregenerate")
        .isEqualToNormalizingNewlines(LibrariesPage.text());
  }
}
