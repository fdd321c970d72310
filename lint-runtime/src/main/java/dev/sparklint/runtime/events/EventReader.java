package dev.sparklint.runtime.events;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.sparklint.input.InputException;
import dev.sparklint.report.Summary;
import dev.sparklint.runtime.events.Events.ApplicationStart;
import dev.sparklint.runtime.events.Events.JobEnd;
import dev.sparklint.runtime.events.Events.JobException;
import dev.sparklint.runtime.events.Events.SqlPlan;
import dev.sparklint.runtime.events.Events.StageEvent;
import dev.sparklint.runtime.events.Events.TaskEnd;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.xerial.snappy.SnappyError;

/** Reads one log as a stream: memory holds one event and the tasks of the running stages. */
public final class EventReader {
  /** Each level of a query plan takes two. */
  private static final int DEEPEST_JSON = 1_600;

  /** A parser needs several bytes of heap for each character. */
  private static final int LONGEST_TEXT =
      (int) Math.min(200_000_000, Runtime.getRuntime().maxMemory() / 12);

  private static final String SQL = "org.apache.spark.sql.execution.ui.";
  private static final ObjectMapper JSON = mapper();

  private enum Line {
    READ,
    BAD,
    HUGE_PLAN
  }

  private final Listener listener;
  private final Application application = new Application();
  private final Plans plans = new Plans(application);
  private final List<Gap> gaps = new ArrayList<>();
  private final Stages stages;
  private long events;
  private boolean applicationEnded;

  private EventReader(Listener listener) {
    this.listener = listener;
    this.stages = new Stages(plans, application, listener);
  }

  /**
   * Tells the listener all that the log holds.
   *
   * @return each way in which the log is incomplete
   * @throws InputException if the log cannot be opened or is none
   */
  public static List<Gap> read(EventLog log, Listener listener) {
    EventReader reader = new EventReader(listener);
    List<Gap> gaps = reader.gaps;
    for (Path file : log.files()) {
      long before = reader.events;
      reader.readAll(file, log.shown(file));
      // Spark starts a part only for an event, so only the last can be empty.
      if (reader.events == before && !file.equals(log.files().get(log.files().size() - 1))) {
        gaps.add(new Gap(log.shown(file), "is a part without events", true));
      }
    }
    Path path = log.onDisk();
    if (reader.events == 0) {
      throw new NotAnEventLogException(
          path, gaps.isEmpty() ? "it holds no events" : "it does not start with an event");
    }
    // A stage whose end is lost with a part, or with a line, may well have completed.
    reader.stages.endOfLog(
        !reader.applicationEnded || (!log.lacksPart() && gaps.stream().noneMatch(Gap::damaged)));
    if (log.lacksPart()) {
      gaps.add(new Gap(path, "lacks one of its numbered parts", true));
    }
    if (gaps.stream().noneMatch(Gap::damaged) && !reader.applicationEnded) {
      // Spark takes the mark off a log only after it has written the application's end.
      gaps.add(
          log.mayBeInProgress()
              ? new Gap(
                  path,
                  "ends before its application did, which is still running or was killed",
                  false)
              : new Gap(path, "ends before its application did, so it may be cut off", true));
    }
    return gaps;
  }

  /** A parser's messages quote the text around the fault, so none of them is passed on. */
  private void readAll(Path file, Path shown) {
    try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file))) {
      Map<Line, Integer> counts = new EnumMap<>(Line.class);
      try (InputStream text = Codecs.decode(EventLog.nameOf(file), bytes)) {
        Lines lines = new Lines(text);
        while (lines.next()) {
          counts.merge(parse(lines), 1, Integer::sum);
        }
      } catch (IOException | SnappyError e) {
        gaps.add(
            new Gap(
                shown,
                "is cut off or damaged after "
                    + Summary.count((int) events, "event")
                    + "; those were read",
                true));
      }
      Optional.ofNullable(counts.get(Line.BAD))
          .ifPresent(
              bad ->
                  gaps.add(
                      new Gap(
                          shown,
                          "is cut off or damaged in "
                              + Summary.count(bad, "line")
                              + "; the others were read",
                          true)));
      Optional.ofNullable(counts.get(Line.HUGE_PLAN))
          .ifPresent(
              huge ->
                  gaps.add(
                      new Gap(
                          shown,
                          "has %s past the limits of %s levels and %s million characters; its shuffles have no key or line"
                              .formatted(
                                  Summary.count(huge, "plan"),
                                  DEEPEST_JSON / 2,
                                  LONGEST_TEXT / 1_000_000),
                          false)));
    } catch (IOException e) {
      throw new InputException("read", shown, e);
    }
  }

  private Line parse(Lines line) {
    String type = null;
    try (JsonParser json = JSON.createParser(line)) {
      JsonToken token = json.nextToken();
      if (token == null) {
        return Line.READ;
      }
      type =
          token == JsonToken.START_OBJECT && "Event".equals(json.nextFieldName())
              ? json.nextTextValue()
              : null;
      if (type == null) {
        return Line.BAD;
      }
      json.nextToken();
      handle(type, json);
      events++;
      return json.nextToken() == null ? Line.READ : Line.BAD;
    } catch (IOException e) {
      boolean huge =
          e instanceof StreamConstraintsException
              || e.getCause() instanceof StreamConstraintsException;
      return huge && type != null && type.startsWith(SQL) ? Line.HUGE_PLAN : Line.BAD;
    }
  }

  private void handle(String type, JsonParser json) throws IOException {
    switch (type) {
      case "SparkListenerApplicationStart" ->
          listener.application(json.readValueAs(ApplicationStart.class).id());
      case "SparkListenerEnvironmentUpdate" ->
          application.configured(json.readValueAs(Events.Environment.class).properties());
      case "SparkListenerExecutorAdded", "SparkListenerExecutorRemoved" ->
          application.changed(json.readValueAs(Events.Executor.class));
      case "SparkListenerStageSubmitted" ->
          stages.submitted(json.readValueAs(StageEvent.class).info());
      case "SparkListenerStageCompleted" ->
          stages.completed(json.readValueAs(StageEvent.class).info());
      case "SparkListenerTaskEnd" -> stages.taskEnded(json.readValueAs(TaskEnd.class));
      case "SparkListenerJobEnd" -> jobEnded(json.readValueAs(JobEnd.class).result().exception());
      case SQL + "SparkListenerSQLExecutionStart",
          SQL + "SparkListenerSQLAdaptiveExecutionUpdate" ->
          plans.add(json.readValueAs(SqlPlan.class));
      default -> {
        if (type.equals(SQL + "SparkListenerSQLExecutionEnd")) {
          stages.release(0);
        }
        while (json.currentToken() == JsonToken.FIELD_NAME) {
          json.nextToken();
          json.skipChildren().nextToken();
        }
        if (type.equals("DBCEventLoggingListenerMetadata")) {
          application.isVendors();
        }
        applicationEnded |= type.equals("SparkListenerApplicationEnd");
      }
    }
  }

  private void jobEnded(@Nullable JobException thrown) {
    // AQE cancels jobs that it no longer needs, and a task's own failure has been told already.
    if (thrown != null
        && thrown.message().startsWith("Job aborted")
        && !thrown.message().contains("(TID ")) {
      listener.failure(new Failure(thrown.message()));
    }
  }

  private static ObjectMapper mapper() {
    StreamReadConstraints limits =
        StreamReadConstraints.builder()
            .maxNestingDepth(DEEPEST_JSON)
            .maxStringLength(LONGEST_TEXT)
            .maxDocumentLength(2L * LONGEST_TEXT)
            .build();
    JsonSetter.Value missingIsEmpty = JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY);
    return JsonMapper.builder(JsonFactory.builder().streamReadConstraints(limits).build())
        .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
        .withConfigOverride(String.class, text -> text.setSetterInfo(missingIsEmpty))
        .withConfigOverride(Map.class, map -> map.setSetterInfo(missingIsEmpty))
        .withConfigOverride(List.class, list -> list.setSetterInfo(missingIsEmpty))
        .build();
  }
}
