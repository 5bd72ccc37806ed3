package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeClock;
import dev.espalier.TreeListener;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class RunTest extends Rig {
  private final List<Long> tickTimes = new ArrayList<>();

  /** A leaf whose successive ticks take this many milliseconds, and which then succeeds. */
  private Node working(int... millis) {
    return activity(
        "work",
        () ->
            () -> {
              tickTimes.add(clock.nanoTime() / 1_000_000);
              clock.advance(ofMillis(millis[tickTimes.size() - 1]));
              return tickTimes.size() == millis.length ? SUCCESS : RUNNING;
            });
  }

  private TreeListener overruns() {
    return new TreeListener() {
      @Override
      public void overran(Tree tree, Duration late) {
        log.add("late" + late.toMillis());
      }
    };
  }

  @Test
  void runTicksWithoutDrift() {
    clock.advance(ofMillis(3));
    plant(Tree.builder(working(3, 7, 10, 0)).listener(overruns()));
    assertThat(tree.run(ofMillis(10))).isEqualTo(SUCCESS);
    assertThat(tickTimes).containsExactly(3L, 13L, 23L, 33L).inOrder();
    called("");
  }

  @Test
  void aSlowTickIsReportedAndMissedTicksAreDropped() {
    plant(Tree.builder(working(35, 0, 0, 0)).listener(overruns()));
    assertThat(tree.run(ofMillis(10))).isEqualTo(SUCCESS);
    assertThat(tickTimes).containsExactly(0L, 35L, 40L, 50L).inOrder();
    called("late25");
  }

  @Test
  void aWakeBringsOneEarlyTickAndKeepsTheGrid() {
    plant(parallel(working(1, 0, 0, 0), action("wake", () -> tree.wake())));
    tree.wake();
    assertThat(tree.run(ofMillis(10))).isEqualTo(SUCCESS);
    assertThat(tickTimes).containsExactly(0L, 1L, 10L, 20L).inOrder();
  }

  @Test
  void aWakeFromBeforeTheTickIsUsedUpByIt() {
    plant(working(0, 0));
    tree.wake();
    assertThat(tree.run(ofMillis(10))).isEqualTo(SUCCESS);
    assertThat(tickTimes).containsExactly(0L, 10L).inOrder();
  }

  @Test
  void thePeriodMustBePositive() {
    plant(alwaysSucceed());
    refused("must be positive", () -> tree.run(Duration.ZERO));
    refused("must be positive", () -> tree.run(ofMillis(-1)));
  }

  @Test
  void anInterruptHaltsTheTreeAndIsKeptButHiddenFromHooks() {
    Node work =
        parallel(leaf("A", "R"), action("interrupt", () -> Thread.currentThread().interrupt()));
    plant(work.finallyDo(() -> log.add("interrupted=" + Thread.currentThread().isInterrupted())));
    Status status = tree.run(ofMillis(10));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(status).isEqualTo(FAILURE);
    assertThat(clock.nanoTime()).isEqualTo(0);
    called("+A -A interrupted=false");
  }

  @Test
  void runEndsWhenANodeClosesTheTree() {
    plant(parallel(leaf("A", "R"), action("close", () -> tree.close())));
    assertThat(tree.run(ofMillis(10))).isEqualTo(FAILURE);
    assertThat(clock.nanoTime()).isEqualTo(0);
    called("+A -A");
  }

  @Test
  void aBugEndsRunWithItsPath() {
    plant(sequence(leaf("A", "R!")));
    assertThat(assertThrows(TickException.class, () -> tree.run(ofMillis(10))).path())
        .isEqualTo("sequence/A");
    called("+A A -A");
  }

  @Test
  void aClockThatBreaksHaltsTheTree() {
    TreeClock broken =
        () -> {
          throw new LinkageError("no driver");
        };
    tree = Tree.builder(leaf("A", "R")).clock(broken).build();
    ticks("+A: RUNNING");
    assertThat(assertThrows(TickException.class, () -> tree.run(ofMillis(1))))
        .hasMessageThat()
        .contains("no driver");
    called("-A");
  }

  @Test
  void aHookCannotTickTheTreeThatABrokenClockIsHalting() {
    TreeClock broken =
        () -> {
          throw bug;
        };
    tree = Tree.builder(leaf("A", "R").finallyDo(() -> tree.tick())).clock(broken).build();
    ticks("+A: RUNNING");
    TickException e = assertThrows(TickException.class, () -> tree.run(ofMillis(1)));
    assertThat(e.getSuppressed()[0]).hasMessageThat().contains("already being ticked");
    called("-A");
  }

  @Test
  void otherThreadsMayOnlySendRequestsToARunningTree() throws Exception {
    FutureTask<Status> loop = runElsewhere(() -> {});
    refused("tick() was called while another thread is in run()", tree::tick);
    refused("halt() was called while another thread is in run()", tree::halt);
    refused("reset() was called while another thread is in run()", tree::reset);
    refused("another thread is in run()", () -> tree.run(ofMillis(1)));
    tree.requestStop();
    assertThat(loop.get()).isEqualTo(FAILURE);
    called("+A -A on loop");
    tree.reset();
    ticks("+A: RUNNING");
  }

  @Test
  void closeFromAnotherThreadStopsTheLoopFirst() throws Exception {
    Thread closer = Thread.currentThread();
    AtomicBoolean closed = new AtomicBoolean();
    FutureTask<Status> loop = runElsewhere(() -> untilWaiting(closer, closed::get));
    try {
      tree.close();
    } finally {
      closed.set(true);
    }
    called("+A -A on loop");
    assertThat(loop.get()).isEqualTo(FAILURE);
    refused("this tree is closed", tree::tick);
  }

  /** Returns once the loop has ticked and is about to wait for an hour. */
  private FutureTask<Status> runElsewhere(Runnable cleanUp) throws InterruptedException {
    CountDownLatch waiting = new CountDownLatch(1);
    TreeClock real =
        new TreeClock() {
          @Override
          public long nanoTime() {
            return 0;
          }

          @Override
          public void idle(long nanos) {
            waiting.countDown();
            TreeClock.super.idle(nanos);
          }
        };
    Node work = leaf("A", "R").finallyDo(() -> log.add("on " + Thread.currentThread().getName()));
    tree = Tree.builder(work.finallyDo(cleanUp)).clock(real).build();
    FutureTask<Status> loop = new FutureTask<>(() -> tree.run(ofHours(1)));
    Thread thread = new Thread(loop, "loop");
    thread.setDaemon(true);
    thread.start();
    waiting.await();
    return loop;
  }
}
