package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.alwaysFail;
import static dev.espalier.Nodes.forEach;
import static dev.espalier.Nodes.recovery;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.IDLE;
import static java.time.Duration.ofMillis;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Tree;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DecoratorsTest extends Rig {
  private static final Key<String> ITEM = Key.of("item", String.class);

  @Test
  void relabellingLeavesRunningAndSkippedAlone() {
    plant(leaf("A", "RSFK").invert());
    ticks("+A: RUNNING", "A: FAILURE", "+A: SUCCESS", "+A: SKIPPED");
    plant(leaf("A", "RSFK").forceSuccess());
    ticks("+A: RUNNING", "A: SUCCESS", "+A: SUCCESS", "+A: SKIPPED");
    plant(leaf("A", "RSFK").forceFailure());
    ticks("+A: RUNNING", "A: FAILURE", "+A: FAILURE", "+A: SKIPPED");
  }

  @Test
  void retryCountsTheFirstAttemptAndMakesOnePerTick() {
    plant(leaf("A", "FRFFS").retry(2));
    ticks("+A: RUNNING", "+A: RUNNING", "A: FAILURE", "+A: RUNNING", "+A: SUCCESS");
  }

  @Test
  void repeatFailsWithItsChildAndZeroTimesSucceeds() {
    plant(leaf("A", "SSSFK").repeat(2));
    ticks("+A: RUNNING", "+A: SUCCESS", "+A: RUNNING", "+A: FAILURE", "+A: SKIPPED");
    plant(leaf("A", "F").repeat(0));
    ticks(": SUCCESS");
  }

  @Test
  void endlessLoopsMakeOneRoundPerTick() {
    plant(leaf("A", "FFS").retryForever());
    ticks("+A: RUNNING", "+A: RUNNING", "+A: SUCCESS");
    plant(leaf("A", "SSF").repeatForever());
    ticks("+A: RUNNING", "+A: RUNNING", "+A: FAILURE");
    plant(leaf("A", "SSF").untilFailure());
    ticks("+A: RUNNING", "+A: RUNNING", "+A: SUCCESS");
  }

  @Test
  void aCountIsReadAsTheNodeStarts() {
    Key<Integer> times = Key.of("times", Integer.class);
    plant(Tree.builder(leaf("A", "S").repeat(times)).set(times, 2));
    ticks("+A: RUNNING");
    tree.post(times, -1);
    ticks("+A: SUCCESS");
    tickThrows("repeat", "times must be at least 0, not -1");
  }

  @Test
  void aBadConstantIsRefusedWhereItIsWritten() {
    refused("attempts must be at least 1, not 0", () -> alwaysFail().retry(0));
    refused("retries must be at least 0", () -> recovery(-1, alwaysFail(), alwaysFail()));
    refused("must not be negative", () -> alwaysFail().timeout(ofMillis(-1)));
  }

  @Test
  void timeoutHaltsItsChildWithoutTickingIt() {
    plant(leaf("A", "R").timeout(ofMillis(10)));
    ticks("+A: RUNNING");
    ticksAfter(9, "A: RUNNING");
    ticksAfter(1, "-A: FAILURE");
    ticks("+A: RUNNING", "A: RUNNING");
  }

  @Test
  void delayWaitsBeforeEachRun() {
    plant(leaf("A", "RS").delay(ofMillis(10)));
    ticks(": RUNNING");
    ticksAfter(9, ": RUNNING");
    ticksAfter(1, "+A: RUNNING");
    ticks("A: SUCCESS", ": RUNNING");
  }

  @Test
  void cooldownFailsWhileCoolingAndOnlyAResetEndsItEarly() {
    plant(leaf("A", "RSFS").cooldown(ofMillis(10)));
    ticks("+A: RUNNING");
    ticksAfter(50, "A: SUCCESS");
    ticksAfter(9, ": FAILURE");
    ticksAfter(1, "+A: FAILURE");
    halts("");
    ticks(": FAILURE");
    tree.reset();
    ticks("+A: SUCCESS");
  }

  @Test
  void rateLimitCountsFromEachStart() {
    plant(leaf("A", "RS").rateLimit(ofMillis(10)));
    ticks("+A: RUNNING");
    ticksAfter(5, "A: SUCCESS");
    ticksAfter(4, ": RUNNING");
    assertThat(tree.status("A")).isEqualTo(IDLE);
    ticksAfter(1, "+A: SUCCESS");
  }

  @Test
  void runOnceIsUsedUpByAResultButNotByAHalt() {
    plant(leaf("A", "RF").runOnce());
    ticks("+A: RUNNING");
    halts("-A");
    ticks("+A: FAILURE", ": SKIPPED");
    tree.reset();
    ticks("+A: FAILURE");
  }

  @Test
  void skipIfAsksOnlyAsItStarts() {
    plant(leaf("A", "RS").skipIf(check("C", "FS")));
    ticks("C? +A: RUNNING", "A: SUCCESS", "C?: SKIPPED");
  }

  @Test
  void untilTicksFirstAndThenHaltsAndSucceeds() {
    plant(leaf("A", "R").until(check("C", "FS")));
    ticks("+A C?: RUNNING", "A C? -A: SUCCESS", "+A C? -A: SUCCESS");
    assertThat(tree.explain().toString()).contains("until/C");
  }

  @Test
  void untilPassesOnTheResultOfAChildThatFinishes() {
    plant(leaf("A", "RFKS").until(check("C", "FS")));
    ticks("+A C?: RUNNING", "A: FAILURE", "+A: SKIPPED", "+A: SUCCESS");
  }

  @Test
  void untilOnAOneTickNodeIsWarnedOf() {
    plant(check("A", "S").until(check("C", "S")));
    assertThat(tree.definition().warnings().toString()).contains("put repeatForever() in between");
  }

  @Test
  void risingHoldsOnlyAtAChangeThatItSaw() {
    plant(check("C", "SFSSFSFS").rising());
    ticks("C?: FAILURE", "C?: FAILURE", "C?: SUCCESS", "C?: FAILURE", "C?: FAILURE");
    tree.halt();
    ticks("C?: SUCCESS", "C?: FAILURE");
    tree.reset();
    ticks("C?: FAILURE");
  }

  @Test
  void onlyWhileHaltsAndFails() {
    plant(leaf("A", "R").onlyWhile(check("C", "SSF")));
    ticks("C? +A: RUNNING", "C? A: RUNNING", "C? -A: FAILURE", "C?: FAILURE");
  }

  @Test
  void finallyDoRunsOnceHoweverTheRunEnds() {
    plant(leaf("A", "RSFR!").finallyDo(note("inner")).finallyDo(note("outer")));
    ticks("+A: RUNNING", "A inner outer: SUCCESS", "+A inner outer: FAILURE", "+A: RUNNING");
    halts("-A inner outer");
    tickThrows();
    called("+A -A inner outer");
  }

  @Test
  @SuppressWarnings("JdkObsolete") // A list without random access is copied in another way.
  void forEachTakesOneItemPerTickFromItsOwnCopy() {
    List<String> items = new LinkedList<>(List.of("x", "y"));
    plant(forEach(Input.of(items), ITEM, sequence(noteItem(), leaf("A", "RSSF"))));
    ticks("x +A: RUNNING");
    items.set(1, "z");
    ticks("A: RUNNING", "y +A: SUCCESS", "x +A: FAILURE", "x +A: FAILURE");
  }

  @Test
  void forEachSucceedsOnAnEmptyListAndRefusesANullItem() {
    plant(forEach(List.of(), ITEM, leaf("A", "F")));
    ticks(": SUCCESS");
    plant(forEach(Input.of(Arrays.asList((String) null)), ITEM, leaf("A", "F")));
    tickThrows("forEach", "an item of the list is null");
  }

  @Test
  void onlyAResumingForEachKeepsItsItemOverAHalt() {
    plant(forEach(List.of("x", "y"), ITEM, sequence(noteItem(), leaf("A", "SR"))));
    ticks("x +A: RUNNING", "y +A: RUNNING");
    halts("-A");
    ticks("x +A: RUNNING");
    plant(forEach(List.of("x", "y"), ITEM, sequence(noteItem(), leaf("A", "SR"))).resuming());
    ticks("x +A: RUNNING", "y +A: RUNNING");
    halts("-A");
    ticks("y +A: RUNNING");
  }

  private Node noteItem() {
    return action("note", () -> log.add(tree.blackboard().get(ITEM)));
  }
}
