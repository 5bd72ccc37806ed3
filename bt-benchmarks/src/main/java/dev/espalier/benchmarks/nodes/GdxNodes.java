package dev.espalier.benchmarks.nodes;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.RandomSelector;
import com.badlogic.gdx.ai.btree.branch.RandomSequence;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import com.badlogic.gdx.ai.btree.decorator.Random;
import com.badlogic.gdx.ai.utils.random.ConstantFloatDistribution;
import java.util.Set;

/** The workloads for which gdx-ai has the same node. Its generator is another. */
final class GdxNodes {
  static final Set<String> WORKLOADS = Set.of("chance", "randomFallback", "randomSequence");

  private static final class Signal extends LeafTask<Rover> {
    private final int code;

    Signal(int code) {
      this.code = code;
    }

    @Override
    public Task.Status execute() {
      getObject().signal(code);
      return Task.Status.SUCCEEDED;
    }

    @Override
    protected Task<Rover> copyTo(Task<Rover> task) {
      return task;
    }
  }

  private GdxNodes() {}

  static Runnable of(String workload, Rover rover) {
    return new BehaviorTree<>(root(workload), rover)::step;
  }

  @SuppressWarnings("unchecked") // gdx-ai's constructors take generic varargs.
  private static Task<Rover> root(String workload) {
    return switch (workload) {
      case "chance" ->
          new Sequence<>(new Random<Rover>(new ConstantFloatDistribution(0.25f)), new Signal(1));
      case "randomFallback" -> new RandomSelector<>(new Signal(0), new Signal(1), new Signal(2));
      case "randomSequence" -> new RandomSequence<>(new Signal(0), new Signal(1), new Signal(2));
      default -> throw new IllegalArgumentException("gdx-ai has no equal of " + workload);
    };
  }
}
