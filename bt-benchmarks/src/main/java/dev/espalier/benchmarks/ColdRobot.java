package dev.espalier.benchmarks;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import dev.espalier.Tree;
import dev.espalier.benchmarks.GdxLeaves.Agent;
import dev.espalier.benchmarks.workload.Blueprint;
import dev.espalier.benchmarks.workload.RobotBlueprint;
import dev.espalier.benchmarks.workload.SimulatedRobot;
import dev.espalier.benchmarks.workload.SimulatedRobotNodes;
import java.util.concurrent.locks.LockSupport;

/**
 * A robot's program, for a JVM that has done nothing else. It uses no lambda and joins no strings,
 * since the first of each costs a JVM milliseconds, which a library would then get for free.
 */
public final class ColdRobot {
  private static final long PERIOD_NANOS = 20_000_000;

  private ColdRobot() {}

  /**
   * Takes an engine, a seed and a number of ticks. Prints the checksum, the nanoseconds from before
   * the library's first class is loaded to the end of the first tick, and those of each later tick.
   */
  public static void main(String[] args) {
    boolean gdx = args[0].equals("gdx");
    Blueprint shape = RobotBlueprint.grow(Long.parseLong(args[1]));
    long[] nanos = new long[Integer.parseInt(args[2])];
    SimulatedRobot robot = new SimulatedRobot(0);
    robot.update();

    long start = System.nanoTime();
    Runnable tree = gdx ? new OnGdx(shape, robot) : new OnEspalier(shape, robot);
    tree.run();
    nanos[0] = System.nanoTime() - start;
    for (int i = 1; i < nanos.length; i++) {
      LockSupport.parkNanos(PERIOD_NANOS);
      robot.update();
      start = System.nanoTime();
      tree.run();
      nanos[i] = System.nanoTime() - start;
    }

    System.out.println(robot.checksum());
    for (long tick : nanos) {
      System.out.println(tick);
    }
  }

  private static final class OnEspalier implements Runnable {
    private final Tree tree;

    OnEspalier(Blueprint shape, SimulatedRobot robot) {
      tree = Tree.of(BlueprintNodes.of(shape, SimulatedRobotNodes.of(robot)));
    }

    @Override
    public void run() {
      tree.tick();
    }
  }

  private static final class OnGdx implements Runnable {
    private final BehaviorTree<Agent> tree;

    OnGdx(Blueprint shape, SimulatedRobot robot) {
      tree = new BehaviorTree<>(GdxTrees.task(shape), new Agent(robot));
    }

    @Override
    public void run() {
      tree.step();
    }
  }
}
