package dev.espalier.benchmarks;

import dev.espalier.Status;
import dev.espalier.benchmarks.workload.SimulatedRobot;

/** The mission as a state machine. Each state is a running action; 0 is none. */
final class HandMission implements Runnable {
  private static final int STOP = 1;
  private static final int AVOID = 2;
  private static final int RECHARGE = 5;
  private static final int DELIVER = 8;
  private static final int END = 14;

  /** The leaf that runs in each state, and for how many ticks. */
  private static final int[] LEAF = {0, 13, 13, 14, 15, 16, 17, 18, 15, 16, 19, 20, 16, 21};

  private static final int[] TICKS = {0, 3, 2, 4, 3, 6, 3, 8, 5, 12, 4, 5, 10, 4};

  private final SimulatedRobot robot;
  private int state;

  HandMission(SimulatedRobot robot) {
    this.robot = robot;
  }

  @Override
  public void run() {
    if (robot.estop()) {
      if (leaves(STOP, AVOID)) {
        enter(STOP);
      }
    } else if (robot.obstacle()) {
      if (leaves(AVOID, RECHARGE)) {
        enter(AVOID);
      }
    } else if (!robot.batteryOk()) {
      if (leaves(RECHARGE, DELIVER)) {
        robot.plan();
        enter(RECHARGE);
      }
    } else if (leaves(DELIVER, END)) {
      if (robot.localized()) {
        robot.plan();
        enter(DELIVER + 1);
      } else {
        enter(DELIVER);
      }
    }
    while (state != 0 && act() == Status.SUCCESS) {
      advance();
    }
  }

  /**
   * Halts the running action unless it is in this range of states, and says whether none is left.
   */
  private boolean leaves(int from, int to) {
    if (state >= from && state < to) {
      return false;
    }
    if (state != 0) {
      robot.halted(LEAF[state]);
    }
    return true;
  }

  private void enter(int next) {
    state = next;
    robot.begin(TICKS[next]);
  }

  private Status act() {
    return switch (state) {
      case 1, 2 -> robot.brake(0);
      case 3 -> robot.backUp(0);
      case 4, 8 -> robot.spin(0);
      case 6 -> robot.dock(0);
      case 7 -> robot.charge(0);
      case 10 -> robot.openDoor(0);
      case 11 -> robot.pick(0);
      case 13 -> robot.place(0);
      default -> robot.drive(0);
    };
  }

  private void advance() {
    switch (state) {
      case 1, 4, 7 -> state = 0;
      case 8 -> {
        robot.plan();
        enter(9);
      }
      case 9 -> enter(robot.doorOpen() ? 11 : 10);
      case 11 -> {
        if (robot.holding()) {
          enter(12);
        } else {
          state = 0;
        }
      }
      case 13 -> {
        robot.report();
        state = 0;
      }
      default -> enter(state + 1);
    }
  }
}
