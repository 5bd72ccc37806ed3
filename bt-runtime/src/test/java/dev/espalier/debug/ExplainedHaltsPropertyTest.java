package dev.espalier.debug;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.Explanation.Reason;
import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.testing.ManualClock;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.jspecify.annotations.Nullable;

/** Compares what an explanation calls halted with what a listener heard. */
class ExplainedHaltsPropertyTest {
  /** Numbers the events, and keeps each node's latest start and halt. */
  private static final class Heard implements TreeListener {
    long[] started = {};
    long[] halted = {};
    final BitSet failed = new BitSet();
    long events;

    @Override
    public void attached(Tree tree) {
      started = new long[tree.definition().size()];
      halted = new long[started.length];
    }

    @Override
    public void nodeStarted(Tree tree, NodeInfo node) {
      started[node.id()] = ++events;
      failed.clear(node.id());
    }

    @Override
    public void nodeFinished(Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {
      failed.set(node.id(), status == Status.FAILURE);
    }

    @Override
    public void nodeHalted(Tree tree, NodeInfo node) {
      halted[node.id()] = ++events;
    }

    boolean isHalted(NodeInfo node) {
      return halted[node.id()] > started[node.id()];
    }

    /** Gives the nearest ancestor that was not halted with the node. */
    NodeInfo cutter(NodeInfo node) {
      return isHalted(node) ? cutter(node.parent().orElseThrow()) : node;
    }
  }

  @Property(tries = 400, seed = "11", shrinking = ShrinkingMode.OFF)
  void justTheHaltsOfTheFailedRunAreNamed(@ForAll long seed) {
    Random random = new Random(seed);
    ManualClock clock = new ManualClock();
    Heard heard = new Heard();
    Tree tree = Tree.builder(RandomTrees.node(random, 4)).clock(clock).listener(heard).build();
    for (int tick = 0; tick < 40; tick++) {
      long before = heard.events;
      tree.tick();
      clock.advance(Duration.ofSeconds(1));

      List<NodeInfo> named =
          tree.explain().reasons().stream()
              .filter(reason -> reason.status() == Status.IDLE)
              .map(Reason::node)
              .toList();
      for (NodeInfo node : named) {
        assertThat(heard.isHalted(node)).isTrue();
        assertThat(heard.failed.get(heard.cutter(node).id())).isTrue();
        assertThat(heard.halted[node.id()]).isGreaterThan(heard.started[heard.cutter(node).id()]);
      }
      // An earlier halt in the tick may be a pre-emption within the branch, which is not to blame.
      long latest =
          named.stream().mapToLong(node -> heard.halted[node.id()]).reduce(before + 1, Math::max);
      assertThat(named)
          .containsAtLeastElementsIn(
              tree.definition().nodes().stream()
                  .filter(node -> node.children().isEmpty() && heard.isHalted(node))
                  .filter(node -> heard.halted[node.id()] >= latest)
                  .filter(node -> heard.halted[node.id()] > heard.started[heard.cutter(node).id()])
                  .filter(node -> failedUpToTheRoot(tree, heard.cutter(node)))
                  .toList());
    }
  }

  private static boolean failedUpToTheRoot(Tree tree, NodeInfo node) {
    Optional<NodeInfo> parent = node.parent();
    return tree.status(node) == Status.FAILURE
        && (parent.isEmpty() || failedUpToTheRoot(tree, parent.get()));
  }
}
