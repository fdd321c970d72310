package dev.sparklint.runtime.events;

import dev.sparklint.findings.Location;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of the user's code, as a stack trace or a call site gives it.
 *
 * @param method with its class in a stack trace; in a call site, the Spark method that was called
 * @param file a bare name, with no folder
 */
public record Frame(String method, String file, int line) {
  private static final Pattern IN_TRACE =
      Pattern.compile("(?m)^\\s*+(?:at )?(?:\\S*/)?([^\\s/(]++)\\(([^():]++):(\\d{1,9})\\)");
  private static final Pattern CALL_SITE =
      Pattern.compile("(\\w++) at (?:.*[/\\\\])?([^/\\\\]+):([1-9]\\d{0,8})");
  private static final Pattern PLATFORM =
      Pattern.compile("(org\\.apache\\.spark|py4j|scala|java|jdk|sun)\\..*");
  private static final Pattern PLATFORM_FILE =
      Pattern.compile(
          "(CompletableFuture|FutureTask|ThreadPoolExecutor|\\w*MethodAccessorImpl|DirectMethodHandleAccessor)\\.java");

  /** The frames of a stack trace that are not Spark's or the JDK's, innermost first. */
  public static List<Frame> ofTrace(String trace) {
    return IN_TRACE
        .matcher(trace)
        .results()
        .filter(frame -> !PLATFORM.matcher(frame.group(1)).matches())
        .map(frame -> new Frame(frame.group(1), frame.group(2), Integer.parseInt(frame.group(3))))
        .toList();
  }

  /** Reads {@code groupByKey at Sites.java:11}. A job can put any text there; that is dropped. */
  static Optional<Frame> ofCallSite(String callSite) {
    Matcher site = CALL_SITE.matcher(callSite);
    return site.matches() && !PLATFORM_FILE.matcher(site.group(2)).matches()
        ? Optional.of(new Frame(site.group(1), site.group(2), Integer.parseInt(site.group(3))))
        : Optional.empty();
  }

  /**
   * Only Java ties a class's package to its file's folder, and only a stack trace has the package.
   */
  public boolean isIn(Path source) {
    String folder = file.endsWith(".java") ? method.replaceFirst("([^.]*\\.)?[^.]*$", "") : "";
    return source
        .toString()
        .replace(File.separatorChar, '/')
        .endsWith("/" + folder.replace('.', '/') + file);
  }

  /** Takes a member as {@code shop.Job#run}. Only a stack trace has the method. */
  public boolean isInMember(String member) {
    return method.endsWith("." + member.substring(member.indexOf('#') + 1));
  }

  public boolean isAt(Location spot) {
    return isIn(spot.file()) && spot.line() <= line && line <= spot.endLine();
  }

  @Override
  public String toString() {
    return file + ":" + line;
  }
}
