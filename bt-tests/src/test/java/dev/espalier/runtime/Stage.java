package dev.espalier.runtime;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.ConditionNode;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeListener;
import dev.espalier.testing.ManualClock;
import java.time.Duration;
import java.util.Arrays;

/** The base of tests that tick generated nodes of an {@link Actor} and read its calls. */
abstract class Stage {
  final Actor actor = new Actor();
  final ManualClock clock = new ManualClock();
  private final ActorNodes nodes = ActorNodes.of(actor);
  Tree tree;

  Node work(String name, String script) {
    return nodes.work(actor.script(name, script)).named(name);
  }

  ConditionNode check(String name, String script) {
    return nodes.check(actor.script(name, script)).named(name);
  }

  Runnable note(String text) {
    return () -> actor.calls.add(text);
  }

  void plant(Node root, TreeListener... listeners) {
    TreeBuilder builder = Tree.builder(root).clock(clock);
    Arrays.stream(listeners).forEach(builder::listener);
    tree = builder.build();
  }

  void tick(Status status, String... calls) {
    assertThat(tree.tick()).isEqualTo(status);
    called(calls);
  }

  void tickAt(Duration time, Status status, String... calls) {
    clock.advance(time.minusNanos(clock.nanoTime()));
    tick(status, calls);
  }

  void called(String... calls) {
    assertThat(actor.calls).containsExactlyElementsIn(calls).inOrder();
    actor.calls.clear();
  }
}
