package dev.espalier.benchmarks;

import dev.espalier.benchmarks.HandWritten.HandMission;
import dev.espalier.benchmarks.workload.SimulatedRobot;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Many agents with one workload. Each thread has a swarm of its own. */
@State(Scope.Thread)
public class SwarmBenchmark {
  /** The engine {@code shared}, with a recorder such as the viewer's attached to one agent. */
  static final String WATCHED = "watched";

  private static final Map<String, Contestant> CONTESTANTS = new ConcurrentHashMap<>();

  /** The number of agents, the workload and the engine. */
  @Param("10000/mission/shared")
  public String name = "";

  private final SimulatedRobot robot = new SimulatedRobot(0);
  private Contestant contestant = HandMission::new;
  private Swarm swarm = new Swarm(contestant, 0);

  /** Pollutes the profiles and builds the swarm. */
  @Setup
  public void prepare() {
    boolean watched = name.endsWith(WATCHED);
    Pollution.spread(contestantName().substring(contestantName().indexOf('/') + 1));
    contestant = CONTESTANTS.computeIfAbsent(contestantName(), Contestant::named);
    swarm = new Swarm(contestant, Integer.parseInt(name.substring(0, name.indexOf('/'))));
    if (watched) {
      swarm.recordOne();
    }
  }

  /** Checks the checksum of the code that was timed. */
  @TearDown
  public void check() {
    Checksums.verifySwarm(contestantName(), contestant);
  }

  private String contestantName() {
    return name.substring(name.indexOf('/') + 1).replace(WATCHED, "shared");
  }

  /** Ticks every agent once. */
  @Benchmark
  public void tickAll() {
    swarm.tickAll();
  }

  /** {@return one more instance, for an existing robot} */
  @Benchmark
  public Runnable create() {
    return contestant.instantiate(robot);
  }
}
