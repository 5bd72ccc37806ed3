package dev.espalier.behavior;

import static dev.espalier.Nodes.deadline;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.race;
import static dev.espalier.Nodes.reactiveParallel;

import dev.espalier.Input;
import org.junit.jupiter.api.Test;

class ParallelsTest extends Rig {
  @Test
  void parallelTicksOnlyUnfinishedChildrenUntilAllSucceed() {
    plant(parallel(leaf("A", "S"), leaf("B", "RRS")));
    ticks("+A +B: RUNNING", "B: RUNNING", "B: SUCCESS", "+A +B: SUCCESS");
  }

  @Test
  void parallelTicksAllThenDecidesThenHalts() {
    plant(parallel(leaf("A", "F"), leaf("B", "R"), leaf("C", "R")));
    ticks("+A +B +C -B -C: FAILURE");
  }

  @Test
  void succeedAtEndsOnceEnoughSucceedOrCannot() {
    plant(parallel(leaf("A", "SF"), leaf("B", "RSRF"), leaf("C", "R")).succeedAt(2));
    ticks("+A +B +C: RUNNING", "B C -C: SUCCESS", "+A +B +C: RUNNING", "B C -C: FAILURE");
  }

  @Test
  void failAtPutsUpWithFewerFailures() {
    plant(parallel(leaf("A", "F"), leaf("B", "RSF"), leaf("C", "SR")).failAt(2));
    ticks("+A +B +C: RUNNING", "B: SUCCESS", "+A +B +C -C: FAILURE");
  }

  @Test
  void failAtStillNeedsOneSuccess() {
    plant(parallel(leaf("A", "F"), leaf("B", "K")).failAt(2));
    ticks("+A +B: FAILURE");
  }

  @Test
  void successWinsWhenBothThresholdsAreReachedInOneTick() {
    plant(parallel(leaf("A", "F"), leaf("B", "SR")).succeedAt(1).failAt(1));
    ticks("+A +B: SUCCESS", "+A +B -B: FAILURE");
  }

  @Test
  void aSkippedChildIsAskedAgainButNeverWaitedFor() {
    plant(parallel(leaf("A", "K"), leaf("B", "RSK")));
    ticks("+A +B: RUNNING", "+A B: SUCCESS", "+A +B: SKIPPED");
  }

  @Test
  void reactiveParallelCountsOnlyThisTick() {
    plant(reactiveParallel(leaf("A", "SRS"), leaf("B", "RS")));
    ticks("+A +B: RUNNING", "+A B: RUNNING", "A +B: SUCCESS");
  }

  @Test
  void raceEndsAsItsFirstFinisherDoesAndTheLeftmostWinsATie() {
    plant(race(leaf("A", "RRSK"), leaf("B", "RFFK")));
    ticks("+A +B: RUNNING", "A B -A: FAILURE", "+A +B: SUCCESS", "+A +B: SKIPPED");
  }

  @Test
  void deadlineEndsAsItsMainChildDoes() {
    plant(deadline(leaf("Main", "RS"), leaf("A", "F"), leaf("B", "R")));
    ticks("+Main +A +B: RUNNING", "Main B -B: SUCCESS");
  }

  @Test
  void aThresholdFromAnInputIsCheckedAsItIsRead() {
    plant(parallel(leaf("A", "R"), leaf("B", "R")).succeedAt(Input.from(() -> 3)));
    tickThrows("parallel", "succeedAt is 3, but there are only 2 children");
    called("+A +B -A -B");
    plant(parallel(leaf("A", "R")).failAt(Input.from(() -> 0)));
    tickThrows("parallel", "failAt must be at least 1, not 0");
  }

  @Test
  void aLaterThresholdReplacesAnEarlierOne() {
    plant(parallel(leaf("A", "S"), leaf("B", "R")).succeedAt(2).succeedAt(1));
    ticks("+A +B -B: SUCCESS");
  }
}
