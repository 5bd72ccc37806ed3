package dev.espalier.runtime;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Key;
import dev.espalier.Tree;
import dev.espalier.annotations.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class HandOverTest extends Stage {
  private final Wheels motor = new Wheels();
  private final WheelsNodes wheels = WheelsNodes.of(motor);

  @Test
  void theOldActionStopsBeforeTheNewOneStarts() {
    plant(reactiveFallback(sequence(check("Danger", "FFS"), wheels.retreat()), wheels.cruise()));
    tick(RUNNING, "Danger?");
    tick(RUNNING, "Danger?");
    assertThat(motor.calls).containsExactly("cruise");
    tick(RUNNING, "Danger?");
    assertThat(motor.calls).containsExactly("cruise", "stop", "retreat").inOrder();
    assertThat(motor.power).isEqualTo(-1);
  }

  @Test
  void anActionThatNeedsNoMotorHaltsNothing() {
    plant(reactiveSequence(wheels.beep(), wheels.cruise()));
    tick(RUNNING);
    tick(RUNNING);
    assertThat(motor.calls).containsExactly("beep", "cruise", "beep").inOrder();
  }

  @Test
  void theNewActionWaitsForABlockingOneThatIsSlowToNotice() throws InterruptedException {
    plant(
        reactiveFallback(
            sequence(check("Danger", "FS"), wheels.retreat()), wheels.cruiseStubbornly()));
    tick(RUNNING, "Danger?");
    motor.cruising.acquire();
    tick(RUNNING, "Danger?");
    tick(RUNNING);
    assertThat(motor.calls).containsExactly("cruise", "stop").inOrder();
    motor.mayNotice.release();
    motor.worker.join();
    tick(RUNNING);
    assertThat(motor.calls)
        .containsExactly("cruise", "stop", "cruise on", "stop", "retreat")
        .inOrder();
    assertThat(motor.power).isEqualTo(-1);
  }

  /** Is always in the middle of a command when it is interrupted. */
  public static class Winch {
    final Thread ticking = Thread.currentThread();
    final Semaphore started = new Semaphore(0);
    volatile boolean stopped;
    volatile boolean turning;

    @Action(blocking = true, onEnd = "stop")
    public void wind() {
      started.release();
      while (!Thread.currentThread().isInterrupted()
          || (!stopped && ticking.getState() != Thread.State.TIMED_WAITING)) {
        Thread.onSpinWait();
      }
      turning = true;
    }

    public void stop() {
      turning = false;
      stopped = true;
    }
  }

  @Test
  void theStopComesAfterACommandThatABlockingActionWasAboutToGive() throws InterruptedException {
    // A starved machine may use up the grace now and then. Without one, no round ends well.
    boolean leftTurning = true;
    for (int round = 0; round < 100 && leftTurning; round++) {
      Winch winch = new Winch();
      try (Tree winding = Tree.of(HandOverTest_WinchNodes.of(winch).wind())) {
        winding.tick();
        winch.started.acquire();
      }
      leftTurning = winch.turning;
    }
    assertThat(leftTurning).isFalse();
  }

  /** A server that accepts and answers a request even after it was told to cancel. */
  public static class Remote {
    final List<CompletableFuture<String>> requests = new ArrayList<>();
    int cancels;

    @Action(onHalt = Action.NOTHING)
    public CompletableFuture<String> ask() {
      CompletableFuture<String> request =
          new CompletableFuture<>() {
            @Override
            public boolean cancel(boolean mayInterrupt) {
              cancels++;
              return false;
            }
          };
      requests.add(request);
      return request;
    }
  }

  @Test
  void anAnswerThatComesAfterAHaltIsDropped() {
    Key<String> answer = Key.of("answer", String.class);
    Remote remote = new Remote();
    plant(
        reactiveSequence(
            check("Ok", "SFS"), HandOverTest_RemoteNodes.of(remote).ask().into(answer)));
    tick(RUNNING, "Ok?");
    tick(FAILURE, "Ok?");
    remote.requests.get(0).complete("stale");
    tick(RUNNING, "Ok?");
    tick(RUNNING, "Ok?");
    assertThat(remote.cancels).isEqualTo(1);
    assertThat(tree.blackboard().find(answer)).isEmpty();
    remote.requests.get(1).complete("fresh");
    tick(SUCCESS, "Ok?");
    assertThat(tree.blackboard().get(answer)).isEqualTo("fresh");
  }
}
