package dev.espalier.stops;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.espalier.TickException;
import java.util.concurrent.atomic.AtomicReference;

/** One cell of the matrix that needs no process of its own. */
final class Trial {
  private final Situation situation;
  private final Ending ending;
  private final Motor motor = new Motor();
  private final Crew crew = new Crew();
  private final Signal over = new Signal("the trial was over");
  private final AtomicReference<Throwable> thrownByLoop = new AtomicReference<>();

  Trial(Situation situation, Ending ending) {
    this.situation = situation;
    this.ending = ending;
  }

  void run() throws InterruptedException {
    Robot robot = new Robot(situation, motor, crew, this::endIfTickersTurn);
    Thread ticker = crew.start(() -> loopAndLinger(robot));
    try {
      robot.inSituation.await();
      if (!situation.isEndedByTicker()) {
        end(robot, ticker);
      }
      if (ending.overcomesBeingStuck(situation)) {
        motor.stopped.await();
      }
      robot.unstuck.give();
      robot.settled.await();
      // Before the tree is closed, which would stop whatever the ending had missed.
      motor.awaitStill();
    } finally {
      robot.unstuck.give();
      robot.quitting = true;
      over.give();
      robot.tree.close();
    }
    crew.awaitAll();
    checkHowTheLoopEnded();
    assertWithMessage("the last of %s is a stop", motor.commands()).that(motor.isStill()).isTrue();
  }

  private void loopAndLinger(Robot robot) {
    try {
      robot.loop();
    } catch (RuntimeException | AssertionError thrown) {
      thrownByLoop.set(thrown);
    }
    over.awaitDeafly();
  }

  private void endIfTickersTurn(Robot robot) {
    if (situation.isEndedByTicker()) {
      end(robot, Thread.currentThread());
    }
  }

  private void end(Robot robot, Thread ticker) {
    assertThat(motor.commands()).containsExactly(Motor.GO);
    ending.bringAbout(robot, situation, ticker);
    if (ending.stopsBeforeReturning(situation)) {
      assertThat(motor.commands()).contains(Motor.STOP);
    }
  }

  private void checkHowTheLoopEnded() {
    Throwable thrown = thrownByLoop.get();
    if (ending == Ending.BUG) {
      assertThat(thrown).isInstanceOf(TickException.class);
      assertThat(thrown).hasCauseThat().isInstanceOf(ArithmeticException.class);
    } else if (thrown != null) {
      throw new AssertionError("the loop threw", thrown);
    }
  }
}
