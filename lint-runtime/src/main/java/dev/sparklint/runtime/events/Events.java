package dev.sparklint.runtime.events;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields that we read of each event. The parser skips all others without keeping them. */
final class Events {
  private Events() {}

  record ApplicationStart(@JsonProperty("App ID") String id) {}

  record Environment(@JsonProperty("Spark Properties") Map<String, String> properties) {}

  /** One that is removed has no info. */
  record Executor(
      @JsonProperty("Executor ID") String id,
      @JsonProperty("Executor Info") @Nullable ExecutorInfo info) {}

  record ExecutorInfo(@JsonProperty("Total Cores") int cores) {}

  record StageEvent(@JsonProperty(value = "Stage Info", required = true) StageInfo info) {}

  record StageInfo(
      @JsonProperty("Stage ID") int id,
      @JsonProperty("Stage Name") String name,
      @JsonProperty("Number of Tasks") int tasks,
      @JsonProperty("RDD Info") List<RddInfo> rdds,
      @JsonProperty("Details") String details,
      @JsonProperty("Failure Reason") String failure) {}

  record RddInfo(
      @JsonProperty("RDD ID") int id,
      @JsonProperty("Name") String name,
      @JsonProperty("Callsite") String callSite,
      @JsonProperty("Parent IDs") List<Integer> parents,
      @JsonProperty("Number of Partitions") int partitions,
      @JsonProperty("Storage Level") @Nullable StorageLevel storage) {
    boolean isPersisted() {
      return storage != null && (storage.disk() || storage.memory());
    }
  }

  record StorageLevel(
      @JsonProperty("Use Disk") boolean disk, @JsonProperty("Use Memory") boolean memory) {}

  record TaskEnd(
      @JsonProperty("Stage ID") int stage,
      @JsonProperty("Stage Attempt ID") int stageAttempt,
      @JsonProperty(value = "Task End Reason", required = true) EndReason end,
      @JsonProperty(value = "Task Info", required = true) TaskInfo info,
      @JsonProperty("Task Metrics") @Nullable Metrics metrics) {}

  record EndReason(
      @JsonProperty("Reason") String reason,
      @JsonProperty("Class Name") String exception,
      @JsonProperty("Description") String description,
      @JsonProperty("Full Stack Trace") String trace) {}

  record TaskInfo(
      @JsonProperty("Index") int index,
      @JsonProperty("Partition ID") @Nullable Integer partition,
      @JsonProperty("Launch Time") long launched,
      @JsonProperty("Finish Time") long finished,
      @JsonProperty("Executor ID") String executor,
      @JsonProperty("Host") String host,
      @JsonProperty("Accumulables") List<Accumulable> accumulables) {}

  record Accumulable(
      @JsonProperty("ID") long id,
      @JsonProperty("Name") String name,
      @JsonProperty("Update") @Nullable Object update) {
    /** Spark writes a SQL metric as text. */
    long amount() {
      try {
        return Long.parseLong(String.valueOf(update));
      } catch (NumberFormatException notANumber) {
        return 0;
      }
    }
  }

  record Metrics(
      @JsonProperty("Executor Run Time") long runMillis,
      @JsonProperty("JVM GC Time") long gcMillis,
      @JsonProperty("Disk Bytes Spilled") long spilledBytes,
      @JsonProperty("Shuffle Read Metrics") @Nullable ShuffleRead shuffle,
      @JsonProperty("Shuffle Write Metrics") @Nullable ShuffleWrite written,
      @JsonProperty("Input Metrics") @Nullable Input input) {}

  record ShuffleRead(
      @JsonProperty("Total Records Read") long records,
      @JsonProperty("Remote Bytes Read") long remoteBytes,
      @JsonProperty("Local Bytes Read") long localBytes) {}

  record ShuffleWrite(
      @JsonProperty("Shuffle Records Written") long records,
      @JsonProperty("Shuffle Bytes Written") long bytes) {}

  record Input(
      @JsonProperty("Bytes Read") long bytes, @JsonProperty("Records Read") long records) {}

  record JobEnd(@JsonProperty(value = "Job Result", required = true) JobResult result) {}

  record JobResult(@JsonProperty("Exception") @Nullable JobException exception) {}

  record JobException(@JsonProperty("Message") String message) {}

  /** The start of a SQL execution, or a new plan for it, which has no details. */
  record SqlPlan(
      long executionId,
      @Nullable Long rootExecutionId,
      Map<String, String> modifiedConfigs,
      String details,
      String physicalPlanDescription,
      @Nullable PlanNode sparkPlanInfo) {}

  record PlanNode(String simpleString, List<PlanNode> children, List<PlanMetric> metrics) {}

  record PlanMetric(String name, long accumulatorId) {}
}
