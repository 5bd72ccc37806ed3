package dev.espalier.benchmarks;

import dev.espalier.benchmarks.nodes.NodeWorkload;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One world update and one tick of a small tree around one kind of node. */
@State(Scope.Thread)
public class NodeBenchmark {
  /** The workload and the engine. */
  @Param("utility/dsl")
  public String name = "";

  private NodeWorkload timed = new NodeWorkload("chance", "hand");

  /** Pollutes the profiles, with the other kinds of node too, and builds the tree. */
  @Setup
  public void prepare() {
    String engine = name.substring(name.indexOf('/') + 1);
    // Hand-written code shares nothing, and would only pay for a dispatch that it never makes.
    if (!engine.equals("hand")) {
      Pollution.spread(engine);
      NodeWorkload.ALL.stream()
          .filter(workload -> NodeWorkload.exists(workload, engine))
          .forEach(workload -> new NodeWorkload(workload, engine).checksum());
    }
    timed = new NodeWorkload(name.substring(0, name.indexOf('/')), engine);
  }

  /** Checks the checksum of the code that was timed. */
  @TearDown
  public void check() {
    timed.verify();
  }

  /** Ticks. */
  @Benchmark
  public void tick() {
    timed.tick();
  }
}
