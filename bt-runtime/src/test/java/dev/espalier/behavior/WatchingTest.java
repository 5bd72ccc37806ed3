package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Status.FAILURE;

import dev.espalier.Key;
import dev.espalier.NodeInfo;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeDefinition;
import dev.espalier.debug.Recorder;
import dev.espalier.debug.Recording;
import dev.espalier.debug.Statistics;
import dev.espalier.spi.CustomNode;
import dev.espalier.testing.CallTrace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The slips that one makes while looking at a tree. */
class WatchingTest extends Rig {
  @TempDir Path folder;

  @Test
  void aListenerThatRefusesATreeClosesThoseBeforeItButNotItself() throws IOException {
    Path busy = folder.resolve("busy.btrec");
    Path fresh = folder.resolve("fresh.btrec");
    Recorder taken = Recorder.toFile(busy);
    plant(Tree.builder(alwaysSucceed()).listener(taken));

    TreeBuilder second = Tree.builder(alwaysSucceed()).listener(Recorder.toFile(fresh));
    refused("already follows a tree", second.listener(taken)::build);
    tree.tick();
    tree.close();

    try (Recording abandoned = Recording.open(fresh);
        Recording first = Recording.open(busy)) {
      assertThat(abandoned.ending()).isEqualTo(Recording.Ending.WHOLE);
      assertThat(first.lastTick()).isEqualTo(1);
    }
  }

  @Test
  void aMisspeltNodeGetsTheClosestName() {
    plant(leaf("grind", "F").invert());
    refused("The closest is 'grind'.", () -> tree.status("grnd"));
    refused("The closest is 'grind'.", () -> tree.failureCause("grnd"));
  }

  @Test
  void aFailureCauseIsFoundByName() {
    plant(leaf("grind", "R").invert());
    tree.tick();
    tree.pause();
    tree.resume();
    tree.tick();
    assertThat(tree.failureCause("grind").orElseThrow()).hasMessageThat().contains("a pause");
  }

  @Test
  void statisticsRefuseANodeOfAnotherDefinition() {
    Statistics statistics = new Statistics();
    plant(Tree.builder(alwaysSucceed()).listener(statistics));
    for (NodeInfo stranger : TreeDefinition.of(alwaysSucceed().invert()).nodes()) {
      refused("another definition", () -> statistics.of(stranger));
    }
  }

  @Test
  void aTraceShowsTheElementsOfAnArray() {
    CallTrace trace = new CallTrace();
    plant(Tree.builder(setKey(Key.of("joints", int[].class), new int[] {4, 7})).listener(trace));
    tree.tick();
    assertThat(trace.calls()).containsExactly("start setKey(value=[4, 7])");
  }

  @Test
  void aCustomNodeIsNotExplainedAsTheBuiltInThatItsNameBeginsWith() {
    plant(
        CustomNode.decorator("timeoutInMetres", alwaysSucceed())
            .build(setup -> (frame, starting) -> FAILURE));
    tree.tick();
    assertThat(tree.explain().reasons().get(0).note()).isEmpty();
  }
}
