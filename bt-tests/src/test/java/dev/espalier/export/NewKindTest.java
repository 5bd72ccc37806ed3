package dev.espalier.export;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.waitFor;
import static java.time.Duration.ofSeconds;

import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.debug.Render;
import dev.espalier.testing.ManualClock;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlExport;
import dev.espalier.xml.XmlTrees;
import org.junit.jupiter.api.Test;

/** No code but its own file and its DSL method names {@code forAtMost}. */
final class NewKindTest {
  private static final Node SHORT = waitFor(ofSeconds(9)).forAtMost(ofSeconds(2));

  @Test
  void aDecoratorIsDrawnFromItsKind() {
    assertThat(Render.text(TreeDefinition.of(SHORT))).startsWith("<^> forAtMost(duration=2 s)");
  }

  @Test
  void aDecoratorIsExportedLoadedAndExplainedFromItsKind() {
    String xml = XmlExport.tree(SHORT, "Short", NodeRegistry.builtIns());
    assertThat(xml).contains("<EspalierForAtMost");
    var clock = new ManualClock();
    try (Tree tree =
        Tree.builder(XmlTrees.parse(xml, NodeRegistry.builtIns())).clock(clock).build()) {
      assertThat(tree.tick()).isEqualTo(Status.RUNNING);
      clock.advance(ofSeconds(2));
      assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
      assertThat(tree.explain().toString()).contains("SUCCESS: its time was up");
    }
  }
}
