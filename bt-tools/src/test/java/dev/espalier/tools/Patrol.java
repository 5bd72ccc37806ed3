package dev.espalier.tools;

import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.waitFor;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.testing.ManualClock;
import java.time.Duration;

/** A tree whose work a low battery pre-empts. */
final class Patrol {
  static final String HOSTILE = "<script>alert(1)</script><img src=x>\"'&amp;\n\u001b[31m로봇";
  static final String HOSTILE_SHOWN =
      "<script>alert(1)</script><img src=x>\"'&amp;\\n\\u001b[31m로봇";
  private static final Key<String> ROOM = Key.of("room", String.class);

  private final ManualClock clock = new ManualClock();
  boolean batteryLow;

  final Node root =
      reactiveFallback(
          reactiveSequence(
                  condition("batteryLow", () -> batteryLow),
                  setKey(ROOM, "dock"),
                  waitFor(Duration.ofHours(1)).named("charge"))
              .named("recharge"),
          sequence(setKey(ROOM, "hall"), waitFor(Duration.ofHours(1)).named("drive"))
              .named("patrol"));

  Tree tree(TreeListener listener) {
    return Tree.builder(root).clock(clock).listener(listener).build();
  }

  void tick(Tree tree, int times) {
    for (int i = 0; i < times; i++) {
      clock.advance(Duration.ofMillis(20));
      tree.tick();
    }
  }
}
