package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.attempt;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.resumingSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Status.IDLE;
import static java.time.Duration.ofMillis;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Node;
import dev.espalier.NodeInfo;
import dev.espalier.TickException;
import org.junit.jupiter.api.Test;

class StoppingTest extends Rig {
  @Test
  void haltStopsWhatRunsOnceAndLeavesAllIdle() {
    plant(sequence(leaf("A", "S"), parallel(leaf("B", "R"), leaf("C", "R"))));
    halts("");
    ticks("+A +B +C: RUNNING");
    halts("-B -C");
    halts("");
    for (NodeInfo node : tree.definition().nodes()) {
      assertThat(tree.status(node)).isEqualTo(IDLE);
    }
  }

  @Test
  void aStopHoldsUntilAReset() {
    plant(leaf("A", "R"));
    ticks("+A: RUNNING");
    assertThat(tree.isStopped()).isFalse();
    tree.requestStop();
    assertThat(tree.isStopped()).isTrue();
    ticks("-A: FAILURE", ": FAILURE");
    halts("");
    ticks(": FAILURE");
    tree.reset();
    assertThat(tree.isStopped()).isFalse();
    ticks("+A: RUNNING");
  }

  @Test
  void aResetLiftsAStopThatNoTickHasSeen() {
    plant(leaf("A", "R"));
    tree.requestStop();
    tree.reset();
    ticks("+A: RUNNING");
  }

  @Test
  void aClosedTreeRefusesToGoOn() {
    plant(leaf("A", "R"));
    ticks("+A: RUNNING");
    tree.close();
    tree.close();
    halts("-A");
    refused("this tree is closed", tree::tick);
    refused("this tree is closed", tree::reset);
    refused("this tree is closed", () -> tree.run(ofMillis(1)));
  }

  @Test
  void aPauseHaltsActionsKeepsPlacesAndFailsWhatCannotRestart() {
    plant(sequence(leaf("A", "S"), fallback(leaf("B", "R"), leaf("C", "R"))));
    ticks("+A +B: RUNNING");
    assertThat(tree.isPaused()).isFalse();
    tree.pause();
    called("-B");
    assertThat(tree.isPaused()).isTrue();
    ticks(": RUNNING");
    assertThat(tree.status("B")).isEqualTo(IDLE);
    tree.resume();
    assertThat(tree.isPaused()).isFalse();
    ticks("+C: RUNNING");
    assertThat(tree.failureCause(tree.definition().node("B")).orElseThrow())
        .hasMessageThat()
        .contains("not marked restartable");
  }

  @Test
  void aPauseThatIsOverBeforeTheNextTickStillHalts() {
    plant(leaf("A", "R"));
    ticks("+A: RUNNING");
    tree.pause();
    tree.resume();
    ticks("-A: FAILURE");
  }

  @Test
  void aPausedActionIsNotHaltedAgain() {
    plant(leaf("A", "R").finallyDo(note("done")));
    ticks("+A: RUNNING");
    tree.pause();
    called("-A done");
    halts("");
    tree.reset();
    ticks(": RUNNING");
    tree.resume();
    ticks("+A: RUNNING");
  }

  @Test
  void aPauseFreezesTimers() {
    plant(waitFor(ofMillis(10)));
    ticks(": RUNNING");
    ticksAfter(4, ": RUNNING");
    tree.pause();
    ticksAfter(100, ": RUNNING");
    tree.resume();
    ticksAfter(5, ": RUNNING");
    ticksAfter(1, ": SUCCESS");
  }

  @Test
  void aPauseOutlivesAHookThatThrows() {
    plant(leaf("A", "R").finallyDo(this::throwBug));
    ticks("+A: RUNNING");
    assertThrows(TickException.class, tree::pause);
    assertThat(tree.isStopped()).isTrue();
    tree.reset();
    ticks("-A: RUNNING");
    tree.resume();
    ticks("+A: RUNNING");
  }

  @Test
  void aHaltFromANodeTakesEffectAsTheTickEnds() {
    plant(parallel(action("halt", () -> tree.halt()), leaf("A", "R")));
    ticks("+A -A: RUNNING", "+A -A: RUNNING");
    assertThat(tree.status()).isEqualTo(IDLE);
  }

  @Test
  void aResetOrACloseFromANodeTakesEffectAsTheTickEnds() {
    plant(sequence(action("reset", () -> tree.reset()), leaf("A", "S").runOnce()));
    ticks("+A: SUCCESS", "+A: SUCCESS");
    plant(sequence(action("close", () -> tree.close()), leaf("A", "R")));
    ticks("+A -A: RUNNING");
    refused("this tree is closed", tree::tick);
  }

  @Test
  void aBugHaltsEverythingNamesItsNodeAndHolds() {
    plant(parallel(leaf("A", "R"), sequence(leaf("B", "R!")), leaf("C", "R")));
    ticks("+A +B +C: RUNNING");
    TickException e = tickThrows();
    called("A B -A -B -C");
    assertThat(e).hasCauseThat().isSameInstanceAs(bug);
    assertThat(e).hasMessageThat().startsWith("parallel/sequence/B (Rig.java:");
    assertThat(tree.isStopped()).isTrue();
    ticks(": FAILURE");
  }

  @Test
  void whatAConditionThrowsIsNeverAnAnswer() {
    plant(reactiveFallback(check("Obstacle", "F!"), leaf("Drive", "R")));
    ticks("Obstacle? +Drive: RUNNING");
    tickThrows("reactiveFallback/Obstacle", "bug");
    called("Obstacle? -Drive");
  }

  @Test
  void aResetAskedForBeforeABugDoesNotLiftTheHold() {
    plant(sequence(action("reset", () -> tree.reset()), leaf("A", "!")));
    tickThrows();
    ticks("+A -A: FAILURE");
  }

  @Test
  void aCloseAskedForBeforeABugStillCloses() {
    plant(sequence(action("close", () -> tree.close()), leaf("A", "!")));
    tickThrows();
    refused("this tree is closed", tree::tick);
  }

  @Test
  void closeHaltsAllAndClosesEvenIfAHookThrows() {
    plant(parallel(leaf("A", "R").finallyDo(this::throwBug), leaf("B", "R")));
    ticks("+A +B: RUNNING");
    assertThat(assertThrows(TickException.class, tree::close).path())
        .isEqualTo("parallel/finallyDo");
    called("-A -B");
    refused("this tree is closed", tree::tick);
  }

  @Test
  void aTickFromInsideATickIsRefused() {
    plant(action("again", () -> tree.tick()));
    tickThrows("again", "already being ticked");
    plant(action("again", () -> tree.run(ofMillis(1))));
    tickThrows("again", "already being ticked");
  }

  @Test
  void aStopActsAtOnceBetweenTicks() {
    plant(leaf("A", "R").finallyDo(() -> log.add("stopped " + tree.isStopped())));
    ticks("+A: RUNNING");
    tree.requestStop();
    called("-A stopped false");
    assertThat(tree.isStopped()).isTrue();
  }

  @Test
  void noActionStartsAfterANodeAsksForAStop() {
    plant(parallel(leaf("A", "R"), action("stop", () -> tree.requestStop()), leaf("B", "R")));
    ticks("+A -A: FAILURE");
    assertThat(tree.isStopped()).isTrue();
  }

  @Test
  void anInterruptEndsTheTickAndHooksRunWithoutIt() {
    Node swallows =
        attempt(
            "settle",
            () -> {
              Thread.currentThread().interrupt();
              return false;
            });
    Runnable hook = () -> log.add("interrupted " + Thread.currentThread().isInterrupted());
    plant(fallback(swallows, action("fire", note("fire"))).finallyDo(hook));
    ticks("interrupted false: FAILURE");
    assertThat(Thread.interrupted()).isTrue();
    assertThat(tree.isStopped()).isFalse();
  }

  @Test
  void rearmLiftsAStopAndKeepsThePlace() {
    plant(resumingSequence(leaf("A", "S"), leaf("B", "R")));
    ticks("+A +B: RUNNING");
    tree.requestStop();
    ticks("-B: FAILURE");
    tree.rearm();
    ticks("+B: RUNNING");
  }

  @Test
  void aPauseRunsFinallyDoWhichThenFails() {
    plant(sequence(leaf("On", "S"), waitFor(ofMillis(10))).finallyDo(note("off")));
    ticks("+On: RUNNING");
    tree.pause();
    called("off");
    tree.resume();
    ticks(": FAILURE");
    assertThat(tree.explain().toString()).contains("not marked restartable");
  }

  @Test
  void aRestartableFinallyDoGoesOnFromItsPlaceWithItsHookDueAgain() {
    plant(
        sequence(leaf("A", "S"), leaf("B", "RS").restartable())
            .finallyDo(note("off"))
            .restartable());
    ticks("+A +B: RUNNING");
    tree.pause();
    called("-B off");
    tree.resume();
    ticks("+B off: SUCCESS");
    refused("keeps its place over a pause already", () -> sequence(leaf("A", "S")).restartable());
  }
}
