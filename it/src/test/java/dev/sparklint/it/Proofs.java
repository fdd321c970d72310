package dev.sparklint.it;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What each rule claims about its samples. */
final class Proofs {
  private static final String ONLY = System.getProperty("it.only", "");

  private Proofs() {}

  static List<Proof> all() {
    return Stream.of(
            ClosureProofs.all(),
            EffectsProofs.all(),
            KeysProofs.all(),
            ClusterProofs.all(),
            LazinessProofs.all(),
            ResultsProofs.all(),
            StreamingProofs.all())
        .flatMap(List::stream)
        .toList();
  }

  /** Whether {@code -Dit.only} narrows the runs on Spark. */
  static boolean narrowed() {
    return !ONLY.isEmpty();
  }

  /** Those with {@code -Dit.only}, a regular expression, in a name such as {@code keys/Job}. */
  static List<Proof> chosen() {
    Pattern only = Pattern.compile(ONLY);
    return all().stream().filter(proof -> only.matcher(nameOf(proof)).find()).toList();
  }

  private static String nameOf(Proof proof) {
    return proof.source().getParent().getFileName() + "/" + proof.hazard();
  }
}
