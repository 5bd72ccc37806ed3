package dev.espalier.benchmarks;

import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import dev.espalier.benchmarks.workload.Leaf;
import dev.espalier.benchmarks.workload.SimulatedRobot;
import dev.espalier.benchmarks.workload.Waypoint;
import dev.espalier.benchmarks.workload.World;

/** The robot's methods as gdx-ai's users write them: a class for each leaf. */
final class GdxLeaves {
  private GdxLeaves() {}

  /** The object that a gdx-ai tree shares, with two fields in place of ports. */
  static final class Agent {
    final SimulatedRobot robot;
    double value;
    Waypoint pose = World.pose(0);

    Agent(SimulatedRobot robot) {
      this.robot = robot;
    }
  }

  abstract static class Quick extends LeafTask<Agent> {
    final SimulatedRobot robot() {
      return getObject().robot;
    }

    static Task.Status of(boolean holds) {
      return holds ? Task.Status.SUCCEEDED : Task.Status.FAILED;
    }

    @Override
    protected final Task<Agent> copyTo(Task<Agent> task) {
      return task;
    }
  }

  private abstract static class Lasting extends Quick {
    final int ticks;
    private final int id;

    Lasting(int id, int ticks) {
      this.id = id;
      this.ticks = ticks;
    }

    static Task.Status of(dev.espalier.Status status) {
      return status == dev.espalier.Status.RUNNING ? Task.Status.RUNNING : Task.Status.SUCCEEDED;
    }

    @Override
    public final void start() {
      robot().begin(ticks);
    }

    @Override
    public final void end() {
      if (getStatus() == Task.Status.CANCELLED) {
        robot().halted(id);
      }
    }
  }

  static Task<Agent> leafTask(Leaf leaf, int argument) {
    return switch (leaf) {
      case ESTOP ->
          new Quick() {
            @Override
            public Task.Status execute() {
              return of(robot().estop());
            }
          };
      case OBSTACLE ->
          new Quick() {
            @Override
            public Task.Status execute() {
              return of(robot().obstacle());
            }
          };
      case BATTERY_OK ->
          new Quick() {
            @Override
            public Task.Status execute() {
              return of(robot().batteryOk());
            }
          };
      case LOCALIZED ->
          new Quick() {
            @Override
            public Task.Status execute() {
              return of(robot().localized());
            }
          };
      case DOOR_OPEN ->
          new Quick() {
            @Override
            public Task.Status execute() {
              return of(robot().doorOpen());
            }
          };
      case HOLDING ->
          new Quick() {
            @Override
            public Task.Status execute() {
              return of(robot().holding());
            }
          };
      case ZONE_A ->
          new Quick() {
            @Override
            public Task.Status execute() {
              return of(robot().zoneA(argument));
            }
          };
      case ZONE_B ->
          new Quick() {
            @Override
            public Task.Status execute() {
              return of(robot().zoneB(argument));
            }
          };
      case ZONE_C ->
          new Quick() {
            @Override
            public Task.Status execute() {
              return of(robot().zoneC(argument));
            }
          };
      case ZONE_D ->
          new Quick() {
            @Override
            public Task.Status execute() {
              return of(robot().zoneD(argument));
            }
          };
      case PLAN ->
          new Quick() {
            @Override
            public Task.Status execute() {
              robot().plan();
              return Task.Status.SUCCEEDED;
            }
          };
      case REPORT ->
          new Quick() {
            @Override
            public Task.Status execute() {
              robot().report();
              return Task.Status.SUCCEEDED;
            }
          };
      case BRAKE ->
          new Lasting(13, argument) {
            @Override
            public Task.Status execute() {
              return of(robot().brake(ticks));
            }
          };
      case BACK_UP ->
          new Lasting(14, argument) {
            @Override
            public Task.Status execute() {
              return of(robot().backUp(ticks));
            }
          };
      case SPIN ->
          new Lasting(15, argument) {
            @Override
            public Task.Status execute() {
              return of(robot().spin(ticks));
            }
          };
      case DRIVE ->
          new Lasting(16, argument) {
            @Override
            public Task.Status execute() {
              return of(robot().drive(ticks));
            }
          };
      case DOCK ->
          new Lasting(17, argument) {
            @Override
            public Task.Status execute() {
              return of(robot().dock(ticks));
            }
          };
      case CHARGE ->
          new Lasting(18, argument) {
            @Override
            public Task.Status execute() {
              return of(robot().charge(ticks));
            }
          };
      case OPEN_DOOR ->
          new Lasting(19, argument) {
            @Override
            public Task.Status execute() {
              return of(robot().openDoor(ticks));
            }
          };
      case PICK ->
          new Lasting(20, argument) {
            @Override
            public Task.Status execute() {
              return of(robot().pick(ticks));
            }
          };
      case PLACE ->
          new Lasting(21, argument) {
            @Override
            public Task.Status execute() {
              return of(robot().place(ticks));
            }
          };
    };
  }

  /** Gives the leaves of the ports workload: sense, locate, the four filters, and emit. */
  static Task<Agent> stage(int index) {
    return switch (index) {
      case 0 ->
          new Quick() {
            @Override
            public Task.Status execute() {
              getObject().value = robot().sense();
              return Task.Status.SUCCEEDED;
            }
          };
      case 1 ->
          new Quick() {
            @Override
            public Task.Status execute() {
              getObject().pose = robot().locate();
              return Task.Status.SUCCEEDED;
            }
          };
      case 2 ->
          new Quick() {
            @Override
            public Task.Status execute() {
              getObject().value = robot().scale(getObject().value);
              return Task.Status.SUCCEEDED;
            }
          };
      case 3 ->
          new Quick() {
            @Override
            public Task.Status execute() {
              getObject().value = robot().offset(getObject().value);
              return Task.Status.SUCCEEDED;
            }
          };
      case 4 ->
          new Quick() {
            @Override
            public Task.Status execute() {
              getObject().value = robot().clamp(getObject().value);
              return Task.Status.SUCCEEDED;
            }
          };
      case 5 ->
          new Quick() {
            @Override
            public Task.Status execute() {
              getObject().value = robot().blend(getObject().value, getObject().pose);
              return Task.Status.SUCCEEDED;
            }
          };
      default ->
          new Quick() {
            @Override
            public Task.Status execute() {
              robot().emit(getObject().value, getObject().pose);
              return Task.Status.SUCCEEDED;
            }
          };
    };
  }
}
