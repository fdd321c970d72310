// Each handler of a stateful processor runs in a lazy task, and its fields travel.
package cases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.KeyValueGroupedDataset;
import org.apache.spark.sql.streaming.ExpiredTimerInfo;
import org.apache.spark.sql.streaming.OutputMode;
import org.apache.spark.sql.streaming.StatefulProcessor;
import org.apache.spark.sql.streaming.StatefulProcessorWithInitialState;
import org.apache.spark.sql.streaming.TTLConfig;
import org.apache.spark.sql.streaming.TimeMode;
import org.apache.spark.sql.streaming.TimerValues;
import org.apache.spark.sql.streaming.ValueState;
import scala.collection.Iterator;
import scala.jdk.javaapi.CollectionConverters;

public class StatefulProcessorWrites {
  static class Sessions extends StatefulProcessorWithInitialState<String, String, String, String> {
    private final String file;
    private transient ValueState<String> seen;

    Sessions(String file) { this.file = file; }

    @Override public void init(OutputMode output, TimeMode time) {
      seen = getHandle().getValueState("seen", Encoders.STRING(), TTLConfig.NONE());
    }
    @Override public void handleInitialState(String key, String state, TimerValues timers) {
      audit(file, key); // error: external-effect-in-transformation
    }
    @Override public Iterator<String> handleInputRows(String key, Iterator<String> rows, TimerValues timers) {
      audit(file, key); // error: external-effect-in-transformation
      return rows;
    }
    @Override public Iterator<String> handleExpiredTimer(String key, TimerValues timers, ExpiredTimerInfo timer) {
      audit(file, key); // error: external-effect-in-transformation
      return CollectionConverters.asScala(List.of(seen.get()).iterator());
    }
  }

  static class Stamps extends StatefulProcessor<String, String, String> {
    private final String file;
    private final DateTimeFormatter format = DateTimeFormatter.ofPattern("HH:mm");

    Stamps(String file) { this.file = file; }

    @Override public void init(OutputMode output, TimeMode time) {}
    @Override public Iterator<String> handleInputRows(String key, Iterator<String> rows, TimerValues timers) { return rows; }
    @Override public Iterator<String> handleExpiredTimer(String key, TimerValues timers, ExpiredTimerInfo timer) {
      audit(file, key); // error: external-effect-in-transformation
      return CollectionConverters.asScala(List.of(format.toString()).iterator());
    }
  }

  static void audit(String file, String key) {
    try {
      Files.writeString(Path.of(file), key, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }

  static Object sessions(KeyValueGroupedDataset<String, String> clicks, KeyValueGroupedDataset<String, String> start, String file) {
    return clicks.transformWithState(
        new Sessions(file), TimeMode.ProcessingTime(), OutputMode.Append(), start, Encoders.STRING(), Encoders.STRING());
  }

  static Object stamps(KeyValueGroupedDataset<String, String> clicks, String file) {
    return clicks.transformWithState(
        new Stamps(file), // error: captured-value
        TimeMode.ProcessingTime(), OutputMode.Append(), Encoders.STRING());
  }
}
