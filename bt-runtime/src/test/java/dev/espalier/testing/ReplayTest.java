package dev.espalier.testing;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.chance;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.forEach;
import static dev.espalier.Nodes.isPending;
import static dev.espalier.Nodes.isSet;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.randomFallback;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.receive;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.switchOn;
import static dev.espalier.Nodes.unsetKey;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Status.RUNNING;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Activity;
import dev.espalier.Attachment;
import dev.espalier.ConditionNode;
import dev.espalier.Inbox;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Snapshot;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.debug.MemoryRecorder;
import dev.espalier.debug.Recorder;
import dev.espalier.debug.Recording;
import dev.espalier.ports.Frame;
import dev.espalier.ports.OutPort;
import dev.espalier.spi.Call;
import dev.espalier.spi.CustomNode;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.PortSpec;
import dev.espalier.spi.Target;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
  private static final Key<Thing> THING = Key.of("thing", Thing.class);
  private static final Key<Integer> COUNT = Key.of("count", Integer.class);
  private static final ConditionNode SAFE = condition("safe", () -> true);
  private static final Node DRIVE = activity("drive", () -> () -> RUNNING);
  private static final Node BEEP = action("beep", () -> {});

  /** Has no codec. */
  private static final class Thing {
    static final Thing ONE = new Thing();

    @Override
    public String toString() {
      return "a thing";
    }
  }

  private enum Mode {
    WORK,
    REST
  }

  private record Order(Mode mode, Duration time) {}

  private final ManualClock clock = new ManualClock();
  private final MemoryRecorder recorder = Recorder.inMemory(1 << 20);

  private Recording record(Node root, int ticks) {
    return record(Tree.builder(root), ticks, (tree, tick) -> {});
  }

  /** Ticks once a second, and does something before each tick. */
  private Recording record(TreeBuilder builder, int ticks, BiConsumer<Tree, Integer> before) {
    try (Tree tree = builder.clock(clock).listener(recorder).build()) {
      for (int tick = 1; tick <= ticks; tick++) {
        before.accept(tree, tick);
        tree.tick();
        clock.advance(ofSeconds(1));
      }
    }
    return recorder.recording();
  }

  private static void assertReplays(Recording recording, Node root) {
    assertThat(Replay.of(recording, root).run().toString())
        .isEqualTo("No divergence in " + recording.lastTick() + " ticks.");
  }

  private static Replay.Divergence divergence(Recording recording, Node root) {
    return Replay.of(recording, root).run().divergence().orElseThrow();
  }

  private static String refusal(Recording recording, Node root) {
    return assertThrows(IllegalArgumentException.class, () -> Replay.of(recording, root))
        .getMessage();
  }

  @Test
  void aGuardThatIsNoLongerAskedIsTheDivergence() {
    Recording recording = record(reactiveSequence(SAFE, DRIVE), 3);
    assertReplays(recording, reactiveSequence(SAFE, DRIVE));
    Replay.Divergence divergence = divergence(recording, sequence(SAFE, DRIVE));
    assertThat(divergence.tick()).isEqualTo(2);
    assertThat(divergence.node()).isEqualTo("sequence/drive");
    assertThat(divergence.toString())
        .isEqualTo(
            "At tick 2, at sequence/drive: the recorded tree ticked reactiveSequence/safe,"
                + " but this one ticks drive.");
  }

  @Test
  void aTimerThatIsEditedIsBlamed() {
    Function<Integer, Node> waits = seconds -> sequence(waitFor(ofSeconds(seconds)), DRIVE);
    Recording recording = record(waits.apply(2), 5);
    for (int seconds : new int[] {1, 3}) {
      Replay.Divergence divergence = divergence(recording, waits.apply(seconds));
      assertThat(divergence.tick()).isEqualTo(Math.min(seconds, 2) + 1);
      assertThat(divergence.node()).isEqualTo("sequence/waitFor");
    }
    assertThat(divergence(recording, waits.apply(2).timeout(ofSeconds(4))).toString())
        .endsWith("but this one halts drive.");
  }

  @Test
  void timeIsExactToTheNanosecond() {
    Duration second = ofSeconds(1);
    Recording recording = record(waitFor(second), 2);
    assertReplays(recording, waitFor(second));
    assertThat(divergence(recording, waitFor(second.plusNanos(1))).tick()).isEqualTo(2);
  }

  @Test
  void anEditThatChangesNothingThatHappenedIsNoDivergence() {
    Recording recording = record(sequence(SAFE, DRIVE), 5);
    assertReplays(recording, fallback(sequence(SAFE, DRIVE.timeout(ofSeconds(9)), BEEP), BEEP));
  }

  @Test
  void aWriteThatIsChangedOrMissingIsADivergence() {
    Recording recording = record(sequence(setKey(COUNT, 1), BEEP), 1);
    assertThat(divergence(recording, sequence(setKey(COUNT, 2), BEEP)).toString())
        .endsWith("set the key 'count' to 1, but this one sets the key 'count' to 2.");
    assertThat(divergence(recording, BEEP).tick()).isEqualTo(1);
    assertThat(divergence(recording, sequence(setKey(COUNT, 1), BEEP, BEEP)).node())
        .isEqualTo("sequence/beep[2]");
  }

  @Test
  void randomChoicesAreMadeAgainThoughNoSeedWasGiven() {
    Node root = randomFallback(sequence(chance(0.5), BEEP), sequence(chance(0.5), SAFE));
    assertReplays(record(root, 200), root);
  }

  @Test
  void postsEventsAndFirstValuesComeAgain() {
    Inbox<Order> orders = Inbox.of("orders", Order.class);
    Key<Order> order = Key.of("order", Order.class);
    Key<Mode> mode = Key.of("mode", Mode.class);
    Node root =
        reactiveFallback(
            sequence(isPending(orders), receive(orders, order), waitFor(order.map(Order::time))),
            switchOn(mode).when(Mode.WORK, DRIVE).when(Mode.REST, BEEP.repeat(COUNT)));
    Random random = new Random(1);
    Recording recording =
        record(
            Tree.builder(root).set(mode, Mode.REST).set(COUNT, 2),
            300,
            (tree, tick) -> {
              switch (random.nextInt(12)) {
                case 0 -> tree.send(orders, new Order(Mode.WORK, ofSeconds(tick % 4)));
                case 1 -> tree.post(mode, Mode.values()[tick % 2]);
                case 2 -> tree.blackboard().set(COUNT, tick % 5);
                case 3 -> tree.reset();
                default -> {}
              }
            });
    assertReplays(recording, root);
  }

  @Test
  void whatAnActionOrAHookWritesToTheBlackboardComesAtTheSameMoment() {
    Tree[] tree = new Tree[1];
    Runnable write = () -> tree[0].blackboard().set(COUNT, 1);
    Node unset = isSet(COUNT).invert();
    Node root =
        sequence(
            SAFE,
            unset,
            action("write", write),
            isSet(COUNT),
            unsetKey(COUNT),
            sequence(BEEP, unset).finallyDo(write),
            isSet(COUNT),
            unsetKey(COUNT));
    Recording recording =
        record(Tree.builder(root).external(COUNT), 3, (built, tick) -> tree[0] = built);
    assertThat(recording.at(3).nodes().get(0).status()).isEqualTo(Status.SUCCESS);
    assertReplays(recording, root);
  }

  private record Fetch(OutPort<Integer> count, Random random) implements Call.Blocking<Integer> {
    @Override
    public Call.Task<Integer> prepare(Frame frame) {
      return () -> {
        if (random.nextInt(3) == 0) {
          throw random.nextBoolean() ? new IOException("lost") : new FileNotFoundException("gone");
        }
        return random.nextInt(3);
      };
    }

    @Override
    public Status finish(Frame frame, Integer result) {
      count.set(frame, result);
      return Status.SUCCESS;
    }
  }

  private static Node fetch(Target<?> target, double speed) {
    return NodeType.action(
            Node.class, "fetch", ports -> new Fetch(ports.output("result"), new Random(2)))
        .ports(PortSpec.input("speed", Double.class), PortSpec.result("result", Integer.class))
        .declares(IOException.class)
        .is(NodeType.Feature.BLOCKING)
        .build()
        .on(target)
        .wire("speed", Input.of(speed))
        .wire("result", COUNT)
        .toNode();
  }

  @Test
  void blockingActionsReplayOnUnboundNodesWithTheirOutputsAndExceptions() {
    Function<Node, Node> mission =
        fetch ->
            sequence(fetch, BEEP.repeat(COUNT))
                .recoverOn(FileNotFoundException.class, SAFE)
                .timeout(ofSeconds(3));
    Queue<Runnable> calls = new ArrayDeque<>();
    Recording recording =
        record(
            Tree.builder(mission.apply(fetch(Target.of(this, "left"), 1))).executor(calls::add),
            200,
            (tree, tick) -> {
              while ((tick % 20 < 12 || tick == 200) && !calls.isEmpty()) {
                calls.remove().run();
              }
            });
    assertReplays(recording, mission.apply(fetch(Target.unbound(), 1)));
    assertThat(divergence(recording, mission.apply(fetch(Target.unbound(), 2))).toString())
        .containsMatch("tick 1.*speed=1.0.*speed=2.0");
  }

  @Test
  void aValueWithNoCodecDoesNotSpoilDecisionsThatDoNotLookIntoIt() {
    Key<List<Thing>> things = new Key<>("things") {};
    Node root =
        sequence(
            setKey(things, Input.from(() -> List.of(Thing.ONE, new Thing()))),
            forEach(things, THING, sequence(isSet(THING), BEEP)),
            switchOn(THING.orElse(Thing.ONE).map(Thing::toString)).when("a thing", DRIVE));
    assertReplays(record(root, 5), root);
  }

  @Test
  void aDecisionByAValueWithNoCodecIsRefusedByName() {
    Node looks =
        CustomNode.decorator("looks", BEEP)
            .reads("thing", THING)
            .build(
                setup -> {
                  var thing = setup.input(THING);
                  return (frame, starting) -> {
                    Thing seen = thing.get(frame);
                    return seen.toString().isEmpty() ? RUNNING : Status.SUCCESS;
                  };
                });
    for (Node root : List.of(switchOn(THING).when(Thing.ONE, BEEP), looks)) {
      MemoryRecorder each = Recorder.inMemory(1);
      Tree.builder(root).set(THING, Thing.ONE).listener(each).build().tick();
      assertThat(assertThrows(IllegalStateException.class, Replay.of(each.recording(), root)::run))
          .hasMessageThat()
          .containsMatch("tick 1 cannot be replayed.*the key 'thing', a thing.*no codec");
    }
  }

  @Test
  void aCodecLetsAReplayDecideByAValue() {
    Node root = switchOn(THING).when(Thing.ONE, BEEP);
    TreeBuilder builder =
        Tree.builder(root).codec(Thing.class, it -> "", text -> Thing.ONE).set(THING, Thing.ONE);
    Replay replay = Replay.of(record(builder, 2, (tree, tick) -> {}), root);
    assertThrows(IllegalStateException.class, replay::run);
    assertThat(replay.codec(Thing.class, it -> "", text -> Thing.ONE).run().divergence()).isEmpty();
  }

  @Test
  void aListIsReplayedAsItWasAtEachMomentThoughItsKeyIsNotWritten() {
    Key<List<Integer>> counts = new Key<>("counts") {};
    List<Integer> list = new ArrayList<>(List.of(1, 0, 2));
    Node root = forEach(counts, COUNT, BEEP.repeat(COUNT));
    Recording recording =
        record(Tree.builder(root).set(counts, list), 90, (tree, tick) -> list.set(0, tick / 20));
    list.clear();
    assertReplays(recording, root);
  }

  @Test
  void aFileOfManySegmentsReplaysAsFarAsItGoesWhereverItIsCut(@TempDir Path folder)
      throws IOException {
    Random random = new Random(3);
    Node root = reactiveFallback(sequence(condition("coin", random::nextBoolean), BEEP), DRIVE);
    record(root, 7_000);
    recorder.saveTo(folder.resolve("whole.btrec"));
    byte[] whole = Files.readAllBytes(folder.resolve("whole.btrec"));
    assertThat(whole.length).isGreaterThan(70_000);
    for (int length = whole.length; length > 1_000; length -= 9_973) {
      Path cut = Files.write(folder.resolve("cut.btrec"), Arrays.copyOf(whole, length));
      try (Recording recording = Recording.open(cut)) {
        assertReplays(recording, root);
      }
    }
  }

  @Test
  @Timeout(60)
  void aTreeOnTheRealClockThatAnotherThreadStopsInAStuckTickReplays() {
    Semaphore stuck = new Semaphore(0);
    Semaphore mayGoOn = new Semaphore(0);
    Runnable hang =
        () -> {
          stuck.release();
          mayGoOn.acquireUninterruptibly();
        };
    Node root =
        parallel(DRIVE, sequence(waitFor(Duration.ofMillis(5)), action("hang", hang), BEEP));
    try (Tree tree = Tree.builder(root).listener(recorder).build()) {
      var loop = CompletableFuture.supplyAsync(() -> tree.run(Duration.ofMillis(1)));
      stuck.acquireUninterruptibly();
      tree.requestStop();
      while (!tree.isStopped()) {
        LockSupport.parkNanos(1_000_000);
      }
      mayGoOn.release();
      assertThat(loop.join()).isEqualTo(Status.FAILURE);
    }
    assertReplays(recorder.recording(), root);
  }

  @Test
  void aWaitForASlowStopLastsAsLongAgainUnlessTheWaiterIsNowUrgent() {
    Object base = new Object();
    int[] now = {0};
    Activity slow =
        new Activity() {
          @Override
          public Status onRunning() {
            return RUNNING;
          }

          @Override
          public boolean isStopped() {
            return now[0] > 4;
          }

          @Override
          public List<Object> uses() {
            return List.of(base);
          }
        };
    Function<Node, Node> mission =
        next -> sequence(activity("goTo", () -> slow).forAtMost(ofSeconds(1)), next);
    Node holder = BEEP.uses(base);
    Recording recording =
        record(Tree.builder(mission.apply(holder)), 5, (tree, tick) -> now[0] = tick);
    assertThat(recording.at(4).nodes().get(3).awaited()).hasValue("goTo to stop");
    assertReplays(recording, mission.apply(holder));
    assertThat(divergence(recording, mission.apply(BEEP)).tick()).isEqualTo(2);
    assertThat(divergence(recording, mission.apply(holder.urgent())).tick()).isEqualTo(2);
  }

  @Test
  void aSetIsTheSameInAnyOrder() {
    Key<Set<String>> names = new Key<>("names") {};
    Recording recording = record(setKey(names, new LinkedHashSet<>(List.of("a", "b"))), 1);
    assertReplays(recording, setKey(names, new LinkedHashSet<>(List.of("b", "a"))));
  }

  @Test
  void aRestoredTreeReplaysFromItsSnapshot() {
    Node root =
        sequence(SAFE.runOnce(), isSet(THING), DRIVE.restartable().forAtMost(ofSeconds(4)), BEEP);
    Snapshot saved;
    try (Tree first = Tree.builder(root).clock(clock).set(THING, Thing.ONE).build()) {
      first.tick();
      clock.advance(ofSeconds(3));
      saved = first.save();
    }
    clock.advance(ofSeconds(100));
    Recording recording =
        record(Tree.builder(root).set(THING, Thing.ONE).restore(saved), 9, (tree, tick) -> {});
    assertThat(recording.at(2).nodes().get(0).status()).isEqualTo(Status.SUCCESS);
    assertReplays(recording, root);
  }

  @Test
  void aRecordingThatLacksItsBeginningSaysSo() {
    MemoryRecorder small = Recorder.inMemory(1);
    Tree tree = Tree.builder(DRIVE).listener(small).build();
    for (int tick = 0; tick < 40_000; tick++) {
      tree.tick();
    }
    assertThat(refusal(small.recording(), DRIVE)).contains("its beginning was dropped");
    Attachment late = tree.attach(recorder);
    tree.tick();
    late.close();
    assertThat(refusal(recorder.recording(), DRIVE)).contains("had already been ticked");
  }

  @Test
  void aFileOfFormatOneSaysWhyItCannotBeReplayed() throws Exception {
    Path file = Path.of(Recording.class.getResource("format-1.btrec").toURI());
    try (Recording old = Recording.open(file)) {
      assertThat(refusal(old, DRIVE)).containsMatch("format 1.*not what the leaves answered");
    }
  }
}
