package dev.espalier.stops;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.sequence;

import dev.espalier.Tree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(Signal.PATIENCE_SECONDS)
class WakingTickTest {
  private final Motor motor = new Motor();
  private final Crew crew = new Crew();
  private final Signal stuck = new Signal("the sensor was stuck");
  private final Signal awake = new Signal("the sensor had answered");
  private volatile Thread ticker;

  @Test
  void aStuckTickThatWakesDuringTheStopHookStartsNothing() throws InterruptedException {
    Tree tree =
        Tree.builder(
                sequence(condition("sensor", this::sense), action("go", motor::go))
                    .finallyDo(this::stopSlowly))
            .stopLimit(Robot.STOP_LIMIT)
            .build();
    crew.start(tree::tick);
    stuck.await();
    tree.close();
    crew.awaitAll();
    assertThat(motor.commands()).containsExactly(Motor.STOP);
  }

  private boolean sense() {
    ticker = Thread.currentThread();
    stuck.give();
    motor.stopped.awaitDeafly();
    awake.give();
    return true;
  }

  /** Lasts until the woken tick has gone as far as it can. */
  private void stopSlowly() {
    motor.stop();
    awake.awaitDeafly();
    while (ticker.getState() == Thread.State.RUNNABLE && !ticker.equals(Thread.currentThread())) {
      Thread.onSpinWait();
    }
  }
}
