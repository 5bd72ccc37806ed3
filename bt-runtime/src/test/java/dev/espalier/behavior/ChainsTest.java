package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.alwaysFail;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.ifThenElse;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.pipelineSequence;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.recovery;
import static dev.espalier.Nodes.resumingSequence;
import static dev.espalier.Nodes.roundRobin;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.sequenceWithMemory;
import static dev.espalier.Nodes.switchOn;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Tree;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChainsTest extends Rig {
  @Test
  void sequenceResumesAtItsRunningChildAndStartsAfreshOnceItHasEnded() {
    plant(sequence(leaf("A", "RS"), leaf("B", "RFS"), leaf("C", "S")));
    ticks("+A: RUNNING", "A +B: RUNNING", "B: FAILURE", "+A +B +C: SUCCESS", "+A +B +C: SUCCESS");
  }

  @Test
  void sequenceForgetsItsPlaceWhenHalted() {
    plant(sequenceWithMemory(List.of(leaf("A", "S"), leaf("B", "R"))));
    ticks("+A +B: RUNNING");
    halts("-B");
    ticks("+A +B: RUNNING");
  }

  @Test
  void reactiveSequenceHaltsALaterChildWhenAnEarlierRunsOrFails() {
    plant(reactiveSequence(check("C", "SSSSF"), leaf("A", "SSRS"), leaf("B", "R")));
    ticks(
        "C? +A +B: RUNNING",
        "C? +A B: RUNNING",
        "C? +A -B: RUNNING",
        "C? A +B: RUNNING",
        "C? -B: FAILURE");
  }

  @Test
  void fallbackResumesAtItsRunningChild() {
    plant(fallback(check("C", "F"), leaf("A", "RF"), leaf("B", "SF")));
    ticks("C? +A: RUNNING", "A +B: SUCCESS", "C? +A +B: FAILURE");
  }

  @Test
  void reactiveFallbackHaltsALaterChildWhenAnEarlierSucceeds() {
    plant(reactiveFallback(check("C", "FFS"), leaf("A", "R")));
    ticks("C? +A: RUNNING", "C? A: RUNNING", "C? -A: SUCCESS");
  }

  @Test
  void aSkippedChildCountsAsAbsent() {
    plant(sequence(fallback(leaf("A", "FK"), leaf("B", "K")).invert(), leaf("C", "K")));
    ticks("+A +B +C: SUCCESS", "+A +B +C: SKIPPED");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 16, 17, 64, 65, 513})
  void aChainOfAnyWidthVisitsEachChildOnceAndShowsNoOthers(int width) {
    List<Node> children = IntStream.range(0, width).mapToObj(i -> leaf("n" + i, "RS")).toList();
    plant(sequence(children));
    assertThat(tree.definition().size()).isEqualTo(width + 1);
    ticks("+n0: RUNNING");
    for (int i = 1; i < width; i++) {
      ticks("n" + (i - 1) + " +n" + i + ": RUNNING");
    }
    ticks("n" + (width - 1) + ": SUCCESS");
    assertThat(tree.definition().root().children().get(width - 1).path())
        .isEqualTo("sequence/n" + (width - 1));
  }

  @Test
  void resumingSequenceKeepsItsPlaceOverAFailureAndAHalt() {
    plant(resumingSequence(leaf("A", "S"), leaf("B", "FRSR")));
    ticks("+A +B: FAILURE", "+B: RUNNING");
    halts("-B");
    ticks("+B: SUCCESS", "+A +B: RUNNING");
    tree.reset();
    ticks("-B +A +B: RUNNING");
  }

  @Test
  void resumingSequenceIsSkippedOnlyIfItsWholePassWas() {
    plant(resumingSequence(leaf("A", "SK"), leaf("B", "FK")));
    ticks("+A +B: FAILURE", "+B: SUCCESS", "+A +B: SKIPPED");
  }

  @Test
  void pipelineKeepsTickingEarlierChildren() {
    plant(pipelineSequence(leaf("Plan", "RSRRRSF"), leaf("Drive", "RRRSR")));
    ticks(
        "+Plan: RUNNING",
        "Plan +Drive: RUNNING",
        "+Plan Drive: RUNNING",
        "Plan Drive: RUNNING",
        "Plan Drive -Plan: SUCCESS",
        "+Plan +Drive: RUNNING",
        "+Plan -Drive: FAILURE");
  }

  @Test
  void roundRobinBeginsAfterTheLastSuccess() {
    plant(roundRobin(leaf("A", "SSF"), leaf("B", "RF"), leaf("C", "F")));
    ticks(
        "+A: SUCCESS", "+B: RUNNING", "B +C +A: SUCCESS", "+B +C +A: FAILURE", "+A +B +C: FAILURE");
  }

  @Test
  void roundRobinBeginsAtTheFirstAfterAHalt() {
    plant(roundRobin(leaf("A", "S"), leaf("B", "R")));
    ticks("+A: SUCCESS", "+B: RUNNING");
    halts("-B");
    ticks("+A: SUCCESS");
  }

  @Test
  void recoveryTriesAgainOnTheTickAfterRecovering() {
    plant(recovery(1, leaf("Main", "FFFS"), leaf("Fix", "RSF")));
    ticks(
        "+Main +Fix: RUNNING",
        "Fix: RUNNING",
        "+Main: FAILURE",
        "+Main +Fix: FAILURE",
        "+Main: SUCCESS");
  }

  @Test
  void ifThenElseAsksOnceAndStaysWithItsBranch() {
    plant(ifThenElse(check("C", "SF"), leaf("A", "RS"), leaf("B", "RF")));
    ticks("C? +A: RUNNING", "A: SUCCESS", "C? +B: RUNNING", "B: FAILURE");
  }

  @Test
  void switchHaltsTheOldCaseBeforeItStartsTheNew() {
    Key<String> mode = Key.of("mode", String.class);
    Node choice = switchOn(mode).when("a", leaf("A", "R")).when("b", leaf("B", "R"));
    plant(Tree.builder(choice).set(mode, "a"));
    ticks("+A: RUNNING", "A: RUNNING");
    tree.post(mode, "b");
    ticks("-A +B: RUNNING");
    tree.post(mode, "c");
    ticks("-B: FAILURE");
  }

  @Test
  void switchGivesOtherValuesToItsLastChild() {
    plant(switchOn(Input.of(2)).when(1, leaf("A", "S")).otherwise(leaf("B", "S")));
    ticks("+B: SUCCESS");
    assertThat(tree.definition().root().ports().toString()).isEqualTo("[value=2, case1=1]");
    refused(
        "already has a case for 1",
        () -> switchOn(Input.of(2)).when(1, alwaysFail()).when(1, alwaysFail()));
  }

  @Test
  void switchTellsWholeNumbersApart() {
    Key<Long> gear = Key.of("gear", Long.class);
    Node choice = switchOn(gear).when(1L, leaf("A", "S")).when(1L + (1L << 32), leaf("B", "S"));
    plant(Tree.builder(choice).set(gear, 1L + (1L << 32)));
    ticks("+B: SUCCESS");
    tree.post(gear, 1L);
    ticks("+A: SUCCESS");
    tree.post(gear, 2L);
    ticks(": FAILURE");
    Node mapped = switchOn(gear.map(String::valueOf)).when("2", leaf("C", "S"));
    plant(Tree.builder(mapped).set(gear, 2L));
    ticks("+C: SUCCESS");
  }

  @Test
  void aParentNeedsAChild() {
    refused("sequence needs at least one child", () -> sequence(List.of()));
    refused("parallel needs at least one child", () -> parallel(List.of()));
    refused("a node is null", () -> fallback(alwaysFail(), (Node) null));
  }

  @Test
  void eachUseOfANodeHasItsOwnState() {
    Node once = leaf("A", "S").runOnce();
    plant(sequence(once, once));
    ticks("+A +A: SUCCESS", ": SKIPPED");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
  void aListOfPrioritiesDoesNotAskTheGuardOfItsRunningBranchAgain(int open) {
    plant(
        reactiveFallback(
            IntStream.range(0, 8)
                .mapToObj(i -> sequence(check("C", i == open ? "SF" : "F"), leaf("A", "RRS")))
                .toList()));
    String before = "C? ".repeat(open);
    ticks(before + "C? +A: RUNNING", before + "A: RUNNING", before + "A: SUCCESS");
    ticks("C? ".repeat(7) + "C?: FAILURE");
  }
}
