package dev.espalier.benchmarks;

import dev.espalier.benchmarks.workload.SimulatedRobot;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One world update and one tick. */
@State(Scope.Thread)
public class TickBenchmark {
  /** The workload and the engine. */
  @Param("mission/dsl")
  public String name = "";

  private final SimulatedRobot robot = new SimulatedRobot(0);
  private Runnable tree = () -> {};

  /** Pollutes the profiles, checks the checksum and builds the tree. */
  @Setup
  public void prepare() {
    Pollution.spread(name.substring(name.indexOf('/') + 1));
    Checksums.verify(name);
    tree = Contestant.named(name).instantiate(robot);
  }

  /** Checks the checksum of the code that was timed. Only Espalier's changes as it warms. */
  @TearDown
  public void check() {
    if (tree instanceof EspalierTrees.Ticking timed) {
      Checksums.verifyAgain(name, robot, timed);
    }
  }

  /** Ticks. */
  @Benchmark
  public void tick() {
    robot.update();
    tree.run();
  }
}
