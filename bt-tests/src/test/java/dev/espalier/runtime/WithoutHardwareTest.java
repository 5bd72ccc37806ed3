package dev.espalier.runtime;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeDefinition;
import dev.espalier.WiringException;
import dev.espalier.runtime.WaiterNodes.DriveToNode;
import dev.espalier.runtime.WaiterNodes.FindTableNode;
import dev.espalier.runtime.WaiterNodes.IsChargedNode;
import dev.espalier.runtime.WaiterNodes.ServeNode;
import dev.espalier.testing.CallTrace;
import dev.espalier.testing.ManualClock;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class WithoutHardwareTest {
  private static final Key<String> TABLE = Key.of("table", String.class);
  private static final Key<String> COMPLAINT = Key.of("complaint", String.class);

  static Node round(WaiterNodes waiter) {
    return reactiveSequence(
        waiter.isCharged(),
        sequence(
            waiter.findTable().into(TABLE),
            waiter.driveTo(TABLE).timeout(Duration.ofSeconds(30)),
            waiter.serve().complaintInto(COMPLAINT)));
  }

  @Test
  void aFlatBatteryStopsTheDrive() {
    CallTrace trace = new CallTrace();
    Tree tree =
        Tree.builder(round(WaiterNodes.unbound()))
            .stub(IsChargedNode.class, SUCCESS, FAILURE)
            .stubResult(FindTableNode.class, "window")
            .stub(DriveToNode.class, RUNNING)
            .listener(trace)
            .build();

    assertThat(tree.tick()).isEqualTo(RUNNING);
    assertThat(trace.drain())
        .containsExactly("check isCharged", "start findTable", "start driveTo(place=window)")
        .inOrder();
    assertThat(tree.tick()).isEqualTo(FAILURE);
    assertThat(trace.drain()).containsExactly("check isCharged", "halt driveTo").inOrder();
  }

  @Test
  void aDriveThatNeverArrivesTimesOut() {
    ManualClock clock = new ManualClock();
    Tree tree = stuckOnTheWay().clock(clock).build();

    assertThat(tree.tick()).isEqualTo(RUNNING);
    clock.advance(Duration.ofSeconds(30));
    assertThat(tree.tick()).isEqualTo(FAILURE);
  }

  @Test
  void runTakesNoRealTimeOnAManualClock() {
    ManualClock clock = new ManualClock();
    CallTrace trace = new CallTrace();
    assertThat(stuckOnTheWay().clock(clock).listener(trace).build().run(ofSeconds(10)))
        .isEqualTo(FAILURE);
    assertThat(ofNanos(clock.nanoTime())).isEqualTo(ofSeconds(30));
    assertThat(trace.calls().stream().filter("tick driveTo"::equals)).hasSize(2);
  }

  @Test
  void aStubWritesFurtherOutputsByName() {
    Tree tree =
        stuckOnTheWay()
            .stub(DriveToNode.class, SUCCESS)
            .stubOutput(ServeNode.class, "complaint", "cold")
            .build();
    assertThat(tree.tick()).isEqualTo(SUCCESS);
    assertThat(tree.blackboard().get(COMPLAINT)).isEqualTo("cold");
  }

  @Test
  void aStubOfABoundNodeCallsNeitherItNorItsHooksAndOtherNodesAreReal() {
    WaiterNodes waiter = WaiterNodes.of(new Waiter());
    Tree tree =
        Tree.builder(sequence(waiter.driveTo("bar"), waiter.serve()))
            .stub(DriveToNode.class, RUNNING, SUCCESS)
            .build();
    assertThat(tree.tick()).isEqualTo(RUNNING);
    tree.halt();
    assertThat(assertThrows(TickException.class, tree::tick).path()).isEqualTo("sequence/serve");
  }

  @Test
  void allUsesOfANodeShareOneScript() {
    WaiterNodes waiter = WaiterNodes.unbound();
    Tree tree =
        Tree.builder(sequence(waiter.driveTo("bar"), waiter.driveTo("door")))
            .stub(DriveToNode.class, SUCCESS, FAILURE)
            .build();
    assertThat(tree.tick()).isEqualTo(FAILURE);
    assertThat(tree.status("sequence/driveTo")).isEqualTo(SUCCESS);
  }

  @Test
  void anUnboundTreeIsCheckedButRunsOnlyWithStubs() {
    TreeDefinition definition = TreeDefinition.of(round(WaiterNodes.unbound()));
    assertThat(assertThrows(WiringException.class, () -> Tree.of(definition)))
        .hasMessageThat()
        .contains("isCharged comes from unbound()");
    Tree tree = Tree.builder(definition).stub(IsChargedNode.class, SUCCESS).build();
    assertThat(assertThrows(TickException.class, tree::tick))
        .hasMessageThat()
        .contains("builder.stub(FindTableNode.class, ...)");
  }

  private static TreeBuilder stuckOnTheWay() {
    return Tree.builder(round(WaiterNodes.unbound()))
        .stub(IsChargedNode.class, SUCCESS)
        .stubResult(FindTableNode.class, "window")
        .stub(DriveToNode.class, RUNNING);
  }
}
