package dev.espalier.laws;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.laws.RealTree.NEVER;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/**
 * Two random trees that drive the same motors from one thread. {@link World} notes a start on a
 * motor that either tree has, and {@link Game} any work in a tree that has been stopped.
 */
@PropertyDefaults(tries = 300, shrinking = ShrinkingMode.OFF)
class TwoTreesTest {
  /** A tree and what it drives. */
  private record Side(Scenario scenario, World world) {
    RealTree real(Watcher watcher, int specialiseAt) {
      return new RealTree(scenario, world, watcher, specialiseAt);
    }

    ReferenceTree reference() {
      return new ReferenceTree(scenario.shape(), world);
    }
  }

  private record Pair(long seed, Side one, Side two) {
    static Pair random(long seed) {
      SplittableRandom random = new SplittableRandom(seed);
      Scenario first = Scenario.random(random.nextLong(), random.nextInt(2, 25));
      Scenario second = Scenario.random(random.nextLong(), random.nextInt(2, 25));
      World world = random.nextBoolean() ? first.worldWithBugs() : first.worldWithoutBugs();
      return new Pair(seed, new Side(first, world), new Side(second, world.neighbour(seed)));
    }

    /** Moves the trees in a random order and closes them. Gives the logs of both. */
    List<String> play(Player first, Player second, Runnable afterEachMove) {
      SplittableRandom random = new SplittableRandom(seed + 1);
      List<Game> games =
          List.of(
              new Game(one.scenario, first, one.world), new Game(two.scenario, second, two.world));
      for (int i = 0; i < 2 * Scenario.MOVES; i++) {
        int mover = random.nextInt(2);
        games.get(mover).move();
        games.get(1 - mover).look();
        afterEachMove.run();
      }
      List<String> lines = new ArrayList<>();
      games.forEach(game -> lines.addAll(game.finish()));
      return lines;
    }
  }

  @Provide
  Arbitrary<Long> seeds() {
    return Arbitraries.randomValue(random -> random.nextLong());
  }

  @Property(seed = "1")
  void aMotorNeverHasTwoHoldersAndItsLastCommandIsAStop(@ForAll("seeds") long seed) {
    Pair pair = Pair.random(seed);
    pair.play(
        pair.one.real(new Watcher(pair.one.world, seed, 150), NEVER),
        pair.two.real(new Watcher(pair.two.world, seed, 0), NEVER),
        () -> {});
    assertThat(pair.one.world.working()).isEmpty();
    assertThat(pair.two.world.working()).isEmpty();
  }

  @Property(seed = "2")
  void aTreeIsStoppedJustWhenTheReferenceSaysThatAnotherNeedsItsMotor(@ForAll("seeds") long seed) {
    Pair ideal = Pair.random(seed);
    ReferenceTree first = ideal.one.reference();
    ReferenceTree second = ideal.two.reference();
    first.neighbour = second;
    second.neighbour = first;

    Pair real = Pair.random(seed);
    int specialiseAt = seed % 10 == 0 ? 0 : NEVER;
    real.one.scenario.assertSame(
        real.play(real.one.real(null, specialiseAt), real.two.real(null, NEVER), () -> {}),
        ideal.play(first, second, () -> {}));
  }

  @Example
  void randomTreesDoStopEachOtherAndSayWhy() {
    List<String> explanations = new ArrayList<>();
    for (int seed = 0; seed < 30; seed++) {
      Pair pair = Pair.random(seed);
      RealTree first = pair.one.real(null, NEVER);
      pair.play(first, pair.two.real(null, NEVER), () -> explanations.add(first.explain()));
    }
    explanations.removeIf(text -> !text.contains("in another tree needed the actuator"));
    assertThat(explanations).isNotEmpty();
  }
}
