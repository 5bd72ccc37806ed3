package dev.espalier.laws;

import static com.google.common.truth.Truth.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Many random trees in which everything throws. {@code -Despalier.trees} says how many. */
class EnduranceTest {
  private static final int TREES = Integer.getInteger("espalier.trees", 1_000);

  @Test
  void noHaltIsLostOrDoubled() {
    long starts = 0;
    long bugs = 0;
    for (int seed = 0; seed < TREES; seed++) {
      Scenario scenario = Scenario.random(seed, 2 + seed % 39);
      World world = scenario.worldWithBugs();
      Watcher watcher = seed % 2 == 0 ? new Watcher(world, seed, 150) : null;
      int specialiseAt = seed % 25 == 0 ? seed % 7 : RealTree.NEVER;
      var lines = scenario.play(new RealTree(scenario, world, watcher, specialiseAt), world);
      assertThat(world.working()).isEmpty();
      if (watcher == null) {
        World ideal = scenario.worldWithBugs();
        scenario.assertSame(
            lines, scenario.play(new ReferenceTree(scenario.shape(), ideal), ideal));
      }
      starts += world.starts();
      bugs += world.allBugs();
    }
    assertThat(bugs).isGreaterThan(TREES);
    assertThat(starts).isGreaterThan(TREES);
    if (System.getProperty("espalier.trees") != null) {
      System.out.printf(
          Locale.ROOT, "%,d trees, %,d starts, %,d exceptions and errors%n", TREES, starts, bugs);
    }
  }
}
