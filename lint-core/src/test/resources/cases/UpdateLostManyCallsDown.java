// A task changes a static eight calls below its function.
package cases;

import org.apache.spark.api.java.JavaRDD;

public class UpdateLostManyCallsDown {
  static int total;

  static void step0(int n) { step1(n); }
  static void step1(int n) { step2(n); }
  static void step2(int n) { step3(n); }
  static void step3(int n) { step4(n); }
  static void step4(int n) { step5(n); }
  static void step5(int n) { step6(n); }
  static void step6(int n) { step7(n); }
  static void step7(int n) { step8(n); }
  static void step8(int n) { total += n; }

  static int inTask(JavaRDD<Integer> numbers) {
    numbers.foreach(n -> step0(n)); // error: lost-update
    return total;
  }

  static int onDriver(JavaRDD<Integer> numbers) {
    numbers.collect().forEach(n -> step0(n));
    return total;
  }
}
