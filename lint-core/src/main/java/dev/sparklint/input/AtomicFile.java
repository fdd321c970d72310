package dev.sparklint.input;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** Replaces a file in one step, so that no reader and no crash sees half of it. */
public final class AtomicFile implements AutoCloseable {
  private final Path file;
  private final Path target;
  private final Path draft;

  /** Writes the content beside the file, which stays as it is until {@link #commit}. */
  public AtomicFile(Path file, byte[] content) {
    this.file = file;
    target = Folders.real(file);
    Path folder = Folders.parentOf(target);
    draft = folder.resolve(".spark-lint-" + UUID.randomUUID());
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      if (Files.exists(target)) {
        Files.copy(target, draft, COPY_ATTRIBUTES);
      }
      Files.write(draft, content);
    } catch (IOException e) {
      close();
      throw new InputException("write", file, e);
    }
  }

  /** Makes the file's folder if need be. A file that exists keeps its permissions and symlinks. */
  public static void write(Path file, byte[] content) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      // A device or a pipe, such as /dev/stdout, is written to and never replaced.
      try {
        Files.write(file, content);
      } catch (IOException e) {
        throw new InputException("write", file, e);
      }
    } else {
      try (AtomicFile atomic = new AtomicFile(file, content)) {
        atomic.commit();
      }
    }
  }

  public void commit() {
    try {
      Files.move(draft, target, ATOMIC_MOVE);
    } catch (IOException e) {
      throw new InputException("write", file, e);
    }
  }

  /** Removes the draft, unless it was committed. */
  @Override
  public void close() {
    var unused = draft.toFile().delete();
  }
}
