package dev.espalier.verify;

import static dev.espalier.Nodes.chance;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.forEach;
import static dev.espalier.Nodes.ifThenElse;
import static dev.espalier.Nodes.isPending;
import static dev.espalier.Nodes.isSet;
import static dev.espalier.Nodes.option;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.pipelineSequence;
import static dev.espalier.Nodes.race;
import static dev.espalier.Nodes.randomFallback;
import static dev.espalier.Nodes.randomSequence;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveParallel;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.receive;
import static dev.espalier.Nodes.recovery;
import static dev.espalier.Nodes.resumingSequence;
import static dev.espalier.Nodes.roundRobin;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.switchOn;
import static dev.espalier.Nodes.unsetKey;
import static dev.espalier.Nodes.utility;
import static dev.espalier.Nodes.waitFor;

import dev.espalier.ConditionNode;
import dev.espalier.Inbox;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.TreeDefinition;
import dev.espalier.WiringException;
import dev.espalier.debug.Render;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlTrees;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Grows random trees over a puppet, with the DSL or as XML. */
final class Garden {
  /** What a tree may have beyond nodes that depend only on their leaves' answers. */
  enum Extra {
    TIMERS,
    CHANCE_AND_UNKNOWNS
  }

  static final Inbox<Integer> INBOX = Inbox.of("inbox", Integer.class);
  private static final Key<Integer> KNOWN = Key.of("known", Integer.class);
  private static final Key<Integer> FLAG = Key.of("flag", Integer.class);
  private static final Key<Integer> READ = Key.of("read", Integer.class);
  private static final Key<Integer> ITEM = Key.of("item", Integer.class);
  private static final Key<List<Integer>> LIST = new Key<>("list") {};

  final Puppet puppet = new Puppet();
  int leaves;
  boolean hasInbox;
  String text = "";

  private final PuppetNodes nodes = PuppetNodes.of(puppet);
  private final Random random;
  private final boolean timers;
  private final boolean unknowns;

  Garden(Random random, Set<Extra> extras) {
    this.random = random;
    timers = extras.contains(Extra.TIMERS);
    unknowns = extras.contains(Extra.CHANCE_AND_UNKNOWNS);
  }

  /** Gives nothing for a tree that is miswired, or has too few leaves for the puppet's fact. */
  Optional<TreeDefinition> grow(int size) {
    try {
      TreeDefinition tree;
      if (random.nextBoolean()) {
        tree = TreeDefinition.of(sequence(setKey(KNOWN, 0).runOnce(), node(size)));
        text = Render.text(tree);
      } else {
        text =
            "<root BTCPP_format='4'><BehaviorTree ID='Main'><Sequence><RunOnce><Script code='known := 0'/></RunOnce>"
                + element(size)
                + "</Sequence></BehaviorTree></root>";
        tree = XmlTrees.parse(text, NodeRegistry.builtIns().with(nodes));
      }
      return leaves < 2 ? Optional.empty() : Optional.of(tree);
    } catch (WiringException miswired) {
      return Optional.empty();
    }
  }

  private ConditionNode question() {
    return switch (random.nextInt(unknowns ? 10 : 8)) {
      case 0 -> ask().latchUntil(ask());
      case 1 -> ask().rising();
      case 2 -> isSet(FLAG);
      case 8 -> chance(0.5);
      case 9 -> {
        hasInbox = true;
        yield isPending(INBOX);
      }
      default -> ask();
    };
  }

  private ConditionNode ask() {
    return nodes.ask(leaves).named("l" + leaves++);
  }

  private Node leaf() {
    return switch (random.nextInt(12)) {
      case 0, 1 -> question();
      case 2 -> nodes.attempt(leaves).named("l" + leaves++);
      case 3 -> setKey(KNOWN, random.nextInt(3));
      case 4 -> random.nextBoolean() ? setKey(FLAG, 1) : unsetKey(FLAG);
      case 5, 6, 7 -> nodes.drive(leaves).named("l" + leaves++);
      default -> nodes.work(leaves).named("l" + leaves++);
    };
  }

  private List<Node> several(int size) {
    int count = size > 3 ? 2 + random.nextInt(2) : 2;
    return Stream.generate(() -> node(size / count)).limit(count).toList();
  }

  private Duration duration() {
    return Duration.ofSeconds(random.nextInt(4));
  }

  private Node node(int size) {
    if (size <= 1 && random.nextInt(3) > 0) {
      return leaf();
    }
    int extra = random.nextInt(5);
    if (extra == 0 && timers) {
      return timed(node(size));
    }
    if (extra == 1 && unknowns) {
      return unforeseeable(size);
    }
    int half = size / 2;
    return switch (random.nextInt(size <= 1 ? 9 : 28)) {
      case 0 -> node(size).invert();
      case 1 -> node(size).retry(2);
      case 2 -> node(size).repeat(2);
      case 3 -> node(size).runOnce();
      case 4 -> node(size - 1).skipIf(question());
      case 5 -> node(size - 1).onlyWhile(question());
      case 6 -> node(size - 1).until(question());
      case 7 -> random.nextBoolean() ? node(size).urgent() : node(size).uses(this);
      case 8 ->
          random.nextBoolean()
              ? node(size).repeatForever()
              : forEach(List.of(1, 2), ITEM, node(size));
      case 9, 10, 11 -> sequence(several(size));
      case 12, 13 -> fallback(several(size));
      case 14, 15 -> reactiveSequence(several(size));
      case 16, 17 -> reactiveFallback(several(size));
      case 18 ->
          random.nextBoolean() ? parallel(several(size)) : parallel(several(size)).succeedAt(1);
      case 19 -> random.nextBoolean() ? race(several(size)) : reactiveParallel(several(size));
      case 20 -> resumingSequence(several(size));
      case 21 -> random.nextBoolean() ? roundRobin(several(size)) : pipelineSequence(several(size));
      case 22 -> recovery(1, node(half), node(half));
      case 23 -> ifThenElse(question(), node(half), node(half));
      case 24 -> switchOn(KNOWN).when(1, node(half)).otherwise(node(half));
      case 25 -> node(half).recoverOn(Puppet.Blocked.class, node(half));
      default ->
          node(half).finallyRun(node(half), timers ? duration() : ChronoUnit.FOREVER.getDuration());
    };
  }

  private Node timed(Node child) {
    return switch (random.nextInt(6)) {
      case 0 -> child.timeout(duration());
      case 1 -> child.forAtMost(duration());
      case 2 -> child.delay(duration());
      case 3 -> child.cooldown(duration());
      case 4 -> child.rateLimit(duration());
      default -> sequence(child, waitFor(duration()));
    };
  }

  private Node unforeseeable(int size) {
    int half = size / 2;
    Input<Integer> count = Input.from(() -> 1 + puppet.picks.applyAsInt(4));
    DoubleSupplier score = () -> puppet.picks.applyAsInt(5);
    return switch (random.nextInt(10)) {
      case 0 -> randomSequence(several(size));
      case 1 -> randomFallback(option(1, node(half)), option(score, node(half)));
      case 2 -> utility(option(score, node(half)), option(2, node(half)), option(score, leaf()));
      case 3 ->
          sequence(
              nodes.read(leaves).into(READ).named("l" + leaves++),
              switchOn(READ).when(1, node(half)).when(2, node(half)));
      case 4 -> switchOn(count).when(2, node(half)).otherwise(node(half));
      case 5 -> random.nextBoolean() ? node(size).retry(count) : node(size).repeat(count);
      case 6 -> recovery(count, node(half), node(half));
      case 7 ->
          sequence(
              nodes.list(leaves).into(LIST).named("l" + leaves++), forEach(LIST, ITEM, node(size)));
      case 8 -> node(size).timeout(count.map(seconds -> Duration.ofSeconds(seconds - 1L)));
      default -> {
        hasInbox = true;
        yield sequence(receive(INBOX, FLAG), node(size));
      }
    };
  }

  private String any(String... options) {
    return options[random.nextInt(options.length)];
  }

  private String test() {
    return unknowns && random.nextBoolean()
        ? "known == 1 || read == 2"
        : any("known == 0", "known == 1");
  }

  private String tag(String head, int children, int size) {
    String conditions =
        random.nextInt(5) > 0
            ? ""
            : any(
                " _skipIf='known == 1'",
                " _while='known != 2'",
                " _onSuccess='known = 1'",
                " _onHalted='known = 2'");
    return "<"
        + head
        + conditions
        + ">"
        + Stream.generate(() -> element(size / children))
            .limit(children)
            .collect(Collectors.joining())
        + "</"
        + head.split(" ", 2)[0]
        + ">";
  }

  private String puppetTag(String head) {
    return tag(head + " id='" + leaves + "' name='l" + leaves++ + "'", 0, 0);
  }

  private String element(int size) {
    if (size <= 1 && random.nextInt(3) > 0) {
      return random.nextInt(6) == 0
          ? any(
              "<Script code='known = 0'/>",
              "<Script code='known = 1'/>",
              "<ScriptCondition code='known == 1'/>")
          : puppetTag(any("Ask", "Attempt", "Work", "Work", "Work", "Drive"));
    }
    int extra = random.nextInt(6);
    if (extra == 0 && timers) {
      return tag(
          any("Timeout msec='2000'", "Delay delay_msec='1000'", "RateController hz='0.5'"),
          1,
          size);
    }
    if (extra == 1 && unknowns) {
      String reader = "<Read result='{read}' id='" + leaves + "' name='l" + leaves++ + "'/>";
      return "<Sequence>"
          + reader
          + (random.nextBoolean()
              ? tag("Switch2 variable='{read}' case_1='1' case_2='2'", 3, size)
              : tag(
                  any(
                      "Precondition if='" + test() + "' else='SKIPPED'",
                      "SkipUnlessUpdated entry='known'"),
                  1,
                  size))
          + "</Sequence>";
    }
    if (size <= 1 || random.nextInt(3) == 0) {
      return tag(
          any(
              "Inverter",
              "ForceSuccess",
              "RunOnce",
              "KeepRunningUntilFailure",
              "Repeat num_cycles='2'",
              "Repeat num_cycles='-1'",
              "RetryUntilSuccessful num_attempts='2'",
              "LoopInt queue='1;2'",
              "Precondition if='known == 0'"),
          1,
          size);
    }
    if (random.nextInt(6) == 0) {
      return tag(any("RecoveryNode", "IfThenElse", "WhileDoElse"), 2, size);
    }
    return tag(
        any(
            "Sequence",
            "Fallback",
            "ReactiveSequence",
            "ReactiveFallback",
            "AsyncSequence",
            "AsyncFallback",
            "SequenceWithMemory",
            "Parallel",
            "Parallel success_count='1' failure_count='2'",
            "ParallelAll",
            "TryCatch",
            "TryCatch catch_on_halt='true'",
            "PipelineSequence",
            "RoundRobin"),
        size > 3 ? 2 + random.nextInt(2) : 2,
        size);
  }
}
