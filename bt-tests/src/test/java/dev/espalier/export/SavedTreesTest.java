package dev.espalier.export;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.espalier.Node;
import dev.espalier.Snapshot;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.export.Puppet.Spot;
import dev.espalier.testing.ManualClock;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlExport;
import dev.espalier.xml.XmlTrees;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Saves random trees, from the DSL and from XML, and goes on in new instances. */
class SavedTreesTest {
  private static final int TREES = Integer.getInteger("espalier.trees", 200);
  private static final List<String> PARENTS =
      List.of(
          "Sequence",
          "Fallback",
          "SequenceWithMemory",
          "AsyncSequence",
          "AsyncFallback",
          "ReactiveSequence",
          "ReactiveFallback",
          "ParallelAll",
          "TryCatch",
          "RoundRobin",
          "PipelineSequence");
  private static final List<String> DECORATORS =
      List.of(
          "Repeat num_cycles='2'",
          "RetryUntilSuccessful num_attempts='3'",
          "Timeout msec='25'",
          "Delay delay_msec='15'",
          "RunOnce",
          "KeepRunningUntilFailure",
          "LoopInt queue='1;2;3' value='{item}'",
          "RateController hz='40'",
          "SkipUnlessUpdated entry='n'",
          "ForceSuccess _skipIf='n == 2'",
          "Inverter _while='n != 3' _post='n += 1'");
  private static final List<String> LEAVES =
      List.of(
          "<Script code='n := n + 1'/>",
          "<Script code='n = 0; word := &apos;a&apos;'/>",
          "<ScriptCondition code='n > 1'/>",
          "<Sleep msec='20'/>",
          "<SetBlackboard output_key='copy' value='{n}'/>",
          "<UnsetBlackboard key='copy'/>",
          "<Count result='{counted}'/>",
          "<Show number='{n}'/>",
          "<WasEntryUpdated entry='n'/>");

  private final Puppet puppet = new Puppet();
  private final NodeRegistry nodes = NodeRegistry.builtIns().with(PuppetNodes.of(puppet));

  @Test
  void dslTreesAndTheirExportsGoOnAsAfterAPause() {
    for (int i = 0; i < TREES; i++) {
      int seed = i;
      Supplier<Node> root = () -> new RandomTrees(seed, PuppetNodes.of(puppet)).tree(4);
      String xml = XmlExport.tree(root.get(), "Main", nodes);
      check(xml, seed, () -> Tree.builder(root.get()));
      check(xml, seed, () -> Tree.builder(XmlTrees.parse(xml, nodes)));
    }
  }

  @Test
  void filesWithScriptsAndSubtreesGoOnAsAfterAPause() {
    for (int seed = 0; seed < TREES; seed++) {
      Random random = new Random(seed);
      String xml =
          String.format(
              """
              <root BTCPP_format='4' main_tree_to_execute='Main'>
                <BehaviorTree ID='Main'>
                  <Sequence><RunOnce><Script code='n := 0'/></RunOnce>%s</Sequence>
                </BehaviorTree>
                <BehaviorTree ID='Part'>%s</BehaviorTree>
              </root>""",
              element(random, 3, true), element(random, 2, false));
      check(xml, seed, () -> Tree.builder(XmlTrees.parse(xml, nodes)));
    }
  }

  private static String element(Random random, int depth, boolean calls) {
    if (depth == 0) {
      return switch (random.nextInt(calls ? 4 : 3)) {
        case 0 -> calls ? "<Work id='" + random.nextInt(1_000_000) + "'/>" : "<Holds id='0'/>";
        case 3 -> "<SubTree ID='Part' n='" + (random.nextBoolean() ? "{n}" : "1") + "'/>";
        default -> pick(random, LEAVES);
      };
    }
    boolean parent = random.nextBoolean();
    String tag = pick(random, parent ? PARENTS : DECORATORS);
    StringBuilder children = new StringBuilder();
    for (int left = parent ? 2 + random.nextInt(depth == 1 ? 10 : 2) : 1; left > 0; left--) {
      children.append(element(random, depth - 1, calls));
    }
    return "<" + tag + ">" + children + "</" + tag.split(" ", 2)[0] + ">\n";
  }

  private static String pick(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void check(String xml, int seed, Supplier<TreeBuilder> builders) {
    assertWithMessage("%s", xml)
        .that(play(builders, seed, true))
        .isEqualTo(play(builders, seed, false));
  }

  private String play(Supplier<TreeBuilder> builders, int seed, boolean restores) {
    puppet.restart(seed);
    var steps = new Random(seed);
    var clock = new ManualClock();
    Tree tree =
        builders
            .get()
            .clock(clock)
            .haltOnExit(false)
            .set(RandomTrees.ROUNDS, 2)
            .set(RandomTrees.PAUSE, Duration.ofMillis(10))
            .set(RandomTrees.ROUTE, List.of(new Spot(1, "a"), new Spot(2, "b")))
            .build();
    for (int i = 0; i < 40; i++) {
      switch (steps.nextInt(20)) {
        case 0 -> tree.halt();
        case 1 -> tree.reset();
        case 2, 3 -> {
          byte[] saved = tree.save().toBytes();
          tree.pause();
          if (restores) {
            clock = new ManualClock(i * 1_000_000_007L);
            tree =
                builders
                    .get()
                    .clock(clock)
                    .haltOnExit(false)
                    .restore(Snapshot.fromBytes(saved))
                    .build();
          } else {
            tree.resume();
          }
        }
        default -> puppet.calls.add("-> " + tick(tree));
      }
      puppet.calls.add(new TreeMap<>(tree.blackboard().snapshot()).toString());
      puppet.calls.add(tree.definition().nodes().stream().map(tree::status).toList().toString());
      clock.advance(Duration.ofMillis(10));
    }
    tree.close();
    return String.join("\n", puppet.calls);
  }

  /** A random file may have a bug, which stops both trees alike. */
  private static String tick(Tree tree) {
    try {
      return tree.tick().name();
    } catch (TickException bug) {
      return String.valueOf(bug.getCause());
    }
  }
}
