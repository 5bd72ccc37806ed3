package dev.espalier.shapes;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.RUNNING;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Input;
import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.WiringException;
import dev.espalier.shapes.robot.Relays;
import dev.espalier.shapes.robot.RelaysNodes;
import dev.espalier.shapes.robot.Winch;
import dev.espalier.shapes.robot.WinchNodes;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ActuatorClaimsTest {
  private final Relays real = new Relays();
  private final RelaysNodes relays = RelaysNodes.of(real);
  private boolean switched;

  private Tree switching(Node from, Node to) {
    switched = false;
    Tree tree =
        Tree.of(reactiveFallback(sequence(condition("switched", () -> switched), to), from));
    tree.tick();
    switched = true;
    tree.tick();
    return tree;
  }

  /** Takes a list, so that the check happens when the tree is built and not in the compiler. */
  private static Tree together(List<Node> branches) {
    return Tree.of(parallel(new ArrayList<>(branches)));
  }

  @Test
  void aSharedStopMethodRunsBeforeTheNextActionStarts() {
    var winch = new Winch();

    switching(WinchNodes.of(winch).creep(), WinchNodes.of(winch).hold(2));

    assertThat(winch.calls).containsExactly("creep", "lock", "hold 2.0").inOrder();
  }

  @Test
  void equalArgumentsMeanOneActuator() {
    switching(relays.on(1), relays.on(1));

    assertThat(real.calls).containsExactly("on 1", "off 1", "on 1").inOrder();
    assertThrows(WiringException.class, () -> together(List.of(relays.on(1), relays.on(1))));
  }

  @Test
  void argumentsAreComparedAsTheStopMethodGetsThem() {
    switching(relays.on(1), relays.flash((short) 1));
    switching(relays.on(Input.from(() -> 2)), relays.flash((short) 2));

    assertThat(real.calls)
        .containsExactly("on 1", "off 1", "flash 1", "on 2", "off 2", "flash 2")
        .inOrder();
  }

  @Test
  void arraysAreComparedByTheirElements() {
    switching(relays.allOn(1, 2), relays.allOn(1, 2));
    switching(relays.allOn(Input.from(() -> new int[] {3})), relays.allOn(3));

    assertThat(real.calls)
        .containsExactly("allOn", "allOff", "allOn", "allOn", "allOff", "allOn")
        .inOrder();
    assertThat(together(List.of(relays.allOn(1), relays.allOn(2))).tick()).isEqualTo(RUNNING);
  }

  @Test
  void otherArgumentsOrObjectsMeanOtherActuators() {
    var other = RelaysNodes.of(new Relays());

    assertThat(together(List.of(relays.on(1), relays.on(2), other.on(1))).tick())
        .isEqualTo(RUNNING);
    assertThat(real.calls).containsExactly("on 1", "on 2").inOrder();
  }

  @Test
  void aSharedNameMeansOneActuator() {
    assertThrows(WiringException.class, () -> together(List.of(relays.honk(), relays.whistle())));
  }

  @Test
  void aStopMethodThatIsAnActionJoinsItsActions() {
    var winch = WinchNodes.of(new Winch());

    assertThrows(WiringException.class, () -> together(List.of(winch.hold(1), winch.lock())));
  }
}
