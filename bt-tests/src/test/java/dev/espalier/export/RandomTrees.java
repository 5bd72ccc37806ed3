package dev.espalier.export;

import dev.espalier.ConditionNode;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.ParallelNode;
import dev.espalier.export.Puppet.Gear;
import dev.espalier.export.Puppet.Spot;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Trees of every node that can be exported. */
final class RandomTrees {
  static final Key<Integer> ROUNDS = Key.of("rounds", Integer.class);
  static final Key<Duration> PAUSE = Key.of("pause", Duration.class);
  static final Key<List<Spot>> ROUTE = new Key<List<Spot>>("route") {};

  private static final List<Duration> PAUSES =
      List.of(Duration.ZERO, Duration.ofMillis(20), Duration.ofNanos(10_000_001));
  private static final List<String> TEXTS =
      List.of(
          "",
          " a ",
          "{cup}",
          "\\{x}",
          "=",
          "<a b=\"c\"/>&amp;",
          "a;b",
          "1\n2\r\n\t",
          "007",
          "json:[",
          "İı 机器 🤖");

  private final Random random;
  private final PuppetNodes puppet;
  private int leaves;

  RandomTrees(long seed, PuppetNodes puppet) {
    this.random = new Random(seed);
    this.puppet = puppet;
  }

  Node tree(int depth) {
    if (depth == 0 || random.nextInt(6) == 0) {
      return leaf();
    }
    Node node = random.nextBoolean() ? control(depth - 1) : decorated(tree(depth - 1));
    return random.nextInt(8) == 0 ? node.named(text()) : node;
  }

  private Node control(int depth) {
    List<Node> all = Stream.generate(() -> tree(depth)).limit(2 + random.nextInt(2)).toList();
    return switch (random.nextInt(13)) {
      case 0 -> Nodes.sequence(all);
      case 1 -> Nodes.fallback(all);
      case 2 -> Nodes.reactiveSequence(all);
      case 3 -> Nodes.reactiveFallback(all);
      case 4 -> Nodes.resumingSequence(all);
      case 5 -> counted(Nodes.parallel(all));
      case 6 -> counted(Nodes.reactiveParallel(all));
      case 7 -> Nodes.race(all);
      case 8 -> Nodes.deadline(all.get(0), all.get(1));
      case 9 -> Nodes.ifThenElse(condition(2), all.get(0), all.get(1));
      case 10 -> Nodes.recovery(times(), all.get(0), all.get(1));
      case 11 -> Nodes.pipelineSequence(all);
      default -> Nodes.roundRobin(all);
    };
  }

  private Node counted(ParallelNode parallel) {
    ParallelNode node = random.nextBoolean() ? parallel.succeedAt(1 + random.nextInt(2)) : parallel;
    return random.nextBoolean() ? node.failAt(1 + random.nextInt(2)) : node;
  }

  private Node decorated(Node child) {
    Key<Spot> spot = Key.local("spot", Spot.class);
    Key<String> word = Key.local("word", String.class);
    return switch (random.nextInt(18)) {
      case 0 -> child.invert();
      case 1 -> child.forceSuccess();
      case 2 -> child.forceFailure();
      case 3 -> child.retry(times());
      case 4 -> child.repeat(times());
      case 5 -> child.retryForever();
      case 6 -> child.repeatForever();
      case 7 -> child.untilFailure();
      case 8 -> child.timeout(duration());
      case 9 -> child.delay(duration());
      case 10 -> child.cooldown(duration());
      case 11 -> child.rateLimit(duration());
      case 12 -> child.runOnce();
      case 13 -> child.skipIf(condition(2));
      case 14 -> child.onlyWhile(condition(2));
      case 16 -> child.until(condition(2));
      case 15 -> Nodes.forEach(ROUTE, spot, Nodes.sequence(puppet.show().spot(spot), child));
      default ->
          Nodes.forEach(List.of(text(), text()), word, Nodes.sequence(puppet.say(word), child))
              .resuming();
    };
  }

  private Node leaf() {
    return switch (random.nextInt(14)) {
      case 0 -> condition(2);
      case 1 -> Nodes.waitFor(duration());
      case 2 -> Nodes.waitUntil(condition(1));
      case 3 -> puppet.go().speed(random.nextBoolean() ? 0.5 : random.nextGaussian() * 1e-5);
      case 4 -> puppet.say(text());
      case 5 ->
          puppet.plan(List.of(spot(), spot()), Gear.HIGH, PAUSES.get(2), new int[][] {{1}, {}});
      case 6 -> withKeys();
      default -> puppet.work(leaves++);
    };
  }

  private Node withKeys() {
    Key<Integer> first = Key.local("number", Integer.class);
    Key<Integer> second = Key.local("number", Integer.class);
    Key<Spot> spot = Key.local("spot", Spot.class);
    Key<Spot> copy = Key.local("spot", Spot.class);
    Key<Boolean> flag = Key.local("flag", Boolean.class);
    Key<String> word = Key.local("word", String.class);
    return Nodes.sequence(
        puppet.show().number(second).spot(spot).skipIf(Nodes.isSet(first).invert()),
        random.nextBoolean() ? puppet.count().into(first) : Nodes.setKey(first, random.nextInt()),
        Nodes.copyKey(first, second),
        Nodes.setKey(spot, spot()),
        Nodes.copyKey(spot, copy),
        Nodes.setKey(flag, random.nextBoolean()),
        Nodes.setKey(word, text()),
        puppet.say(word),
        random.nextBoolean() ? Nodes.unsetKey(first) : puppet.work(leaves++),
        puppet.show().number(first).spot(copy).flag(flag));
  }

  private ConditionNode condition(int depth) {
    return switch (depth == 0 ? -1 : random.nextInt(10)) {
      case 0 -> condition(depth - 1).and(condition(depth - 1));
      case 1 -> condition(depth - 1).or(condition(depth - 1));
      case 2 -> condition(depth - 1).invert();
      case 3 -> condition(depth - 1).latchUntil(condition(depth - 1));
      case 4 -> random.nextBoolean() ? Nodes.alwaysSucceed() : Nodes.alwaysFail();
      case 5 -> condition(depth - 1).rising();
      default -> puppet.holds(leaves++);
    };
  }

  private Input<Integer> times() {
    return random.nextInt(4) == 0 ? ROUNDS : Input.of(1 + random.nextInt(3));
  }

  private Input<Duration> duration() {
    return random.nextInt(4) == 0 ? PAUSE : Input.of(PAUSES.get(random.nextInt(PAUSES.size())));
  }

  private Spot spot() {
    return new Spot(random.nextInt(9) == 0 ? Double.NaN : random.nextDouble(), text());
  }

  private String text() {
    return TEXTS.get(random.nextInt(TEXTS.size()));
  }
}
