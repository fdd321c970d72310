package dev.sparklint.runtime.probes;

import dev.sparklint.findings.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the probes saw in one run. */
public final class Recording {
  private static final Pattern SAMPLE = Pattern.compile("\\d+ (-?\\d+ ){8}\\S+ .+");

  private final Map<String, List<Point>> pointsByFile;
  private final Set<Integer> ran;
  private final Map<Integer, List<Sample>> samples = new HashMap<>();

  /** Of a run in which nothing ran. */
  public Recording(List<Point> points) {
    this.pointsByFile =
        points.stream().collect(Collectors.groupingBy(point -> point.line().file()));
    this.ran = new HashSet<>();
  }

  private Recording(Recording whole) {
    this.pointsByFile = whole.pointsByFile;
    this.ran = whole.ran;
  }

  /** Without the tasks that did not pass one of the points. */
  public Recording inAttemptsOf(List<Point> entry) {
    Set<Long> attempts = inTasks(entry).stream().map(Sample::attempt).collect(Collectors.toSet());
    Recording part = new Recording(this);
    samples.forEach(
        (id, all) ->
            part.samples.put(
                id,
                all.stream()
                    .filter(each -> !each.inTask() || attempts.contains(each.attempt()))
                    .toList()));
    return part;
  }

  /** Reads the files that the run's JVMs left, and deletes them. */
  public static Recording take(List<Point> points, Path folder) throws IOException {
    Recording recording = new Recording(points);
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        try (Stream<String> lines = Files.lines(file)) {
          lines.forEach(line -> recording.add(line, String.valueOf(file.getFileName()), points));
        }
        Files.delete(file);
      }
    }
    return recording;
  }

  /** A JVM that was killed may have left half a line. */
  private void add(String line, String jvm, List<Point> points) {
    if (line.matches("\\d+")) {
      ran.add(Integer.valueOf(line));
    } else if (SAMPLE.matcher(line).matches()) {
      String[] words = line.split(" ", 11);
      long[] numbers = Stream.of(words).limit(9).mapToLong(Long::parseLong).toArray();
      Point point = points.get((int) numbers[0]);
      samples
          .computeIfAbsent(point.id(), id -> new ArrayList<>())
          .add(
              new Sample(
                  point,
                  jvm,
                  (int) numbers[1],
                  (int) numbers[2],
                  numbers[3],
                  numbers[4],
                  numbers[5],
                  numbers[6],
                  numbers[7],
                  numbers[8],
                  List.of(words[9].split(",", -1)),
                  words[10]));
    }
  }

  public List<Point> pointsAt(Location place, Point.Kind kind) {
    return pointsIn(place.file())
        .filter(point -> point.kind() == kind && point.line().isAt(place))
        .toList();
  }

  public Stream<Point> pointsIn(Path file) {
    return pointsByFile.getOrDefault(String.valueOf(file.getFileName()), List.of()).stream()
        .filter(point -> point.line().isIn(file));
  }

  public boolean ran(Point point) {
    return ran.contains(point.id());
  }

  public List<Sample> of(List<Point> points) {
    return points.stream()
        .flatMap(point -> samples.getOrDefault(point.id(), List.of()).stream())
        .toList();
  }

  public List<Sample> inTasks(List<Point> points) {
    return of(points).stream().filter(Sample::inTask).toList();
  }

  /** The records that the method around a probe got in the same attempt. */
  public Optional<Sample> inputsOf(Sample use) {
    List<Point> inputs =
        pointsByFile.getOrDefault(use.point().line().file(), List.of()).stream()
            .filter(
                point ->
                    point.kind() == Point.Kind.INPUT && point.method().equals(use.point().method()))
            .toList();
    return inTasks(inputs).stream().filter(each -> each.attempt() == use.attempt()).findFirst();
  }
}
