package dev.espalier.debug;

import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.waitFor;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeListener;
import dev.espalier.testing.ManualClock;
import java.time.Duration;

/** A small tree with a pre-emption, a write and a failure, on a clock that the test owns. */
final class Errand {
  static final Key<String> ROOM = Key.of("room", String.class);
  static final String HOSTILE = "<script>\"a\" & 'b'\\\n\u001b[31m로봇";

  final ManualClock clock = new ManualClock();
  boolean batteryLow;
  boolean doorOpen;

  final Node root =
      reactiveFallback(
              reactiveSequence(
                      condition("batteryLow", () -> batteryLow),
                      waitFor(Duration.ofSeconds(2)).named("charge"))
                  .named("recharge"),
              sequence(
                      setKey(ROOM, "kitchen"),
                      waitFor(Duration.ofSeconds(3)).named("drive"),
                      condition("doorOpen", () -> doorOpen))
                  .named("deliver"))
          .named("errand");

  Tree tree(TreeListener... listeners) {
    TreeBuilder builder = Tree.builder(root).clock(clock);
    for (TreeListener listener : listeners) {
      builder.listener(listener);
    }
    return builder.build();
  }

  /** Drives for two ticks, is called away for one, then drives again and finds the door shut. */
  void play(Tree tree) {
    for (int tick = 1; tick == 1 || tree.status() == Status.RUNNING; tick++) {
      batteryLow = tick == 3;
      tree.tick();
      clock.advance(Duration.ofSeconds(1));
    }
  }
}
