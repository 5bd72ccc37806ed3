package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.sequence;
import static java.time.Duration.ofMillis;

import dev.espalier.Node;
import dev.espalier.spi.NodeType;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** A clean-up that has a clean-up of its own, which outlives it when it is halted. */
class NestedCleanUpsTest extends MethodRig {
  private static final Duration SHORT = ofMillis(10);
  private static final Duration LONG = ofMillis(500);

  private Node withItsOwn(Node cleanUp) {
    return action("quick", () -> {}).finallyRun(cleanUp, LONG);
  }

  @Test
  void anOuterCleanUpWaitsForWhatAnInnerOneLeavesAtItsLimit() {
    plant(
        leaf("A", "R")
            .finallyRun(withItsOwn(leaf("Inner", "RRS")), SHORT)
            .finallyRun(leaf("Outer", "S"), LONG));
    ticks("+A: RUNNING");
    halts("-A");
    tree.settle();
    clock.advance(SHORT);
    tree.settle();
    tree.settle();
    assertThat(tree.settle()).isTrue();
    called("+Inner Inner Inner +Outer");
  }

  @Test
  void aOneTickActionTakesItsActuatorFromTheInnermost() {
    Node stow = node(method("Stow", "R").is(NodeType.Feature.STOP_HOOK).claims("arm"));
    Node jog =
        node(
            method("Jog", "S")
                .is(NodeType.Feature.STOP_HOOK, NodeType.Feature.INSTANT)
                .claims("arm"));
    plant(
        reactiveFallback(
            sequence(check("C", "FS"), jog), leaf("A", "S").finallyRun(withItsOwn(stow), LONG)));
    ticks("C? +A <Stow: RUNNING", "C? -Stow Stow> <Jog Jog>: SUCCESS");
  }

  @Test
  void aPauseReachesOneThatItHasItselfLeftBehind() {
    plant(leaf("A", "R").finallyRun(withItsOwn(leaf("Inner", "R")).finallyDo(note("hook")), LONG));
    ticks("+A: RUNNING");
    halts("-A");
    tree.settle();
    tree.pause();
    called("+Inner hook -Inner");
  }
}
