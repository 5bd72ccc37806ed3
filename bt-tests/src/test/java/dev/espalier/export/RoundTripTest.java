package dev.espalier.export;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.export.Puppet.Spot;
import dev.espalier.testing.CallTrace;
import dev.espalier.testing.ManualClock;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlExport;
import dev.espalier.xml.XmlTrees;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class RoundTripTest {
  @Property(tries = 1000, seed = "5", shrinking = ShrinkingMode.OFF)
  void anExportedTreeTicksAsTheOriginal(@ForAll long seed) {
    var puppet = new Puppet();
    NodeRegistry nodes = NodeRegistry.builtIns().with(PuppetNodes.of(puppet));
    Node original = new RandomTrees(seed, PuppetNodes.of(puppet)).tree(4);

    String xml = XmlExport.tree(original, "Main", nodes);

    assertWithMessage("%s", xml)
        .that(play(Tree.builder(XmlTrees.parse(xml, nodes)), puppet, seed))
        .isEqualTo(play(Tree.builder(original), puppet, seed));
  }

  /** Gives the calls, the listeners' view of them and the results, over ticks, halts and resets. */
  static String play(TreeBuilder builder, Puppet puppet, long seed) {
    puppet.restart(seed);
    var steps = new Random(seed);
    var clock = new ManualClock();
    var trace = new CallTrace();
    builder
        .set(RandomTrees.ROUNDS, 2)
        .set(RandomTrees.PAUSE, Duration.ofMillis(10L * steps.nextInt(3)))
        .set(RandomTrees.ROUTE, List.of(new Spot(1, "a"), new Spot(2, "b")));
    try (Tree tree = builder.clock(clock).listener(trace).build()) {
      for (int i = 0; i < 40; i++) {
        switch (steps.nextInt(20)) {
          case 0, 1 -> tree.halt();
          case 2 -> tree.reset();
          case 3 -> {
            tree.pause();
            clock.advance(Duration.ofMillis(15));
            tree.resume();
          }
          default -> puppet.calls.add("-> " + tree.tick());
        }
        // The puppet notes the arguments; a listener sees some as the text that they were read
        // from.
        trace.drain().forEach(call -> puppet.calls.add(call.split("\\(", 2)[0]));
        clock.advance(Duration.ofMillis(10));
      }
    }
    return String.join("\n", puppet.calls);
  }
}
