// Properties, maps, mappers and counters of common libraries are state like any other.
package cases;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimap;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.builder.HashCodeBuilder;
import org.apache.commons.lang3.mutable.MutableInt;
import org.apache.spark.api.java.JavaRDD;

public class StateKeptInLibraryObjects {
  static final Map<String, String> OPTIONS = new HashMap<>(Map.of("separator", ","));
  static final Properties LOADED = new Properties();
  static final ObjectMapper MAPPER = new ObjectMapper();

  enum Kind { A, B }

  record Key(Kind kind) implements Serializable {
    public int hashCode() { return new HashCodeBuilder().append(kind).toHashCode(); }
  }

  static void statics(JavaRDD<String> lines, String path) throws IOException {
    OPTIONS.put("output", path);
    LOADED.load(new FileInputStream(path));
    MAPPER.disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    lines.map(line -> line + OPTIONS.get("separator")).count();
    lines.map(line -> line + OPTIONS.get("output")).count(); // error: driver-initialized-static
    lines.map(line -> LOADED.getProperty(line)).count(); // error: driver-initialized-static
    lines.map(line -> MAPPER.readTree(line).size()).count(); // warning: driver-initialized-static
  }

  static int captured(JavaRDD<String> lines, Map<String, String> names) {
    MutableInt rows = new MutableInt();
    Multimap<String, String> seen = HashMultimap.create();
    Map<String, String> some = Maps.filterKeys(names, String::isEmpty);
    lines.foreach(line -> rows.increment()); // error: lost-update
    lines.foreach(line -> seen.put(line, line)); // error: lost-update
    lines.map(line -> some.get(line)).count(); // error: captured-value
    return rows.intValue() + seen.size();
  }

  static void keys(JavaRDD<String> lines, JavaRDD<Key> keys) {
    keys.distinct().count(); // error: unstable-key-hash
    lines.groupBy(line -> StringUtils.defaultIfBlank(line, "none")).count(); // warning: hot-default-key
  }
}
