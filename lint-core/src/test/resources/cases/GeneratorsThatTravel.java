// Tasks that draw from the driver's generator, and ones that have their own.
package cases;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Random;
import org.apache.spark.api.java.JavaRDD;

public class GeneratorsThatTravel {
  static final Random FOR_THE_JVM = new Random();

  static JavaRDD<String> captured(JavaRDD<String> rows) {
    Random random = new Random();
    return rows.filter(row -> random.nextDouble() < 0.1); // warning: copied-random-state
  }

  static JavaRDD<ArrayList<String>> shuffledWith(JavaRDD<ArrayList<String>> decks) {
    Random random = new Random(3);
    return decks.map(deck -> { Collections.shuffle(deck, random); return deck; }); // warning: copied-random-state
  }

  static JavaRDD<Double> seededAgain(JavaRDD<Long> ids) {
    Random random = new Random();
    return ids.map(id -> { random.setSeed(id); return random.nextDouble(); });
  }

  static JavaRDD<Double> ofTheJvm(JavaRDD<Long> ids) {
    return ids.map(id -> FOR_THE_JVM.nextDouble());
  }

  static JavaRDD<Double> secure(JavaRDD<Long> ids) {
    Random random = new SecureRandom();
    return ids.map(id -> random.nextDouble());
  }
}
