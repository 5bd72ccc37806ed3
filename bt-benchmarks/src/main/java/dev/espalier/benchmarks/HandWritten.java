package dev.espalier.benchmarks;

import dev.espalier.Status;
import dev.espalier.benchmarks.workload.SimulatedRobot;
import dev.espalier.benchmarks.workload.Waypoint;

/** The workloads with no library: ifs and switches over a state field, and locals for ports. */
final class HandWritten {
  private HandWritten() {}

  static Contestant of(String workload) {
    return switch (workload) {
      case "mission" -> HandMission::new;
      case "wide" -> Wide::new;
      case "deep" -> Deep::new;
      case "ports" -> robot -> () -> ports(robot);
      default -> throw new IllegalArgumentException(workload + " has no hand-written form");
    };
  }

  private static void ports(SimulatedRobot robot) {
    double value = robot.sense();
    Waypoint pose = robot.locate();
    for (int i = 0; i < 4; i++) {
      value = robot.blend(robot.clamp(robot.offset(robot.scale(value))), pose);
    }
    robot.emit(robot.scale(value), pose);
  }

  private static final class Wide implements Runnable {
    private final SimulatedRobot robot;
    private int running = -1;

    Wide(SimulatedRobot robot) {
      this.robot = robot;
    }

    @Override
    public void run() {
      int zone = findZone();
      if (zone != running) {
        if (running >= 0) {
          robot.halted(13 + running % 9);
        }
        robot.begin(5);
      }
      running = zone >= 0 && act(zone % 9) == Status.RUNNING ? zone : -1;
    }

    private int findZone() {
      for (int i = 0; i < 100; i += 4) {
        if (robot.zoneA(i)) {
          return i;
        }
        if (robot.zoneB(i + 1)) {
          return i + 1;
        }
        if (robot.zoneC(i + 2)) {
          return i + 2;
        }
        if (robot.zoneD(i + 3)) {
          return i + 3;
        }
      }
      return -1;
    }

    private Status act(int which) {
      return switch (which) {
        case 0 -> robot.brake(5);
        case 1 -> robot.backUp(5);
        case 2 -> robot.spin(5);
        case 3 -> robot.drive(5);
        case 4 -> robot.dock(5);
        case 5 -> robot.charge(5);
        case 6 -> robot.openDoor(5);
        case 7 -> robot.pick(5);
        default -> robot.place(5);
      };
    }
  }

  private static final class Deep implements Runnable {
    private final SimulatedRobot robot;
    private boolean driving;

    Deep(SimulatedRobot robot) {
      this.robot = robot;
    }

    @Override
    public void run() {
      driving = (driving || descend()) && robot.drive(100) == Status.RUNNING;
    }

    private boolean descend() {
      for (int level = 0; level < 64; level += 8) {
        robot.plan();
        if (robot.zoneA(101 + level)) {
          return false;
        }
        robot.report();
        if (robot.zoneB(103 + level)) {
          return false;
        }
        robot.plan();
        if (robot.zoneC(105 + level)) {
          return false;
        }
        robot.report();
        if (robot.zoneD(107 + level)) {
          return false;
        }
      }
      robot.begin(100);
      return true;
    }
  }

  /** The mission as a state machine. Each state is a running action; 0 is none. */
  static final class HandMission implements Runnable {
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
}
