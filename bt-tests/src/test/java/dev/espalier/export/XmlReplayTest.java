package dev.espalier.export;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.sun.management.ThreadMXBean;
import dev.espalier.Node;
import dev.espalier.Snapshot;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeDefinition;
import dev.espalier.debug.MemoryRecorder;
import dev.espalier.debug.Recorder;
import dev.espalier.debug.Recording;
import dev.espalier.testing.ManualClock;
import dev.espalier.testing.Replay;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlExport;
import dev.espalier.xml.XmlTrees;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(tries = 300, shrinking = ShrinkingMode.OFF)
class XmlReplayTest {
  private static final NodeRegistry UNBOUND = NodeRegistry.builtIns().with(PuppetNodes.unbound());

  private final Puppet puppet = new Puppet();
  private final NodeRegistry bound = NodeRegistry.builtIns().with(PuppetNodes.of(puppet));

  private static void assertReplays(Recording recording, Replay replay, String xml) {
    Replay.Result result = replay.run();
    assertWithMessage("%s", xml).that(result.divergence()).isEmpty();
    assertThat(result.ticks()).isEqualTo(recording.lastTick());
  }

  private Recording record(TreeDefinition definition, long seed) {
    MemoryRecorder recorder = Recorder.inMemory(150_000);
    RoundTripTest.play(Tree.builder(definition).listener(recorder), puppet, seed);
    return recorder.recording();
  }

  /** A file's random tree may well throw, which is replayed too. */
  private Recording recordDespiteBugs(TreeBuilder builder, Random random) {
    MemoryRecorder recorder = Recorder.inMemory(150_000);
    ManualClock clock = new ManualClock();
    puppet.restart(random.nextLong());
    Tree tree = builder.clock(clock).listener(recorder).build();
    for (int i = 0; i < 40; i++) {
      move(tree, clock, random);
    }
    stop(tree);
    return recorder.recording();
  }

  private static void stop(Tree tree) {
    try {
      tree.close();
    } catch (TickException fromACatchOnHalt) {
      assertThat(tree.isStopped()).isTrue();
    }
  }

  private static void move(Tree tree, ManualClock clock, Random random) {
    clock.advance(Duration.ofMillis(10));
    try {
      switch (random.nextInt(20)) {
        case 0 -> tree.halt();
        case 1 -> tree.reset();
        case 2 -> {
          tree.pause();
          tree.resume();
        }
        default -> tree.tick();
      }
    } catch (TickException bug) {
      tree.resume();
      tree.rearm();
    }
  }

  @Property(seed = "1")
  void aTreeAndItsExportEachReplayOnUnboundNodes(@ForAll long seed) {
    Node original = new RandomTrees(seed, PuppetNodes.of(puppet)).tree(4);
    String xml = XmlExport.tree(original, "Main", bound);
    Recording ofFile = record(XmlTrees.parse(xml, bound), seed);
    assertReplays(ofFile, Replay.of(ofFile, XmlTrees.parse(xml, UNBOUND)), xml);

    MemoryRecorder recorder = Recorder.inMemory(150_000);
    RoundTripTest.play(Tree.builder(original).listener(recorder), puppet, seed);
    Recording ofCode = recorder.recording();
    Node unbound = new RandomTrees(seed, PuppetNodes.unbound()).tree(4);
    assertReplays(ofCode, Replay.of(ofCode, unbound), xml);
  }

  @Property(seed = "2")
  void scriptsConditionsAndSubtreesRunForReal(@ForAll long seed) {
    Random random = new Random(seed);
    String xml = scripted(random);
    Recording recording = recordDespiteBugs(Tree.builder(XmlTrees.parse(xml, bound)), random);
    assertReplays(recording, Replay.of(recording, XmlTrees.parse(xml, UNBOUND)), xml);
  }

  @Property(seed = "3")
  void aTreeThatWasRestoredReplaysFromThere(@ForAll long seed) {
    Random random = new Random(seed);
    String xml = scripted(random);
    TreeDefinition definition = XmlTrees.parse(xml, bound);
    ManualClock clock = new ManualClock();
    Tree first = Tree.builder(definition).clock(clock).build();
    for (int moves = random.nextInt(12); moves > 0; moves--) {
      move(first, clock, random);
    }
    Snapshot saved = first.save();
    stop(first);
    Recording recording = recordDespiteBugs(Tree.builder(definition).restore(saved), random);
    assertReplays(recording, Replay.of(recording, XmlTrees.parse(xml, UNBOUND)), xml);
  }

  @Example
  void anEditedScriptOrLimitIsFound() {
    String xml =
        file(
            "<Sequence><Script code='n := 1'/><Timeout msec='25'><Sleep msec='99'/></Timeout></Sequence>",
            "<AlwaysSuccess/>");
    Recording recording = record(XmlTrees.parse(xml, bound), 4);
    assertThat(
            Replay.of(recording, XmlTrees.parse(xml.replace(":= 1", ":= 2"), UNBOUND))
                .run()
                .toString())
        .startsWith("At tick 1, at Sequence/Script: the recorded tree set the key 'n' to 1");
    assertThat(
            Replay.of(recording, XmlTrees.parse(xml.replace("25", "5"), UNBOUND))
                .run()
                .divergence())
        .isPresent();
  }

  @Example
  void aKeyOfAClassWithNoCodecPassesThrough() {
    String xml =
        file(
            "<Sequence><SetBlackboard value='{thing}' output_key='copy'/><Keep thing='{copy}'/></Sequence>",
            "<AlwaysSuccess/>");
    MemoryRecorder recorder = Recorder.inMemory(1);
    try (Tree tree = Tree.builder(XmlTrees.parse(xml, bound)).listener(recorder).build()) {
      tree.blackboard().set("thing", new Object());
      assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
    }
    Recording recording = recorder.recording();
    assertReplays(recording, Replay.of(recording, XmlTrees.parse(xml, UNBOUND)), xml);
  }

  @Example
  void aRecordedScriptOnNumbersAllocatesNothing() {
    String xml =
        file(
            "<Sequence><RunOnce><Script code='n := 0; x := 0.5'/></RunOnce><Script code='n += 1000; x += 0.5'/></Sequence>",
            "<AlwaysSuccess/>");
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    try (Tree tree =
        Tree.builder(XmlTrees.parse(xml, bound)).listener(Recorder.inMemory(1)).build()) {
      long least = Long.MAX_VALUE;
      // The JIT allocates now and then.
      for (int round = 0; round < 5; round++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 1_000; i++) {
          tree.tick();
        }
        least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      }
      assertThat(least).isEqualTo(0);
    }
  }

  private static String file(String main, String sub) {
    return "<root BTCPP_format='4' main_tree_to_execute='Main'><BehaviorTree ID='Main'>%s</BehaviorTree><BehaviorTree ID='Sub'>%s</BehaviorTree></root>"
        .formatted(main, sub);
  }

  /** Gives a file with what only files have. */
  private static String scripted(Random random) {
    return file(
        "<Sequence><Script code='n := 0; m := 1'/>" + node(random, 4, true) + "</Sequence>",
        node(random, 2, false));
  }

  private static String node(Random random, int depth, boolean calls) {
    String condition =
        oneOf(
            random,
            "",
            "",
            "",
            "",
            "",
            "",
            " _skipIf='n == 2'",
            " _while='m != 2'",
            " _failureIf='n > 4'",
            " _onHalted='n += 1'",
            " _post='n = m'");
    if (depth == 0 || random.nextInt(6) == 0) {
      String work = "Work id='" + random.nextInt(1 << 30) + "'";
      return "<"
          + oneOf(
              random,
              work,
              work,
              work,
              "Holds id='1'",
              "Count result='{m}'",
              "Script code='n += 1'",
              "ScriptCondition code='n > m'",
              "WasEntryUpdated entry='m'",
              "Sleep msec='25'",
              calls ? "SubTree ID='Sub' n='{n}' m='2'" : work)
          + condition
          + "/>";
    }
    boolean decorates = random.nextBoolean();
    String tag =
        decorates
            ? oneOf(
                random,
                "Inverter",
                "Repeat num_cycles='2'",
                "RetryUntilSuccessful num_attempts='3'",
                "Timeout msec='25'",
                "RunOnce",
                "RateController hz='40'",
                "KeepRunningUntilFailure",
                "SkipUnlessUpdated entry='m'",
                "LoopInt queue='1;2' value='{m}'")
            : oneOf(
                random,
                "Sequence",
                "Fallback",
                "ReactiveSequence",
                "ReactiveFallback",
                "SequenceWithMemory",
                "AsyncSequence",
                "Parallel success_count='2' failure_count='2'",
                "IfThenElse",
                "WhileDoElse",
                "TryCatch catch_on_halt='true'",
                "Switch2 variable='{m}' case_1='1' case_2='2'");
    String children =
        Stream.generate(() -> node(random, depth - 1, calls && !tag.startsWith("Parallel")))
            .limit(decorates ? 1 : 3)
            .collect(Collectors.joining());
    return "<" + tag + condition + ">" + children + "</" + tag.split(" ", 2)[0] + ">";
  }

  private static String oneOf(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
