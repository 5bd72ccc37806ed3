package dev.espalier.laws;

import static dev.espalier.laws.RealTree.NEVER;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Saving and restoring, on random trees. {@code -Despalier.trees} says how many. */
class SavingLawsTest {
  private static final int TREES = Integer.getInteger("espalier.trees", 300);

  private enum Break {
    NONE,
    SAVE,
    PAUSE,
    RESTORE
  }

  @Test
  void aRestoredTreeGoesOnAsOneThatWasPausedAndResumed() {
    for (int seed = 0; seed < TREES; seed++) {
      Scenario scenario = scenario(seed);
      scenario.assertSame(play(scenario, Break.RESTORE), play(scenario, Break.PAUSE));
    }
  }

  @Test
  void savingChangesNothing() {
    for (int seed = 0; seed < TREES / 2; seed++) {
      Scenario scenario = scenario(seed);
      scenario.assertSame(play(scenario, Break.SAVE), play(scenario, Break.NONE));
    }
  }

  private static Scenario scenario(int seed) {
    Scenario scenario =
        seed % 2 == 0
            ? Scenario.random(seed, 2 + seed % 60)
            : Scenario.mission(seed, 2 + seed % 28);
    Shape shape = (seed % 100 == 0 ? scenario.tall() : scenario).shape();
    return new Scenario(seed, withFixedMotors(shape), false, scenario.isMission());
  }

  /**
   * A snapshot cannot hold a motor that a supplier gave, or that an activity named as it started.
   */
  private static Shape withFixedMotors(Shape shape) {
    return shape.kind() == Shape.Kind.ACTIVITY
        ? shape.withoutMotors()
        : new Shape(
            shape.kind(),
            shape.id(),
            shape.n(),
            shape.m(),
            shape.scope(),
            shape.children().stream().map(SavingLawsTest::withFixedMotors).toList());
  }

  private static List<String> play(Scenario scenario, Break kind) {
    World world = scenario.worldWithoutBugs();
    // A stop that is under way stays with the tree that began it.
    world.brakes.stopAtOnceFromNowOn();
    RealTree tree = new RealTree(scenario, world, null, scenario.seed() % 10 == 3 ? 0 : NEVER);
    Game game = new Game(scenario, tree, world);
    SplittableRandom moments = new SplittableRandom(scenario.seed());
    for (int i = 0; i < Scenario.MOVES; i++) {
      game.move();
      if (moments.nextInt(8) == 0) {
        world.makeNoMoreRequests();
        interrupt(scenario, tree, kind);
        world.drivenBy(tree);
        world.log.add(tree.statuses().toString());
      }
    }
    return game.finish();
  }

  private static void interrupt(Scenario scenario, RealTree tree, Break kind) {
    byte[] saved = kind == Break.SAVE || kind == Break.RESTORE ? tree.save().toBytes() : null;
    if (kind == Break.PAUSE || kind == Break.RESTORE) {
      // Also before a restore, so that the world sees the same stop hooks.
      tree.blink();
    }
    if (kind == Break.RESTORE) {
      tree.restore(scenario, saved);
    }
  }
}
