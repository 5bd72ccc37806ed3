package dev.espalier.export;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.chance;
import static dev.espalier.Nodes.isPending;
import static dev.espalier.Nodes.option;
import static dev.espalier.Nodes.randomFallback;
import static dev.espalier.Nodes.randomSequence;
import static dev.espalier.Nodes.receive;
import static dev.espalier.Nodes.utility;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Inbox;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.WiringException;
import dev.espalier.debug.Render;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlExport;
import dev.espalier.xml.XmlTrees;
import org.junit.jupiter.api.Test;

final class ChoicesAndInboxesTest {
  private static final Key<Double> ODDS = Key.of("odds", double.class);

  private static String xmlOf(Node root) {
    return XmlExport.tree(root, "Main", NodeRegistry.builtIns());
  }

  private static void assertRefused(Node root, String reason) {
    assertThat(assertThrows(WiringException.class, () -> xmlOf(root)))
        .hasMessageThat()
        .contains(reason);
  }

  @Test
  void aLoadedTreeMakesTheSameChoicesFromTheSameSeed() {
    Node root = randomFallback(chance(0.25), randomSequence(chance(ODDS), chance(0.9)));
    TreeDefinition loaded = XmlTrees.parse(xmlOf(root), NodeRegistry.builtIns());
    try (Tree original = Tree.builder(root).set(ODDS, 0.5).seed(5).build();
        Tree copy = Tree.builder(loaded).set(ODDS, 0.5).seed(5).build()) {
      for (int i = 0; i < 200; i++) {
        assertThat(copy.tick()).isEqualTo(original.tick());
      }
    }
  }

  @Test
  void aProbabilityOutOfRangeIsRefusedAsTheFileIsLoaded() {
    String xml = xmlOf(chance(0.25)).replace("0.25", "25");
    assertThat(
            assertThrows(
                RuntimeException.class, () -> XmlTrees.parse(xml, NodeRegistry.builtIns())))
        .hasMessageThat()
        .contains("probability must be from 0 to 1");
  }

  @Test
  void whatNoTagCanHoldIsRefusedByName() {
    Inbox<Double> inbox = Inbox.of("odds", double.class);
    assertRefused(randomFallback(option(2, chance(1))), "randomFallback cannot hold weights");
    assertRefused(utility(option(2, chance(1))), "no tag behaves as utility does");
    assertRefused(receive(inbox, ODDS), "no tag behaves as receive does");
    assertRefused(isPending(inbox), "no tag behaves as isPending does");
  }

  @Test
  void scoresAreDrawnWithTheirNode() {
    Node root = utility(option(ODDS, chance(0.5)), option(2, chance(1)));
    assertThat(Render.text(TreeDefinition.of(root, ODDS)))
        .contains("utility(score1={odds}, score2=2.0, margin=0.1)");
  }
}
