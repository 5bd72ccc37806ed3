package dev.espalier.laws;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.laws.RealTree.NEVER;

import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Slow stops and clean-ups, on random trees. Playing a scenario fails on any breach that {@link
 * Mission}, {@link CleanUpWatcher} or {@link World} sees. {@code -Despalier.trees} says how many.
 */
class MissionLawsTest {
  private static final int TREES = Integer.getInteger("espalier.trees", 600);

  private static Scenario scenario(int seed) {
    return Scenario.mission(seed, 2 + seed % 28);
  }

  private static World world(Scenario scenario) {
    return scenario.seed() % 3 == 0 ? scenario.worldWithBugs() : scenario.worldWithoutBugs();
  }

  @Test
  void eachCleanUpRunsOnceAndNothingStartsBeforeWhatItMustWaitFor() {
    int stops = 0;
    int cleanUps = 0;
    for (int seed = 0; seed < TREES; seed++) {
      Scenario scenario = scenario(seed);
      World world = world(scenario);
      Mission mission = new Mission(scenario, world, true, NEVER);
      scenario.play(mission, world);
      stops += world.brakes.count();
      cleanUps += mission.cleanUpsAfterHalts();
    }
    assertThat(stops).isGreaterThan(TREES / 2);
    assertThat(cleanUps).isGreaterThan(TREES / 2);
  }

  @Test
  void neitherAListenerNorTheSpecialisedEngineChangesAMission() {
    for (int seed = 0; seed < TREES / 2; seed++) {
      Scenario scenario = scenario(seed);
      int specialiseAt = seed % 4 == 0 ? seed % 15 : NEVER;
      scenario.assertSame(play(scenario, false, specialiseAt), play(scenario, true, NEVER));
    }
  }

  @Test
  void cleanUpsMakeTheSameCallsAsInTheReference() {
    for (int seed = 0; seed < TREES; seed++) {
      Scenario scenario = new Scenario(seed, scenario(seed).shape().withoutMotors(), false, true);
      World real = world(scenario);
      World ideal = world(scenario);
      scenario.assertSame(
          withoutStatuses(scenario.play(new RealTree(scenario, real, null, NEVER), real)),
          withoutStatuses(scenario.play(new ReferenceTree(scenario.shape(), ideal), ideal)));
    }
  }

  /** What a clean-up's nodes show once it has outlived its owner's run is left open. */
  private static List<String> withoutStatuses(List<String> lines) {
    return lines.stream().map(line -> line.replaceAll("\\[.*]", "")).toList();
  }

  private static List<String> play(Scenario scenario, boolean watched, int specialiseAt) {
    World world = world(scenario);
    return scenario.play(new Mission(scenario, world, watched, specialiseAt), world);
  }
}
