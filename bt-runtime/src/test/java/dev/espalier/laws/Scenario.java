package dev.espalier.laws;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.espalier.laws.Player.Move;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** A random tree, and random things that happen to it. All of it follows from the seed. */
record Scenario(long seed, Shape shape, boolean motorsAreSupplied) {
  static final int MOVES = 50;

  static Scenario random(long seed, int size) {
    SplittableRandom random = new SplittableRandom(seed);
    return new Scenario(seed, Shapes.grow(random, size), random.nextInt(4) == 0);
  }

  Scenario tall() {
    return new Scenario(seed, Shapes.growTall(new SplittableRandom(seed), 30), motorsAreSupplied);
  }

  World worldWithoutBugs() {
    return new World(seed + 1, 0);
  }

  World worldWithBugs() {
    return new World(seed + 1, 60);
  }

  /** Plays all moves and closes the tree. Gives each call, result, status and value, in order. */
  List<String> play(Player player, World world) {
    SplittableRandom random = new SplittableRandom(seed + 2);
    boolean stopped = false;
    boolean paused = false;
    for (int i = 0; i <= MOVES; i++) {
      Move move = i == MOVES ? Move.CLOSE : next(random, stopped, paused);
      player.letPass(random.nextInt(3));
      world.answerRequests();
      world.bugs.clear();
      String outcome = player.play(move);
      world.log.add(move + " " + outcome + player.statuses() + new TreeMap<>(player.values()));
      stopped = outcome.equals("threw") || move == Move.STOP || (stopped && move != Move.RESET);
      paused = move == Move.PAUSE || (paused && move != Move.RESUME);
    }
    if (!world.breaches.isEmpty()) {
      assertWithMessage("%s\n%s", this, String.join("\n", world.log))
          .that(world.breaches)
          .isEmpty();
    }
    return world.log;
  }

  private static Move next(SplittableRandom random, boolean stopped, boolean paused) {
    if ((stopped || paused) && random.nextBoolean()) {
      return stopped ? Move.RESET : Move.RESUME;
    }
    return switch (random.nextInt(40)) {
      case 0, 1 -> Move.HALT;
      case 2, 3, 4 -> Move.PAUSE;
      case 5 -> Move.RESET;
      case 6 -> Move.STOP;
      case 7 -> Move.POST;
      case 8 -> Move.RESUME;
      default -> Move.TICK;
    };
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
