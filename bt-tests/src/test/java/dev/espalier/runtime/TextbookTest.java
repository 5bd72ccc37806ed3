package dev.espalier.runtime;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.sequenceWithMemory;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.IDLE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SKIPPED;
import static dev.espalier.Status.SUCCESS;
import static java.time.Duration.ofSeconds;

import org.junit.jupiter.api.Test;

@SuppressWarnings("espalier") // The textbook puts one long action ahead of another.
class TextbookTest extends Stage {
  @Test
  void sequenceWithMemoryResumesAtItsRunningChild() {
    plant(sequenceWithMemory(work("A1", "RRS"), work("A2", "RS"), work("A3", "S")));
    tick(RUNNING, "start A1");
    tick(RUNNING, "tick A1");
    tick(RUNNING, "tick A1", "start A2");
    assertThat(tree.status("A1")).isEqualTo(SUCCESS);
    assertThat(tree.status("A3")).isEqualTo(IDLE);
    tick(SUCCESS, "tick A2", "start A3");
    assertThat(tree.status("A3")).isEqualTo(SUCCESS);
  }

  @Test
  void sequenceWithMemoryStartsAtItsFirstChildAfterAFailure() {
    plant(sequenceWithMemory(work("A1", "SR"), work("A2", "RF")));
    tick(RUNNING, "start A1", "start A2");
    tick(FAILURE, "tick A2");
    tick(RUNNING, "start A1");
    assertThat(tree.status("A2")).isEqualTo(IDLE);
  }

  @Test
  void reactiveSequenceChecksOnEveryTickAndHaltsTheLaterChildOnce() {
    plant(reactiveSequence(check("C1", "SSSSF"), work("A1", "RSRS"), work("A2", "R")));
    tick(RUNNING, "C1?", "start A1");
    tick(RUNNING, "C1?", "tick A1", "start A2");
    tick(RUNNING, "C1?", "start A1", "halt A2");
    tick(RUNNING, "C1?", "tick A1", "start A2");
    tick(FAILURE, "C1?", "halt A2");
    tick(FAILURE, "C1?");
  }

  @Test
  void runningReachesTheRootAndTheFallbackIsNeverTicked() {
    plant(fallback(sequence(check("C1", "S"), work("A1", "R")), work("A2", "S")));
    tick(RUNNING, "C1?", "start A1");
    tick(RUNNING, "tick A1");
    assertThat(tree.status()).isEqualTo(RUNNING);
    assertThat(tree.status("A2")).isEqualTo(IDLE);
  }

  @Test
  void parallelTicksBothAndThenHalts() {
    plant(parallel(work("A", "F"), work("B", "R")));
    tick(FAILURE, "start A", "start B", "halt B");
  }

  @Test
  void runOnceWithholdsTheSecondTickAndAWhollySkippedSequenceIsSkipped() {
    plant(sequence(work("A", "S").runOnce(), work("B", "S").skipIf(check("C", "S"))));
    tick(SUCCESS, "start A", "C?");
    tick(SKIPPED, "C?");
  }

  @Test
  void timeoutEndsAnEndlessRunning() {
    plant(work("A", "R").timeout(ofSeconds(1)));
    tick(RUNNING, "start A");
    tickAt(ofSeconds(1), FAILURE, "halt A");
  }
}
