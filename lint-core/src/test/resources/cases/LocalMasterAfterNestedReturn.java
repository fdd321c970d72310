// The local master is only the fallback of a choice that is two conditions deep.
package cases;

import org.apache.spark.sql.SparkSession;

public class LocalMasterAfterNestedReturn {
  static SparkSession open(String mode) {
    if (mode != null) {
      if (mode.startsWith("prod")) return SparkSession.builder().getOrCreate();
    }
    return SparkSession.builder().master("local").getOrCreate();
  }
}
