package dev.espalier.laws;

import static com.google.common.truth.Truth.assertWithMessage;

import java.util.List;
import java.util.SplittableRandom;

/** A random tree, and random things that happen to it. All of it follows from the seed. */
record Scenario(long seed, Shape shape, boolean motorsAreSupplied, boolean isMission) {
  static final int MOVES = 50;

  static Scenario random(long seed, int size) {
    SplittableRandom random = new SplittableRandom(seed);
    return new Scenario(seed, Shapes.grow(random, size), random.nextInt(3) == 0, false);
  }

  /** Gives one with slow stops and clean-ups, which is for {@link Mission} to play. */
  static Scenario mission(long seed, int size) {
    SplittableRandom random = new SplittableRandom(seed);
    return new Scenario(seed, Shapes.growMission(random, size), random.nextInt(3) == 0, true);
  }

  Scenario tall() {
    return new Scenario(
        seed, Shapes.growTall(new SplittableRandom(seed), 30), motorsAreSupplied, false);
  }

  World worldWithoutBugs() {
    return new World(seed + 1, 0, new Motors(motorsAreSupplied));
  }

  World worldWithBugs() {
    return new World(seed + 1, 60, new Motors(motorsAreSupplied));
  }

  /** Plays all moves and closes the tree. Gives each call, result, status and value, in order. */
  List<String> play(Player player, World world) {
    Game game = new Game(this, player, world);
    for (int i = 0; i < MOVES; i++) {
      game.move();
    }
    return game.finish();
  }

  /** Fails at the first line that differs, and shows what led to it. */
  void assertSame(List<String> actual, List<String> expected) {
    for (int i = 0; i < Math.min(actual.size(), expected.size()); i++) {
      if (!actual.get(i).equals(expected.get(i))) {
        String before = String.join("\n", expected.subList(Math.max(0, i - 25), i));
        assertWithMessage("%s, after\n%s", this, before)
            .that(actual.get(i))
            .isEqualTo(expected.get(i));
      }
    }
    assertWithMessage("lines in %s", seed).that(actual.size()).isEqualTo(expected.size());
  }
}
