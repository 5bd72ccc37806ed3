package dev.espalier;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.espalier.testing.ManualClock;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Runs random trees on the engine, to show that a read which the check lets pass finds a value. */
class WiringSoundnessTest {
  private static final int TREES = Integer.getInteger("soundness.trees", 3000);

  @Test
  void aReadWithNoFindingNeverMeetsAnUnsetKey() {
    int passedReads = 0;
    int caughtUnset = 0;
    for (int seed = 0; seed < TREES; seed++) {
      // First every reader declares its read. Then those that the check doubts only look.
      var declared = new RandomWiring(seed, Set.of());
      Set<String> doubted = readersIn(problemsOf(declared));
      var tree = new RandomWiring(seed, doubted);
      assertWithMessage("seed %s", seed).that(readersIn(problemsOf(tree))).isEmpty();
      run(tree, seed);
      assertWithMessage("seed %s: %s", seed, tree)
          .that(doubted)
          .containsAtLeastElementsIn(tree.metUnset);
      passedReads += tree.readers - doubted.size();
      caughtUnset += tree.metUnset.size();
    }
    // The trees must test both sides of the rule.
    assertThat(passedReads).isGreaterThan(TREES);
    assertThat(caughtUnset).isGreaterThan(TREES / 4);
  }

  private static List<Problem> problemsOf(RandomWiring tree) {
    try {
      return TreeDefinition.of(tree.root, tree.supplied.toArray(Key<?>[]::new)).warnings();
    } catch (WiringException refused) {
      return refused.problems();
    }
  }

  private static Set<String> readersIn(List<Problem> problems) {
    Set<String> names = new HashSet<>();
    for (Problem problem : problems) {
      int verb = problem.message().indexOf(" reads '");
      if (verb > 0) {
        names.add(problem.message().substring(0, verb));
      }
    }
    return names;
  }

  /** Ticks, halts, pauses and resets at random. A built-in that reads an unset key throws. */
  private static void run(RandomWiring wiring, int seed) {
    var random = new Random(seed);
    var definition = TreeDefinition.of(wiring.root, wiring.supplied.toArray(Key<?>[]::new));
    for (int instance = 0; instance < 6; instance++) {
      var clock = new ManualClock();
      TreeBuilder builder = Tree.builder(definition).clock(clock).seed(random.nextLong());
      wiring.supplied.forEach(key -> builder.set(key, 1));
      try (Tree tree = builder.build()) {
        for (int tick = 0; tick < 25; tick++) {
          tree.tick();
          clock.advance(Duration.ofMillis(random.nextInt(12)));
          switch (random.nextInt(24)) {
            case 0, 1, 2 -> tree.halt();
            case 3 -> tree.reset();
            case 4 -> {
              tree.pause();
              tree.tick();
              tree.resume();
            }
            default -> {}
          }
        }
      } catch (TickException e) {
        throw new AssertionError("seed " + seed + ": " + wiring, e);
      }
    }
  }
}
