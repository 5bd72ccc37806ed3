package dev.espalier.stops;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.stops.Situation.Loop;
import dev.espalier.stops.Situation.Wait;

/** Every way to end an action that the process survives, and what each promises. */
enum Ending {
  PRE_EMPTION,
  TIMEOUT,
  HALT,
  PAUSE,
  REQUEST_STOP,
  CLOSE,
  BUG,
  INTERRUPT;

  void bringAbout(Robot robot, Situation situation, Thread ticker) {
    switch (this) {
      case PRE_EMPTION -> robot.alarm = true;
      case TIMEOUT -> robot.skipPastTimeout();
      case HALT -> halt(robot, situation);
      case PAUSE -> robot.tree.pause();
      case REQUEST_STOP -> robot.tree.requestStop();
      case CLOSE -> {
        robot.quitting = situation.isEndedByTicker();
        robot.tree.close();
      }
      case BUG -> robot.broken = true;
      case INTERRUPT -> ticker.interrupt();
    }
  }

  private static void halt(Robot robot, Situation situation) {
    robot.calledOff = true;
    if (situation.loop() == Loop.RUN && !situation.isEndedByTicker()) {
      assertThrows(IllegalStateException.class, robot.tree::halt);
      robot.tree.close();
    } else {
      robot.tree.halt();
    }
  }

  /** What only a tick can notice does not end an action that is never ticked again. */
  boolean canHappenIn(Situation situation) {
    return switch (this) {
      case PRE_EMPTION, TIMEOUT -> situation.ticksAgain();
      case BUG, INTERRUPT -> situation.ticksAgain() || situation.isStuck();
      case HALT, PAUSE, REQUEST_STOP, CLOSE -> true;
    };
  }

  /** Says whether the motor has been stopped by the time that the call returns. */
  boolean stopsBeforeReturning(Situation situation) {
    return switch (this) {
      case HALT, CLOSE -> !situation.isEndedByTicker() || !situation.isStuck();
      case PAUSE, REQUEST_STOP -> situation.isEndedByTicker() && !situation.isStuck();
      case PRE_EMPTION, TIMEOUT, BUG, INTERRUPT -> false;
    };
  }

  /** Says whether the motor is stopped even if a stuck call is never let go. */
  boolean overcomesBeingStuck(Situation situation) {
    return switch (this) {
      case HALT, PAUSE, REQUEST_STOP, CLOSE -> !situation.isEndedByTicker();
      case INTERRUPT -> situation.waiting() == Wait.STUCK_INTERRUPTIBLY;
      case PRE_EMPTION, TIMEOUT, BUG -> false;
    };
  }
}
