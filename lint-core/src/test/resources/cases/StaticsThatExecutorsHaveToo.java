// An executor gets these from its own settings, a class that it loads, a plugin or the initial value.
package cases;

import java.time.Clock;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.plugin.ExecutorPlugin;
import org.apache.spark.api.plugin.PluginContext;

public class StaticsThatExecutorsHaveToo {
  static SparkConf driverConf;
  static String region;
  static Clock clock = Clock.systemUTC();
  static int retries = 3;
  static int limit = 3;
  static Pattern pattern;

  static class Names {
    static final Map<String, Integer> IDS = new ConcurrentHashMap<>();
    static void install() { IDS.put("a", 1); }
  }

  static class LookUp implements Function<String, Integer> {
    static { Names.install(); }
    public Integer call(String name) { return Names.IDS.get(name); }
  }

  static SparkConf conf() { return driverConf != null ? driverConf : SparkEnv.get().conf(); }

  static void load(String regex) { pattern = Pattern.compile(regex); }

  static ExecutorPlugin plugin() {
    return new ExecutorPlugin() {
      public void init(PluginContext context, Map<String, String> options) { load(options.get("regex")); }
    };
  }

  static void run(JavaRDD<String> lines, SparkConf conf, String option) {
    driverConf = conf;
    region = option;
    clock = Clock.systemUTC();
    retries = 3;
    limit = 4;
    load(option);
    Names.install();
    lines.map(new LookUp()).count();
    lines.map(line -> conf().contains(line) + clock.toString() + retries + pattern).count();
    lines.map(line -> conf().contains(region)).count(); // error: driver-initialized-static
    lines.map(line -> line + limit).count(); // error: driver-initialized-static
  }
}
