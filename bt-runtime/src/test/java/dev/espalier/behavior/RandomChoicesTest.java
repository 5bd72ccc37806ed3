package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.chance;
import static dev.espalier.Nodes.copyKey;
import static dev.espalier.Nodes.option;
import static dev.espalier.Nodes.randomFallback;
import static dev.espalier.Nodes.randomSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Status.SUCCESS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Engines;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.WiringException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RandomChoicesTest extends Rig {
  private static final int DRAWS = 60_000;
  private static final Key<Double> ODDS = Key.of("odds", double.class);
  private static final TreeDefinition COIN = TreeDefinition.of(chance(0.5));

  private final StringBuilder said = new StringBuilder();
  private final Node a = say("a");
  private final Node b = say("b");
  private final Node c = say("c");

  private Node say(String letter) {
    return action(letter, () -> said.append(letter));
  }

  private String oneTickOf(Tree tree) {
    said.setLength(0);
    tree.tick();
    return said.toString();
  }

  private void assertShares(Node root, Map<String, Double> expected) {
    plant(Tree.builder(root).seed(1));
    assertShares(draw -> oneTickOf(tree), expected);
  }

  /** Allows four standard deviations. The seeds are fixed, so this never fails by bad luck. */
  private static void assertShares(IntFunction<String> draw, Map<String, Double> expected) {
    Map<String, Integer> counts = new TreeMap<>();
    for (int i = 0; i < DRAWS; i++) {
      counts.merge(draw.apply(i), 1, Integer::sum);
    }
    assertThat(counts.keySet()).isEqualTo(expected.keySet());
    expected.forEach(
        (what, share) ->
            assertWithMessage("the share of '%s'", what)
                .that(counts.get(what) / (double) DRAWS)
                .isWithin(4 * Math.sqrt(share * (1 - share) / DRAWS))
                .of(share));
  }

  private static String tosses(Tree coin, int count) {
    StringBuilder sides = new StringBuilder();
    for (int i = 0; i < count; i++) {
      sides.append(coin.tick() == SUCCESS ? 'H' : 'T');
    }
    return sides.toString();
  }

  private static Tree coin(long seed) {
    return Tree.builder(COIN).seed(seed).build();
  }

  @Test
  void everyOrderOfASequenceIsAsLikely() {
    double sixth = 1 / 6.0;
    assertShares(
        randomSequence(a, b, c),
        Map.of("abc", sixth, "acb", sixth, "bac", sixth, "bca", sixth, "cab", sixth, "cba", sixth));
  }

  @Test
  void aFallbackTriesAnotherChildAfterAFailureAndNoneTwice() {
    assertShares(
        randomFallback(a.forceFailure(), b, c),
        Map.of("ab", 1 / 6.0, "ac", 1 / 6.0, "b", 1 / 3.0, "c", 1 / 3.0));
  }

  @Test
  void weightsGiveTheOddsOfEachDraw() {
    Node idle = randomFallback(option(6, a), option(3, b), option(1, c));
    assertShares(idle, Map.of("a", 0.6, "b", 0.3, "c", 0.1));
    assertShares(
        randomFallback(List.of(option(6, a.forceFailure()), option(3, b), option(1, c))),
        Map.of("ab", 0.45, "ac", 0.15, "b", 0.3, "c", 0.1));
  }

  @Test
  void childrenWithNoWeightComeLastInTheOrderGiven() {
    assertShares(randomSequence(option(0, a), option(1e-9, b), option(0, c)), Map.of("bac", 1.0));
  }

  @Test
  void chanceHoldsAsOftenAsItSays() {
    assertShares(sequence(chance(0.25), a), Map.of("a", 0.25, "", 0.75));
    assertShares(sequence(chance(0), a), Map.of("", 1.0));
    assertShares(sequence(chance(1), a), Map.of("a", 1.0));
  }

  @Test
  void aRunningChildKeepsItsTurnUntilItEndsOrIsHalted() {
    plant(randomSequence(option(0, leaf("A", "RRS")), option(1, leaf("B", "RS"))));
    ticks("+B: RUNNING", "B +A: RUNNING", "A: RUNNING");
    halts("-A");
    ticks("+B +A: SUCCESS");
  }

  @Test
  void skippedChildrenCountAsAbsent() {
    plant(randomFallback(option(1, leaf("A", "K")), option(0, leaf("B", "KF"))));
    ticks("+A +B: SKIPPED", "+A +B: FAILURE");
  }

  @Test
  void oneSeedGivesOneRunOnEveryJvm() {
    assertThat(tosses(coin(42), 24)).isEqualTo("THHHTHHHTHTTTHHTHHHTHHTH");
  }

  @Test
  void otherTreesAndTheHotFormDoNotChangeARun() {
    TreeDefinition definition =
        TreeDefinition.of(randomSequence(a, randomFallback(option(1, b), option(2, c))));
    Tree first = Tree.builder(definition).seed(7).build();
    List<String> alone = Stream.generate(() -> oneTickOf(first)).limit(99).toList();
    Tree second = Tree.builder(definition).seed(7).build();
    Engines.specialise(second, null);
    for (String expected : alone) {
      first.tick();
      assertThat(oneTickOf(second)).isEqualTo(expected);
    }
  }

  @Test
  void aResetDoesNotRewindTheGenerator() {
    Tree coin = coin(3);
    String before = tosses(coin, 64);
    coin.reset();
    assertThat(before + tosses(coin, 64)).isEqualTo(tosses(coin(3), 128));
  }

  @Test
  void treesWithNoSeedDifferFromOneAnother() {
    Set<String> runs = new HashSet<>();
    for (int i = 0; i < 1_000; i++) {
      runs.add(tosses(Tree.of(COIN), 64));
    }
    assertThat(runs).hasSize(1_000);
  }

  @Test
  void neighbouringSeedsAreUnrelatedFromTheFirstDraw() {
    Map<String, Double> even = Map.of("HH", 0.25, "HT", 0.25, "TH", 0.25, "TT", 0.25);
    assertShares(i -> tosses(coin(2L * i), 1) + tosses(coin(2L * i + 1), 1), even);
    assertShares(i -> tosses(coin(2L * i), 2).substring(1) + tosses(coin(2L * i + 1), 1), even);
  }

  @Test
  void badNumbersAreRefusedWhereTheyAreWrittenOrRead() {
    refused("probability must be from 0 to 1, not 25.0", () -> chance(25));
    refused(
        "weight2 must be finite and at least 0", () -> randomFallback(option(1, a), option(-1, b)));
    plant(Tree.builder(chance(ODDS)).set(ODDS, Double.NaN));
    tickThrows("chance", "probability must be from 0 to 1, not NaN");
    plant(Tree.builder(randomSequence(option(1, a), option(ODDS, b))).set(ODDS, -2.0));
    tickThrows("randomSequence", "weight2 (of b) must be finite and at least 0, not -2.0");
  }

  @Test
  void aChildCannotRelyOnASiblingButWhatFollowsCan() {
    Node write = setKey(ODDS, 1.0);
    Node read = copyKey(ODDS, Key.of("copy", double.class));
    assertThrows(WiringException.class, () -> Tree.of(randomSequence(write, read)));
    assertThrows(
        WiringException.class,
        () -> Tree.of(sequence(randomFallback(write, alwaysSucceed()), read)));
    assertThat(TreeDefinition.of(sequence(randomSequence(a, write), read)).warnings()).isEmpty();
    assertThat(TreeDefinition.of(sequence(randomFallback(write, write), read)).warnings())
        .isEmpty();
  }
}
