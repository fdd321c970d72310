package dev.sparklint.fixing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sparklint.findings.Location;
import dev.sparklint.findings.QuickFix.Replacement;
import dev.sparklint.input.SourceText;
import dev.sparklint.source.Place;
import dev.sparklint.source.SourceFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditedFileTest {
  @TempDir Path folder;

  private static Replacement replace(SourceFile file, String old, String text) {
    int start = file.text().indexOf(old);
    int end = start + old.length();
    return new Replacement(Location.of(new Place(file, start, end, "")), start, end, text);
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, UTF-8, \uFEFF// é😀",
    "UTF-8, ISO-8859-1, \uFEFF// the mark wins: é",
    "GBK, GBK, // 淺层",
    "ISO-8859-1, UTF-8, // a stray byte: é"
  })
  void everyOtherByteIsKept(Charset saved, Charset declared, String head) throws IOException {
    String text = head + "\r\nclass A {\n\tclass B {} \r\n} " + head.replace("\uFEFF", "");
    Path path = Files.write(folder.resolve("A.java"), text.getBytes(saved));
    SourceFile file = SourceText.read(path, declared).file();
    EditedFile edited = new EditedFile(file, declared);

    edited.apply(List.of(replace(file, "class B", "static class B"), replace(file, "A {", "C {")));
    save(edited);

    assertThat(path)
        .hasBinaryContent(
            text.replace("class B", "static class B").replace("A {", "C {").getBytes(saved));
  }

  @Test
  void aLinkStaysALinkAndPermissionsAreKept() throws IOException {
    Path real = Files.writeString(folder.resolve("Real.java"), "class A {}");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rwxr-----"));
    Path link = Files.createSymbolicLink(folder.resolve("A.java"), real);
    EditedFile edited = open(link, UTF_8);

    edited.apply(List.of(replace(SourceText.read(link, UTF_8).file(), "A", "B")));
    save(edited);

    assertThat(link).isSymbolicLink().hasContent("class B {}");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rwxr-----");
  }

  @Test
  void anEditThatTheEncodingCannotHoldOrAFileThatChangedIsRefused() throws IOException {
    Path path = Files.writeString(folder.resolve("A.java"), "class A {}");
    EditedFile edited = open(path, ISO_8859_1);
    Replacement chinese = replace(SourceText.read(path, ISO_8859_1).file(), "A", "层");

    assertThatThrownBy(() -> edited.apply(List.of(chinese))).hasMessageContaining("ISO-8859-1");
    Files.writeString(path, "class Other {}");
    assertThatThrownBy(() -> save(edited)).hasMessageContaining("it changed");
  }

  @Test
  void oneFileThatCannotBeSavedLeavesAllAsTheyWere() throws IOException {
    Path first = Files.writeString(folder.resolve("A.java"), "class A {}");
    Path second = Files.writeString(folder.resolve("B.java"), "class B {}");
    List<Changes.Change> changes = new ArrayList<>();
    for (Path path : List.of(first, second)) {
      EditedFile edited = open(path, UTF_8);
      edited.apply(List.of(replace(SourceText.read(path, UTF_8).file(), "class", "enum")));
      changes.add(edited.change());
    }
    // Not even root can write a file where a folder is.
    Files.delete(second);
    Files.createDirectory(second);

    assertThatThrownBy(new Changes(changes)::save)
        .hasMessageContaining("B.java")
        .hasMessageEndingWith("no file was changed");
    assertThat(first).hasContent("class A {}");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("A.java", "B.java");
  }

  private static EditedFile open(Path path, Charset encoding) {
    return new EditedFile(SourceText.read(path, encoding).file(), encoding);
  }

  private static void save(EditedFile edited) {
    new Changes(List.of(edited.change())).save();
  }
}
