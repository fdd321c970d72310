package dev.sparklint.engine;

import dev.sparklint.source.Place;
import dev.sparklint.source.Step;
import dev.sparklint.spark.Facts;
import dev.sparklint.spark.serialization.Verdict;
import dev.sparklint.spark.shipping.Task;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Counts the task functions, and names those that the analysis could not read or decide. */
record Coverage(int taskFunctions, List<Step> unknowns, List<Step> undecided) {
  private record Function(Place call, int position) {}

  static Coverage of(Facts facts) {
    Map<Function, List<Task>> byFunction = new LinkedHashMap<>();
    for (Task task : facts.tasks()) {
      Place call = task.call().site().place();
      if (facts.module().checked().contains(call.file())) {
        byFunction
            .computeIfAbsent(new Function(call, task.position()), key -> new ArrayList<>())
            .add(task);
      }
    }
    List<Step> unknowns = new ArrayList<>(facts.unresolvedOperators());
    List<Step> undecided = new ArrayList<>();
    byFunction.forEach(
        (function, tasks) -> {
          Verdict verdict = tasks.get(0).verdict();
          if (tasks.stream().noneMatch(task -> task.isTraced() || task.verdict().fails())) {
            unknowns.add(
                new Step(
                    "the function given to "
                        + tasks.get(0).call().name()
                        + "() comes from code that is out of sight",
                    function.call()));
          } else if (tasks.stream()
              .allMatch(task -> task.verdict().answer() == Verdict.Answer.UNKNOWN)) {
            String path =
                verdict.describe(facts.program()).stream()
                    .map(Step::text)
                    .collect(Collectors.joining(" -> "));
            undecided.add(
                new Step(path + " may not serialize: " + verdict.problem(), function.call()));
          }
        });
    return new Coverage(
        byFunction.size() + facts.unresolvedOperators().size(), unknowns, undecided);
  }
}
