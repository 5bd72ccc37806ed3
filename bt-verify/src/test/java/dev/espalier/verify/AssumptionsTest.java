package dev.espalier.verify;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.chance;
import static dev.espalier.Nodes.forEach;
import static dev.espalier.Nodes.isPending;
import static dev.espalier.Nodes.sequence;

import dev.espalier.Inbox;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlTrees;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A verdict says all that it takes for granted, and is undecided where it cannot. */
final class AssumptionsTest {
  private final RoverNodes rover = RoverNodes.unbound();

  private Verdict ofXml(String root) {
    String text = "<root BTCPP_format='4'><BehaviorTree ID='M'>" + root + "</BehaviorTree></root>";
    return Explorer.of(XmlTrees.parse(text, NodeRegistry.builtIns().with(rover)))
        .never("works", now -> now.started("Work"))
        .explore();
  }

  @Test
  void aProofNamesWhatCouldBreakItFromOutside() {
    Node tree =
        sequence(
            isPending(Inbox.of("orders", String.class)),
            forEach(Input.of(List.of(1)), Key.of("item", Integer.class), rover.work()));

    assertThat(Explorer.of(tree).explore().assumptions())
        .containsAtLeast(
            "no leaf gives SKIPPED",
            "nothing outside drains an inbox",
            "nobody changes a list that the tree was given");
  }

  @Test
  void aCounterexampleThroughScriptsNamesTheirUnknownKeys() {
    Verdict verdict =
        ofXml(
            "<Sequence><ScriptCondition code='k == 1'/><ScriptCondition code='k == 2'/><Work/></Sequence>");

    assertThat(verdict.counterexample().orElseThrow().assumptions())
        .containsExactly("values that lead this way for {k}");
  }

  @Test
  void aCounterexampleThroughAnUnknownChanceSaysSo() {
    Verdict verdict =
        Explorer.of(sequence(chance(Input.from(() -> 0.0)), rover.work()))
            .never("works", now -> now.started("work"))
            .explore();

    assertThat(verdict.counterexample().orElseThrow().assumptions()).hasSize(1);
  }

  @Test
  void anUnknownNumberOfRetriesInOneTickProvesNothing() {
    String tree =
        """
        <Sequence>
          <Script code='tries := 0'/>
          <RecoveryNode number_of_retries='%s'>
            <AlwaysFailure/>
            <Sequence><Script code='tries += 1'/><Work _skipIf='tries != 5'/></Sequence>
          </RecoveryNode>
        </Sequence>
        """;

    assertThat(ofXml(tree.formatted("6")).counterexample()).isPresent();
    assertThat(ofXml(tree.formatted("{retries}")).isUndecided()).isTrue();
  }

  @Test
  void aParentIsStoppingWhileAnActionBelowItIs() {
    Node tree = sequence(rover.hold(), rover.work()).named("task").timeout(Duration.ofSeconds(1));

    assertThat(
            Explorer.of(tree).never("it", now -> now.isStopping("task")).explore().counterexample())
        .isPresent();
  }
}
