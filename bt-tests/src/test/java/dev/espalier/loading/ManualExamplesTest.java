package dev.espalier.loading;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Key;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.testing.ManualClock;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.TreeCheck;
import dev.espalier.xml.TreeLibrary;
import dev.espalier.xml.XmlTrees;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** The code that the manual's page on XML shows. */
class ManualExamplesTest {
  private final Courier courier = new Courier();

  @Test
  void aFileRunsAgainstAnnotatedMethods() {
    Path file = Path.of("src/test/resources/loading/deliver.xml");
    courier.arrived = true;

    NodeRegistry nodes = NodeRegistry.builtIns().with(CourierNodes.of(courier));
    TreeDefinition mission = XmlTrees.load(file, nodes);
    try (Tree tree = Tree.builder(mission).set(Key.of("volume", Integer.class), 3).build()) {
      tree.tick();
    }

    assertThat(courier.calls)
        .containsExactly("say(coming, 3)", "moveTo(3.0, 4.0, 0.8)", "stop")
        .inOrder();
    assertThat(mission.warnings()).isEmpty();
  }

  @Test
  void aFileCallsTheTreesOfAResource() {
    Path file = Path.of("src/test/resources/loading/errand.xml");
    NodeRegistry nodes = NodeRegistry.builtIns().with(CourierNodes.of(courier));

    TreeLibrary skills = TreeLibrary.resource(Courier.class, "/loading/deliver.xml");
    TreeDefinition mission = TreeLibrary.read(file).with(skills).load(nodes);

    try (Tree tree = Tree.of(mission)) {
      tree.tick();
    }
    assertThat(courier.calls).contains("say(coming, 5)");
  }

  @Test
  void nodesCanBeMadeByHand() {
    Runnable horn = () -> courier.calls.add("beep");

    NodeRegistry nodes =
        NodeRegistry.builtIns()
            .with("Beep", element -> action(element.name(), horn))
            .with(
                "Cooldown",
                element -> element.child().cooldown(element.input("time", Duration.class)))
            .withConverter(Locale.class, Locale::forLanguageTag)
            .withEnum(Courier.Gear.class);

    String xml =
        "<root BTCPP_format='4'><BehaviorTree><Cooldown time='1h'><Beep _skipIf='HIGH != 1'/></Cooldown></BehaviorTree></root>";
    Tree tree = Tree.builder(XmlTrees.parse(xml, nodes)).clock(new ManualClock()).build();
    assertThat(List.of(tree.tick(), tree.tick())).containsExactly(SUCCESS, FAILURE).inOrder();
    assertThat(courier.calls).containsExactly("beep");
  }

  @Test
  void aFileIsCheckedByModelsAlone() {
    Path file = Path.of("src/test/resources/loading/deliver.xml");
    Path models = Path.of("src/test/resources/loading/models.xml");

    TreeCheck check = TreeLibrary.read(file).check(NodeRegistry.builtIns().withModels(models));

    assertThat(check.problems()).isEmpty();
    assertThat(check.inputs().stream().map(TreeCheck.Input::name)).containsExactly("volume");
  }
}
