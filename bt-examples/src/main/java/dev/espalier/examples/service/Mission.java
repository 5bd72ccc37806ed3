package dev.espalier.examples.service;

import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.isPending;
import static dev.espalier.Nodes.isSet;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.receive;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.unsetKey;
import static dev.espalier.Nodes.waitFor;
import static java.time.Duration.ofSeconds;

import dev.espalier.Inbox;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;

/** The robot's behavior, from what matters most down to what it does when idle. */
final class Mission {
  /** Where to bring a tray. Orders wait their turn. */
  static final Inbox<Place> ORDERS = Inbox.of("orders", Place.class);

  /** Drops the order in hand. The value is the reason, which the robot says aloud. */
  static final Inbox<String> CANCELS = Inbox.of("cancels", String.class);

  /** The feedback of the latest drive, in metres. */
  static final Key<Double> REMAINING = Key.of("remaining", Double.class);

  /** The order in hand. It is in a key so that it outlasts a pre-emption. */
  private static final Key<Place> ORDER = Key.of("order", Place.class);

  private static final Key<String> REASON = Key.of("reason", String.class);

  private final BaseNodes base;
  private final ArmNodes arm;
  private final BodyNodes body;

  private Mission(Simulation robot) {
    base = BaseNodes.of(robot.base);
    arm = ArmNodes.of(robot.arm);
    body = BodyNodes.of(robot.body);
  }

  static Node of(Simulation robot) {
    return new Mission(robot).root();
  }

  /** A bump or a stop leaves the arm where it is, so duty begins by stowing it. */
  private Node root() {
    Node duty = reactiveFallback(cancel(), recharge(), serve(), park()).repeatForever();
    return reactiveFallback(
            sequence(body.isBumped(), base.brake().urgent()).named("bump"),
            sequence(arm.stow(), duty).named("duty"))
        .repeatForever();
  }

  private Node cancel() {
    return sequence(isPending(CANCELS), receive(CANCELS, REASON), unsetKey(ORDER), body.say(REASON))
        .named("cancel");
  }

  private Node recharge() {
    return sequence(body.isLow().latchUntil(body.isFull()), park(), body.charge())
        .named("recharge");
  }

  private Node serve() {
    return sequence(
            fallback(isSet(ORDER), sequence(isPending(ORDERS), receive(ORDERS, ORDER))),
            fallback(deliver(), body.say("I cannot get through")),
            unsetKey(ORDER))
        .named("serve");
  }

  /** The order is done once the tray is handed over, even if stowing is then pre-empted. */
  private Node deliver() {
    Node fetch = sequence(travelTo(Input.of(Place.KITCHEN)), withArmOut(arm.takeTray()));
    return sequence(
            fetch.skipIf(arm.hasTray()),
            travelTo(ORDER),
            withArmOut(sequence(arm.giveTray(), unsetKey(ORDER))))
        .named("deliver");
  }

  private Node park() {
    return fallback(base.isAt(Place.DOCK), travelTo(Input.of(Place.DOCK))).named("park");
  }

  /** However the work ends, no drive starts until the arm is back in. */
  private Node withArmOut(Node work) {
    return sequence(arm.reachOut(), work).finallyRun(arm.stow(), ofSeconds(5));
  }

  /**
   * Each remedy ends in a failure, so that the drive is tried again. The arm is stowed first, since
   * a clean-up that passes its limit leaves it out.
   */
  private Node travelTo(Input<Place> goal) {
    Node askForRoom = sequence(body.say("Excuse me"), waitFor(ofSeconds(1)));
    Node drive =
        base.goTo(goal)
            .remainingInto(REMAINING)
            .recoverOn(Base.Blocked.class, askForRoom.forceFailure())
            .recoverOn(Base.Lost.class, base.relocalize().forceFailure())
            .retry(4);
    return sequence(arm.stow(), drive).named("travel");
  }
}
