package dev.sparklint.fixing;

import dev.sparklint.input.AtomicFile;
import dev.sparklint.input.Folders;
import dev.sparklint.input.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The new contents of some files. Either all are saved or none is. */
public record Changes(List<Change> files) {
  /** One file, as it was analysed and as it is to be. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Change(Path path, byte[] before, byte[] after) {
    void requireUntouched() {
      if (!Arrays.equals(EditedFile.bytesOf(path), before)) {
        throw EditedFile.changedMeanwhile(path);
      }
    }
  }

  public static Changes sum(Collection<Changes> all) {
    return new Changes(all.stream().flatMap(each -> each.files().stream()).toList());
  }

  public void save() {
    // Two modules may share a source folder, and then have the same fix for it.
    Map<Path, Change> byFile = new LinkedHashMap<>();
    files.forEach(change -> byFile.putIfAbsent(Folders.real(change.path()), change));
    List<Change> changes = List.copyOf(byFile.values());
    List<AtomicFile> drafts = new ArrayList<>();
    int saved = 0;
    try {
      changes.forEach(change -> drafts.add(new AtomicFile(change.path(), change.after())));
      for (; saved < changes.size(); saved++) {
        // Once for all before any is replaced, and again at the last moment.
        (saved == 0 ? changes : List.of(changes.get(saved))).forEach(Change::requireUntouched);
        drafts.get(saved).commit();
      }
    } catch (InputException e) {
      changes.subList(0, saved).forEach(change -> AtomicFile.write(change.path(), change.before()));
      throw new InputException(e.getMessage() + "; no file was changed");
    } finally {
      drafts.forEach(AtomicFile::close);
    }
  }
}
