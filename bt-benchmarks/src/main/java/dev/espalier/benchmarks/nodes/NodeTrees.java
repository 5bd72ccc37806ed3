package dev.espalier.benchmarks.nodes;

import static dev.espalier.Nodes.chance;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.isPending;
import static dev.espalier.Nodes.option;
import static dev.espalier.Nodes.randomFallback;
import static dev.espalier.Nodes.randomSequence;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.receive;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.utility;

import dev.espalier.Inbox;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The workloads on Espalier. */
final class NodeTrees {
  static final long SEED = 1;
  private static final Inbox<Integer> CODES = Inbox.of("codes", Integer.class);
  private static final Key<Integer> CODE = Key.of("code", Integer.class);
  private static final Key<Exception> WHY = Key.of("why", Exception.class);

  private final Rover rover;
  private final boolean sends;
  private final TreeDefinition definition;
  private @Nullable Tree latest;

  NodeTrees(String workload, Rover rover) {
    this.rover = rover;
    sends = workload.equals("receive");
    definition = TreeDefinition.of(root(workload, rover));
  }

  /** Closes the tree that had the rover. The new one runs the code that it has warmed. */
  Runnable next() {
    if (latest != null) {
      latest.close();
    }
    Tree tree = Tree.builder(definition).clock(rover).seed(SEED).haltOnExit(false).build();
    latest = tree;
    return sends ? () -> sendAndTick(tree, rover) : tree::tick;
  }

  private static void sendAndTick(Tree tree, Rover rover) {
    if (rover.nanoTime() % 4 == 0) {
      tree.send(CODES, (int) rover.nanoTime() & 63);
    }
    tree.tick();
  }

  private static Node driveAndStow(RoverNodes rover) {
    return rover.drive(6).finallyRun(rover.stow(3), Duration.ofSeconds(1));
  }

  private static Node root(String workload, Rover real) {
    RoverNodes rover = RoverNodes.of(real);
    return switch (workload) {
      case "forAtMost" -> rover.drive(12).forAtMost(Duration.ofNanos(8));
      case "until" -> rover.drive(12).until(rover.isHit());
      case "rising" -> sequence(rover.isHit().rising(), rover.signal(1));
      case "recoverOn" -> rover.cross().recoverOn(Rover.Blocked.class, rover.signal(1));
      case "causeInto" -> fallback(rover.cross().causeInto(WHY), rover.signal(1));
      case "finallyRun" -> driveAndStow(rover);
      case "urgent" ->
          reactiveFallback(sequence(rover.isHit(), rover.signal(1).urgent()), driveAndStow(rover));
      case "stopped" -> rover.roll(12).until(rover.isHit().rising());
      case "receive" ->
          fallback(
              sequence(isPending(CODES), receive(CODES, CODE), rover.signal(CODE)),
              rover.signal(64));
      case "chance" -> sequence(chance(0.25), rover.signal(1));
      case "randomFallback" -> randomFallback(rover.signal(0), rover.signal(1), rover.signal(2));
      case "weighted" ->
          randomFallback(
              option(6, rover.signal(0)), option(3, rover.signal(1)), option(1, rover.signal(2)));
      case "randomSequence" -> randomSequence(rover.signal(0), rover.signal(1), rover.signal(2));
      case "utility" ->
          utility(
              option(() -> real.need(0), rover.drive(20)),
              option(() -> real.need(1), rover.drive(21)),
              option(() -> real.need(2), rover.drive(22)));
      default -> throw new IllegalArgumentException("there is no workload called " + workload);
    };
  }
}
