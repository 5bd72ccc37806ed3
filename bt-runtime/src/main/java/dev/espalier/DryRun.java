package dev.espalier;

import dev.espalier.internal.platform.Platform;
import dev.espalier.ports.Frame;
import dev.espalier.spi.Call;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.Ports;
import dev.espalier.spi.Target;
import java.util.List;
import java.util.function.Function;

/**
 * Ticks and pre-empts a small tree that does nothing, once in a JVM, before the first real one is
 * built. The JVM compiles a method only after some hundreds of calls, which at 50 Hz is ten seconds
 * into the mission. This takes two milliseconds, and moves that work out of the robot's loop.
 */
final class DryRun implements Call.Direct, Call.Condition, Function<Ports, DryRun> {
  /** Enough for the quick compiler. The other would build its code around this tree. */
  private static final int TICKS = 600;

  private static volatile boolean begun;
  private int tick;

  private DryRun() {}

  static void once() {
    if (!begun && Platform.IS_DESKTOP) {
      begun = true;
      new DryRun().perform();
    }
  }

  private void perform() {
    Target<DryRun> self = Target.of(this);
    Node calm = NodeType.condition(ConditionNode.class, "calm", this).build().on(self).toNode();
    Node work =
        NodeType.action(Node.class, "work", this)
            .is(NodeType.Feature.STOP_HOOK)
            .claims("stop()")
            .build()
            .on(self)
            .toNode();
    Node root =
        Nodes.reactiveFallback(
            Nodes.reactiveSequence(calm.invert(), work), Nodes.sequence(work, work));
    Tree tree =
        Tree.builder(new TreeDefinition(root.plan, List.of(), false, List.of()))
            .haltOnExit(false)
            .build();
    for (; tick < TICKS; tick++) {
      tree.tick();
    }
  }

  @Override
  public DryRun apply(Ports ports) {
    return this;
  }

  @Override
  public boolean test(Frame frame) {
    return tick % 200 != 5;
  }

  @Override
  public Status start(Frame frame) {
    return tick % 32 == 2 ? Status.SUCCESS : Status.RUNNING;
  }
}
