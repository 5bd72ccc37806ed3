package dev.espalier.examples.game;

import static dev.espalier.Nodes.chance;
import static dev.espalier.Nodes.option;
import static dev.espalier.Nodes.randomFallback;
import static dev.espalier.Nodes.randomSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.utility;
import static dev.espalier.Nodes.waitFor;
import static java.time.Duration.ofSeconds;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.TreeDefinition;
import dev.espalier.examples.game.Guard.Corner;
import java.util.Arrays;

/** The one tree that all guards run. */
final class Brain {
  static final Key<Guard> GUARD = Key.of("guard", Guard.class);
  private static final GuardNodes guard = GuardNodes.of(GUARD);

  static final TreeDefinition DEFINITION = TreeDefinition.of(root(), GUARD);

  private Brain() {}

  /** With this margin a guard starts to eat at a hunger of 0.6, and goes back to work at 0.2. */
  private static Node root() {
    return utility(
            option(GUARD.mapToDouble(Guard::alarm), guard.chase()),
            option(GUARD.mapToDouble(Guard::hunger), guard.eat()),
            option(0.4, round()))
        .margin(0.2);
  }

  private static Node round() {
    return randomSequence(Arrays.stream(Corner.values()).map(Brain::visit).toList()).named("round");
  }

  private static Node visit(Corner corner) {
    Node linger =
        randomFallback(
            option(3, waitFor(ofSeconds(1)).named("lookAround")),
            option(1, guard.whistle().forAtMost(ofSeconds(3))));
    return sequence(guard.walkTo(corner), linger.skipIf(chance(0.5))).named("visit " + corner);
  }
}
