package dev.espalier.benchmarks;

import static dev.espalier.benchmarks.GdxLeaves.leafTask;
import static dev.espalier.benchmarks.GdxLeaves.stage;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.DynamicGuardSelector;
import com.badlogic.gdx.ai.btree.branch.Selector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import com.badlogic.gdx.ai.btree.decorator.Invert;
import dev.espalier.benchmarks.GdxLeaves.Agent;
import dev.espalier.benchmarks.workload.Blueprint;
import dev.espalier.benchmarks.workload.Blueprints;
import dev.espalier.benchmarks.workload.Leaf;
import java.util.List;
import java.util.function.Supplier;

/** The workloads on gdx-ai. A reactive sequence is its body with a guard. */
final class GdxTrees {
  private GdxTrees() {}

  static Contestant of(String workload) {
    Supplier<Task<Agent>> roots;
    if (workload.equals("ports")) {
      roots = GdxTrees::ports;
    } else if (workload.equals("mission")) {
      roots = GdxTrees::mission;
    } else {
      Blueprint shape = Blueprints.named(workload);
      roots = () -> task(shape);
    }
    return robot -> new BehaviorTree<>(roots.get(), new Agent(robot))::step;
  }

  static Task<Agent> task(Blueprint shape) {
    if (shape instanceof Blueprint.Use use) {
      return leafTask(use.leaf(), use.argument());
    }
    Blueprint.Parent parent = (Blueprint.Parent) shape;
    List<Blueprint> children = parent.children();
    return switch (parent.kind()) {
      case SEQUENCE -> with(new Sequence<>(), children);
      case FALLBACK -> with(new Selector<>(), children);
      case REACTIVE_FALLBACK -> with(new Priorities(), children);
      case NOT -> with(new Invert<>(), children);
      case REACTIVE_SEQUENCE -> guarded(task(children.get(0)), task(children.get(1)));
    };
  }

  /** gdx-ai's own selector still takes a child for running after it was itself cancelled. */
  private static final class Priorities extends DynamicGuardSelector<Agent> {
    @Override
    public void end() {
      runningChild = null;
    }
  }

  private static Task<Agent> with(Task<Agent> parent, List<Blueprint> children) {
    for (int i = 0; i < children.size(); i++) {
      parent.addChild(task(children.get(i)));
    }
    return parent;
  }

  private static Task<Agent> guarded(Task<Agent> guard, Task<Agent> body) {
    body.setGuard(guard);
    return body;
  }

  /** Calls the constructors directly, so that timing creation does not time the walk of a shape. */
  @SuppressWarnings("unchecked") // gdx-ai's constructors take generic varargs.
  private static Task<Agent> mission() {
    return new DynamicGuardSelector<>(
        guarded(leaf(Leaf.ESTOP), leafTask(Leaf.BRAKE, 3)),
        guarded(
            leaf(Leaf.OBSTACLE),
            new Sequence<>(
                leafTask(Leaf.BRAKE, 2), leafTask(Leaf.BACK_UP, 4), leafTask(Leaf.SPIN, 3))),
        guarded(
            new Invert<>(leaf(Leaf.BATTERY_OK)),
            new Sequence<>(
                leaf(Leaf.PLAN),
                leafTask(Leaf.DRIVE, 6),
                leafTask(Leaf.DOCK, 3),
                leafTask(Leaf.CHARGE, 8))),
        new Sequence<>(
            new Selector<>(leaf(Leaf.LOCALIZED), leafTask(Leaf.SPIN, 5)),
            leaf(Leaf.PLAN),
            leafTask(Leaf.DRIVE, 12),
            new Selector<>(leaf(Leaf.DOOR_OPEN), leafTask(Leaf.OPEN_DOOR, 4)),
            leafTask(Leaf.PICK, 5),
            leaf(Leaf.HOLDING),
            leafTask(Leaf.DRIVE, 10),
            leafTask(Leaf.PLACE, 4),
            leaf(Leaf.REPORT)));
  }

  private static Task<Agent> leaf(Leaf leaf) {
    return leafTask(leaf, 0);
  }

  private static Task<Agent> ports() {
    Task<Agent> sequence = new Sequence<>();
    sequence.addChild(stage(0));
    sequence.addChild(stage(1));
    for (int i = 0; i < 17; i++) {
      sequence.addChild(stage(2 + i % 4));
    }
    sequence.addChild(stage(6));
    return sequence;
  }
}
