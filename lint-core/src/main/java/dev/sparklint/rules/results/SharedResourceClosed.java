package dev.sparklint.rules.results;

import dev.sparklint.facts.Effect;
import dev.sparklint.facts.Facts;
import dev.sparklint.facts.Task;
import dev.sparklint.findings.Level;
import dev.sparklint.rules.Draft;
import dev.sparklint.rules.Rule;
import java.util.function.Consumer;

/** A task closes what all tasks of its JVM share. */
public final class SharedResourceClosed implements Rule {
  @Override
  public String id() {
    return "shared-resource-closed";
  }

  @Override
  public boolean sparesDemos() {
    return true;
  }

  @Override
  public boolean coversPython() {
    return false;
  }

  @Override
  public void check(Facts facts, Consumer<Draft> report) {

    for (Task task : facts.tasks()) {
      for (Effect close : task.effects(Effect.Kind.SHARED_CLOSE)) {
        boolean cached = close.is(Effect.Sign.FROM_CACHE);
        if (cached
            ? facts.settings().stream()
                .anyMatch(setting -> setting.name().endsWith(Facts.Setting.NO_FILE_SYSTEM_CACHE))
            : task.operator().alone()) {
          continue;
        }
        report.accept(
            Draft.of(this, task, close, "a task closes " + close.detail() + " with " + close.what())
                .level(cached ? Level.WARNING : Level.ERROR)
                .assumingIf(
                    close.is(Effect.Sign.ALSO_ASSIGNED), "another task is using it at that moment")
                .oncePer(task.site(), task.position(), close.placeInFunction())
                .consequence(
                    cached
                        ? "the executor's other tasks, and Spark's own readers, then fail with \"Filesystem closed\"; the local file system ignores a close and hides this"
                        : "the executor's other tasks then find it closed; a test with one partition does not show it")
                .fix(
                    cached
                        ? "leave it open, or take one of your own from FileSystem.newInstance()"
                        : "close it in a shutdown hook, or open one for each partition"));
      }
    }
  }
}
