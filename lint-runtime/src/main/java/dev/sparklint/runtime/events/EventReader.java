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
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.xerial.snappy.SnappyError;

/** Reads one log as a stream: memory holds one event and the tasks of the running stages. */
public final class EventReader {
  /** Each level of a query plan takes two. */
  private static final int DEEPEST_JSON = 1_600;

  private static final int LONGEST_TEXT = 200_000_000;
  private static final String SQL = "org.apache.spark.sql.execution.ui.";
  private static final ObjectMapper JSON = mapper();

  private final Listener listener;
  private final Plans plans = new Plans();
  private final Stages stages;
  private long events;
  private boolean applicationEnded;

  private EventReader(Listener listener) {
    this.listener = listener;
    this.stages = new Stages(plans, listener);
  }

  /**
   * Tells the listener all that the log holds.
   *
   * @return each way in which the log is incomplete
   * @throws InputException if the log cannot be opened, is none, or exceeds a limit
   */
  public static List<Gap> read(EventLog log, Listener listener) {
    EventReader reader = new EventReader(listener);
    List<Gap> gaps = new ArrayList<>();
    for (Path file : log.files()) {
      long before = reader.events;
      // Spark starts a part only for an event, so only the last can be empty.
      boolean last = file.equals(log.files().get(log.files().size() - 1));
      if (!reader.readAll(file) || (reader.events == before && !last)) {
        String how =
            String.format(
                Locale.ROOT,
                "is cut off or damaged after %,d events; those were read",
                reader.events);
        gaps.add(new Gap(file, how, true));
      }
    }
    if (reader.events == 0) {
      throw new NotAnEventLogException(
          log.path(), gaps.isEmpty() ? "it holds no events" : "it does not start with an event");
    }
    reader.stages.endOfLog();
    if (log.lacksPart()) {
      gaps.add(new Gap(log.path(), "lacks one of its numbered parts", true));
    }
    if (gaps.isEmpty() && !reader.applicationEnded) {
      // Spark takes the mark off a log only after it has written the application's end.
      gaps.add(
          log.isInProgress()
              ? new Gap(
                  log.path(),
                  "ends before its application did, which is still running or was killed",
                  false)
              : new Gap(log.path(), "ends before its application did, so it may be cut off", true));
    }
    return gaps;
  }

  private boolean readAll(Path file) {
    try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file))) {
      return parse(file, bytes);
    } catch (IOException e) {
      throw new InputException("read", file, e);
    }
  }

  /** A parser's messages quote the text around the fault, so none of them is passed on. */
  private boolean parse(Path file, InputStream bytes) {
    try (JsonParser json = JSON.createParser(Codecs.decode(file, bytes))) {
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        if (token != JsonToken.START_OBJECT || !"Event".equals(json.nextFieldName())) {
          return false;
        }
        String type = json.nextTextValue();
        if (type == null) {
          return false;
        }
        json.nextToken();
        handle(type, json);
        events++;
      }
      return true;
    } catch (IOException | SnappyError e) {
      if (e instanceof StreamConstraintsException
          || e.getCause() instanceof StreamConstraintsException) {
        throw new InputException(
            "%s has an event past the limits: a plan of %s levels, a text of %s million characters"
                .formatted(file, DEEPEST_JSON / 2, LONGEST_TEXT / 1_000_000));
      }
      return false;
    }
  }

  private void handle(String type, JsonParser json) throws IOException {
    switch (type) {
      case "SparkListenerApplicationStart" ->
          listener.application(json.readValueAs(ApplicationStart.class).id());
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
        while (json.currentToken() == JsonToken.FIELD_NAME) {
          json.nextToken();
          json.skipChildren().nextToken();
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
            .build();
    JsonSetter.Value missingIsEmpty = JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY);
    return JsonMapper.builder(JsonFactory.builder().streamReadConstraints(limits).build())
        .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
        .withConfigOverride(String.class, text -> text.setSetterInfo(missingIsEmpty))
        .withConfigOverride(List.class, list -> list.setSetterInfo(missingIsEmpty))
        .build();
  }
}
