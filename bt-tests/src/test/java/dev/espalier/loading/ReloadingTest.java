package dev.espalier.loading;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeDefinition;
import dev.espalier.ports.Variable;
import dev.espalier.spi.CustomNode;
import dev.espalier.testing.ManualClock;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlElement;
import dev.espalier.xml.XmlTrees;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** A snapshot in a tree whose file has been edited since. */
class ReloadingTest {
  private static final String COUNT = "<Script code='n := n + 1'/>";
  private static final String SLEEP = "<Sleep msec='1000'/>";
  private static final Key<Long> N = Key.of("n", Long.class);

  private final ManualClock clock = new ManualClock();

  private TreeBuilder builder(String main, String part) {
    String xml =
        String.format(
            "<root BTCPP_format='4' main_tree_to_execute='Main'><BehaviorTree ID='Main'>%s</BehaviorTree>"
                + "<BehaviorTree ID='Part'>%s</BehaviorTree></root>",
            main, part);
    return Tree.builder(XmlTrees.parse(xml, NodeRegistry.builtIns())).clock(clock).set(N, 0L);
  }

  /** Saves during the first sleep, and gives the edited tree once that is over. */
  private Tree reload(TreeBuilder old, TreeBuilder edited) {
    Tree saved = old.build();
    for (int i = 0; i < 5; i++) {
      saved.tick();
    }
    Tree tree = edited.restore(saved.save()).build();
    clock.advance(Duration.ofSeconds(1));
    assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
    return tree;
  }

  @Test
  void eachKindOfSequenceKeepsItsPlaceBehindAnInsertedChild() {
    for (String tag : List.of("Sequence", "SequenceWithMemory", "AsyncSequence")) {
      String form = "<" + tag + ">%s</" + tag + ">";
      Tree tree =
          reload(
              builder(String.format(form, COUNT + SLEEP), SLEEP),
              builder(String.format(form, "<AlwaysFailure/>\n\n" + COUNT + SLEEP), SLEEP));

      assertThat(tree.blackboard().get(N)).isEqualTo(1);
    }
  }

  @Test
  void aRunningNodeMayGainOrLoseAScript() {
    String scripted = "<Sleep msec='1000' _onSuccess='n += 10'/>";

    assertThat(reload(builder(SLEEP, SLEEP), builder(scripted, SLEEP)).blackboard().get(N))
        .isEqualTo(10);
    assertThat(reload(builder(scripted, SLEEP), builder(SLEEP, SLEEP)).blackboard().get(N))
        .isEqualTo(0);
  }

  @Test
  void aSubtreesOwnEntriesFollowItsCall() {
    String part =
        "<Sequence><Script code='own := n + 5'/>" + SLEEP + "<Script code='n = own'/></Sequence>";
    String call = "<SubTree ID='Part' n='{n}'/>";
    Tree tree =
        reload(
            builder("<Sequence>" + call + "</Sequence>", part),
            builder("<Sequence><SubTree ID='Part' n='7'/>" + call + "</Sequence>", part));

    assertThat(tree.blackboard().get(N)).isEqualTo(5);
  }

  record Lap(int number) {}

  @Test
  void aRegisteredCustomNodeKeepsARecordOfItsOwnPackage() {
    Function<XmlElement, Node> laps =
        element ->
            CustomNode.leaf("laps")
                .instant()
                .build(
                    setup -> {
                      Variable<Lap> last = setup.variable();
                      return (frame, starting) -> {
                        Lap lap = last.get(frame);
                        last.set(frame, new Lap(1));
                        return new Lap(1).equals(lap) ? Status.SUCCESS : Status.FAILURE;
                      };
                    });
    TreeDefinition definition =
        XmlTrees.parse(
            "<root BTCPP_format='4'><BehaviorTree ID='Main'><Laps/></BehaviorTree></root>",
            NodeRegistry.builtIns().with("Laps", laps));
    Tree old = Tree.of(definition);

    assertThat(old.tick()).isEqualTo(Status.FAILURE);
    assertThat(Tree.builder(definition).restore(old.save()).build().tick())
        .isEqualTo(Status.SUCCESS);
  }
}
