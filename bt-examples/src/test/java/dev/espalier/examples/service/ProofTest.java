package dev.espalier.examples.service;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.espalier.examples.service.ArmNodes.ReachOutNode;
import dev.espalier.examples.service.ArmNodes.StowNode;
import dev.espalier.examples.service.BaseNodes.GoToNode;
import dev.espalier.verify.Explorer;
import dev.espalier.verify.Fact;
import dev.espalier.verify.Verdict;
import org.junit.jupiter.api.Test;

final class ProofTest {
  @Test
  void theRobotNeverDrivesWithItsArmOut() {
    Fact armOut =
        Fact.named("arm out").fromStartOf(ReachOutNode.class).untilSuccessOf(StowNode.class);
    Verdict verdict =
        Explorer.of(Mission.of(new Simulation()))
            .never(
                "drives with the arm out",
                now -> now.isRunning(GoToNode.class) && now.holds(armOut))
            .explore();

    assertWithMessage("%s", verdict).that(verdict.isProved()).isTrue();
  }
}
