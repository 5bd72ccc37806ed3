package dev.espalier.benchmarks;

import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.attempt;
import static dev.espalier.Nodes.copyKey;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.isSet;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.waitFor;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.TreeDefinition;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Defines a tree with ten nodes per key. The time is the wiring check's and the engine's set-up.
 */
@State(Scope.Thread)
public class WiringBenchmark {
  private static final Key<Integer> START = Key.of("start", Integer.class);

  /** The number of keys. */
  @Param("1000")
  public String name = "";

  private Node root = alwaysSucceed();
  private int defined;

  /** Chains stages that each write a key of their own from an earlier stage's. */
  @Setup
  public void prepare() {
    int keys = Integer.parseInt(name);
    List<Key<Integer>> written = new ArrayList<>(List.of(START));
    List<Node> stages = new ArrayList<>();
    for (int i = 0; i < keys; i++) {
      Key<Integer> key = Key.of("key" + i, Integer.class);
      Node copy = sequence(attempt("try", () -> true), copyKey(written.get(i / 2), key));
      Node write = fallback(copy.retry(2), setKey(key, i));
      stages.add(parallel(write, reactiveSequence(isSet(START), waitFor(Duration.ZERO))));
      written.add(key);
    }
    root = sequence(stages);
  }

  /** {@return the checked definition} */
  @Benchmark
  public TreeDefinition define() {
    // Trees that are alike would share one check, so each has a name of its own.
    return TreeDefinition.of(root.named("tree" + defined++), START);
  }
}
