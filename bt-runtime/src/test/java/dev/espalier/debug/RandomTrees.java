package dev.espalier.debug;

import dev.espalier.ConditionNode;
import dev.espalier.Input;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.Status;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Trees of any shape, whose leaves answer by chance. */
final class RandomTrees {
  private static final Status[] RESULTS = {
    Status.RUNNING, Status.RUNNING, Status.SUCCESS, Status.SUCCESS, Status.FAILURE, Status.SKIPPED
  };

  private RandomTrees() {}

  static Node node(Random random, int depth) {
    return node(random, depth, false);
  }

  static Node node(Random random, int depth, boolean cleanUps) {
    if (cleanUps && depth > 0 && random.nextInt(3) == 0) {
      return node(random, depth - 1, true)
          .finallyRun(node(random, depth - 1, true), Duration.ofSeconds(4));
    }
    ConditionNode coin = Nodes.condition("coin", random::nextBoolean);
    if (depth == 0) {
      return random.nextInt(3) == 0
          ? coin
          : Nodes.activity("work", () -> () -> RESULTS[random.nextInt(RESULTS.length)]);
    }
    int count = 1 + random.nextInt(depth == 1 ? 12 : 3);
    List<Node> children =
        Stream.generate(() -> node(random, depth - 1, cleanUps)).limit(count).toList();
    Node first = children.get(0);
    return switch (random.nextInt(19)) {
      case 0 -> Nodes.sequence(children);
      case 1 -> Nodes.fallback(children);
      case 2 -> Nodes.reactiveSequence(children);
      case 3 -> Nodes.reactiveFallback(children);
      case 4 -> Nodes.parallel(children);
      case 5 -> Nodes.resumingSequence(children);
      case 6 -> Nodes.pipelineSequence(children);
      case 7 -> Nodes.roundRobin(children);
      case 8 -> Nodes.recovery(2, first, children.get(count - 1));
      case 9 -> Nodes.ifThenElse(coin, first, children.get(count - 1));
      case 10 -> first.retry(3);
      case 11 -> first.timeout(Duration.ofSeconds(2));
      case 12 -> first.rateLimit(Duration.ofSeconds(2));
      case 13 -> first.onlyWhile(coin);
      case 14 -> first.skipIf(coin);
      case 15 -> Nodes.race(children);
      case 16 -> Nodes.reactiveParallel(children);
      case 17 ->
          Nodes.switchOn(Input.from(() -> random.nextInt(3)))
              .when(0, first)
              .when(1, children.get(count - 1));
      default -> first.runOnce();
    };
  }
}
