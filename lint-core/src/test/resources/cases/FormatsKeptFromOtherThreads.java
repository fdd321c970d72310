// A lock that a helper returns with, and a format for each thread.
package cases;

import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.spark.api.java.JavaRDD;

public class FormatsKeptFromOtherThreads {
  static final SimpleDateFormat YEAR = new SimpleDateFormat("yyyy");
  static final Lock LOCK = new ReentrantLock();
  static final Map<Long, SimpleDateFormat> BY_THREAD = new ConcurrentHashMap<>();

  static AutoCloseable locked() { LOCK.lock(); return LOCK::unlock; }

  static void briefly() { LOCK.lock(); LOCK.unlock(); }

  static void run(JavaRDD<Date> days) {
    days.map(day -> { try (AutoCloseable held = locked()) { return YEAR.format(day); } }).count();
    days.map(day -> { briefly(); return YEAR.format(day); }).count(); // warning: shared-unsafe-static
    days.map(day -> BY_THREAD.computeIfAbsent(Thread.currentThread().getId(), id -> new SimpleDateFormat("MM")).format(day)).count();
  }
}
