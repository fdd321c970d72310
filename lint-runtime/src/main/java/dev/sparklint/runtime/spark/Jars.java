package dev.sparklint.runtime.spark;

import dev.sparklint.runtime.process.ClassFiles;
import dev.sparklint.runtime.process.Workspace;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Packs classes, since Spark ships only jars. */
public final class Jars {
  /** A name, not a class literal: the class needs Spark, which this JVM lacks. */
  private static final String FORCED_RETRIES = "dev.sparklint.runtime.agent.ForcedRetries";

  /** It would not fit the edited classes. */
  private static final Pattern SIGNATURE = Pattern.compile("META-INF/[^/]+\\.(SF|RSA|DSA|EC)");

  private Jars() {}

  public static Path of(Path classes, Workspace workspace) throws IOException {
    return of(classes, UnaryOperator.identity(), workspace);
  }

  /** Copies a folder of classes or a jar, and passes each class through {@code edit}. */
  public static Path of(Path classes, UnaryOperator<byte[]> edit, Workspace workspace)
      throws IOException {
    if (Files.isRegularFile(classes)) {
      try (FileSystem entries = FileSystems.newFileSystem(classes)) {
        return of(entries.getPath("/"), edit, workspace);
      }
    }
    Path jar = Files.createTempFile(workspace.folder(), "classes-", ".jar");
    try (JarOutputStream out =
            new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)));
        Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.skip(1).toList()) {
        String name = classes.relativize(file).toString().replace(File.separatorChar, '/');
        if (Files.isDirectory(file)) {
          // Spring finds a package's classes by its folder's entry.
          out.putNextEntry(new JarEntry(name + "/"));
        } else if (!SIGNATURE.matcher(name).matches()) {
          out.putNextEntry(new JarEntry(name));
          if (name.endsWith(".class")) {
            out.write(edit.apply(Files.readAllBytes(file)));
          } else {
            Files.copy(file, out);
          }
        }
      }
    }
    return jar;
  }

  /** The same job, with the first attempt of each task failing once its work is done. */
  public static Job withForcedRetries(Job job, Workspace workspace) throws IOException {
    Path classes = workspace.newFolder("agent");
    ClassFiles.copy(FORCED_RETRIES, classes);
    return job.plusJar(of(classes, workspace)).plusConf("spark.plugins", FORCED_RETRIES);
  }
}
