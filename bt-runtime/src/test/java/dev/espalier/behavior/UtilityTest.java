package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.option;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.utility;
import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Engines;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Option;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.UtilityNode;
import dev.espalier.WiringException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UtilityTest extends Rig {
  private static final Key<Double> HUNGER = Key.of("hunger", double.class);
  private static final Key<Guard> GUARD = Key.of("guard", Guard.class);

  private record Guard(double fear) {}

  private double[] scores = {};

  private UtilityNode over(Node... children) {
    var options = new ArrayList<Option>();
    for (Node child : children) {
      int index = options.size();
      options.add(option(() -> scores[index], child));
    }
    return utility(options);
  }

  private void ticksAt(String trace, double... now) {
    scores = now;
    ticks(trace);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theBestRunsUntilAnotherIsBetterByMoreThanTheMargin(boolean hot) {
    plant(over(leaf("A", "R"), leaf("B", "R")).margin(2));
    if (hot) {
      Engines.specialise(tree, null);
    }
    ticksAt("+B: RUNNING", 4, 5);
    ticksAt("B: RUNNING", 7, 5);
    ticksAt("+A -B: RUNNING", 7.5, 5);
    ticksAt("A: RUNNING", 4, 5);
    ticksAt("+B -A: RUNNING", 2, 5);
    halts("-B");
    ticksAt("+A: RUNNING", 5.5, 5);
  }

  @Test
  void theMarginIsATenthByDefault() {
    plant(over(leaf("A", "R"), leaf("B", "R")));
    ticksAt("+A: RUNNING", 0.5, 0.4);
    ticksAt("A: RUNNING", 0.5, 0.59);
    ticksAt("+B -A: RUNNING", 0.5, 0.61);
  }

  @Test
  void aTieGoesToTheRunningOptionAndElseToTheLeftmost() {
    plant(over(leaf("A", "R"), leaf("B", "R"), leaf("C", "R")).margin(0));
    ticksAt("+B: RUNNING", 0, 1, 1);
    ticksAt("B: RUNNING", 1, 1, 1);
    ticksAt("B: RUNNING", POSITIVE_INFINITY, POSITIVE_INFINITY, 1);
  }

  @Test
  void afterAFailureTheNextBestIsTriedInTheSameTick() {
    plant(over(leaf("A", "F"), leaf("B", "RF"), leaf("C", "KF")));
    ticksAt("+B: RUNNING", NEGATIVE_INFINITY, -1, -2);
    ticksAt("B +C +A: FAILURE", NEGATIVE_INFINITY, -1, -2);
  }

  @Test
  void aBetterOptionWhoseGuardFailsDoesNotDisturbTheRunningOne() {
    plant(over(sequence(check("C", "FFS"), leaf("A", "S")), leaf("B", "R")));
    ticksAt("C? +B: RUNNING", 1, 0);
    ticksAt("C? B: RUNNING", 1, 0);
    ticksAt("C? +A -B: SUCCESS", 1, 0);
  }

  @Test
  void optionsThatShareAnActuatorHandItOverBeforeTheNewOneStarts() {
    Object legs = new Object();
    plant(over(leaf("A", "R").uses(legs), leaf("B", "R").uses(legs)));
    ticksAt("+A: RUNNING", 1, 0);
    ticksAt("-A +B: RUNNING", 0, 1);
    ticksAt("-B +A: RUNNING", 1, 0);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theNewOptionWaitsForTheOldOnesCleanUpOnWhicheverSideItIs(boolean onTheRight) {
    Node old = leaf("A", "R").finallyRun(leaf("stow", "RS"), Duration.ofSeconds(1));
    plant(onTheRight ? over(old, leaf("B", "R")) : over(leaf("B", "R"), old));
    double first = onTheRight ? 1 : 0;
    ticksAt("+A: RUNNING", first, 1 - first);
    ticksAt("-A: RUNNING", 1 - first, first);
    ticks("+stow: RUNNING", "stow +B: RUNNING");
  }

  @Test
  void itIsSkippedIfAllItsOptionsAre() {
    plant(over(leaf("A", "K"), leaf("B", "K")));
    ticksAt("+B +A: SKIPPED", 0, 1);
  }

  @Test
  void eachScoreIsReadOncePerTick() {
    plant(
        utility(
            option(() -> log.add("a") ? 1 : 0, leaf("A", "F")),
            option(() -> log.add("b") ? 2 : 0, leaf("B", "F"))));
    ticks("a b +B +A: FAILURE");
  }

  @Test
  void agentsThatShareADefinitionHaveScoresOfTheirOwn() {
    Node flee = leaf("flee", "R");
    Node eat = leaf("eat", "R");
    Node patrol = leaf("patrol", "R");
    Node root =
        utility(
                option(GUARD.mapToDouble(Guard::fear), flee),
                option(HUNGER, eat),
                option(0.3, patrol))
            .margin(0.2);
    TreeDefinition definition = TreeDefinition.of(root, GUARD, HUNGER);
    for (double[] needs : List.of(new double[] {1, 0}, new double[] {0, 1}, new double[2])) {
      Tree.builder(definition).set(GUARD, new Guard(needs[0])).set(HUNGER, needs[1]).build().tick();
    }
    called("+flee +eat +patrol");
    assertThrows(WiringException.class, () -> TreeDefinition.of(root, GUARD));
  }

  @Test
  void aScoreThatIsNaNIsABugThatNamesTheOption() {
    plant(over(leaf("A", "R"), leaf("B", "R")));
    ticksAt("+A: RUNNING", 1, 0);
    scores[1] = Double.NaN;
    tickThrows("utility", "score2 (of B) must be a number, not NaN");
    called("-A");
  }

  @Test
  void badArgumentsAreRefusedWhereTheyAreWritten() {
    refused(
        "margin must be finite and at least 0, not -1.0", () -> over(leaf("A", "R")).margin(-1));
    refused("score1 must be a number", () -> utility(option(Double.NaN, leaf("A", "R"))));
    refused("utility needs at least one child", () -> utility(List.of()));
  }

  @Test
  void anExplanationLeadsToTheRunningOption() {
    plant(over(leaf("A", "F"), leaf("B", "R")));
    ticksAt("+A +B: RUNNING", 1, 0);
    assertThat(tree.explain().reasons().stream().map(reason -> reason.node().path()).toList())
        .containsExactly("utility/B");
  }
}
