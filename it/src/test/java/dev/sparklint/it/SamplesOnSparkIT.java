package dev.sparklint.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparklint.runtime.spark.ClusterStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the samples do, whatever the linter says. */
@ExtendWith(SharedSpark.Extension.class)
class SamplesOnSparkIT {
  @ParameterizedTest(name = "{0}")
  @MethodSource("dev.sparklint.it.Proofs#chosen")
  void inLocalMode(Proof proof, SharedSpark spark) throws Exception {
    proof.local().check(spark.runs().local().of(proof.hazard()));
    proof.fixed().check(spark.runs().local().of(proof.fix()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("dev.sparklint.it.Proofs#chosen")
  void onTheCluster(Proof proof, SharedSpark spark) throws Exception {
    proof.cluster().check(spark.runs().cluster().of(proof.hazard()));
    proof.fixed().check(spark.runs().cluster().of(proof.fix()));
  }

  @Test
  void theMasterNeverHearsOfAJobWithItsOwnMaster(SharedSpark spark) throws Exception {
    assertThat(spark.runs().cluster().of("DailyRevenueFixed").result())
        .endsWith(spark.cluster.url());
    assertThat(spark.cluster.status().applications())
        .extracting(ClusterStatus.Application::name)
        .contains("samples", "daily-revenue-fixed")
        .doesNotContain("daily-revenue");
  }
}
