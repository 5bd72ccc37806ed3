package dev.espalier.laws;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.espalier.laws.RealTree.NEVER;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.debug.MemoryRecorder;
import dev.espalier.debug.Moment;
import dev.espalier.debug.Recorder;
import dev.espalier.debug.Recording;
import dev.espalier.laws.Shape.Kind;
import dev.espalier.testing.Replay;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/**
 * Recordings of random trees, to which random things happen. {@code -Despalier.trees} says how
 * many.
 */
class ReplayLawsTest {
  private static final int TREES = Integer.getInteger("espalier.trees", 600);

  /** A custom parent runs for real in a replay, so the one that asks the world is left out. */
  private static Scenario scenario(int seed) {
    int size = 2 + seed % 33;
    Scenario any = seed % 2 == 0 ? Scenario.mission(seed, size) : Scenario.random(seed, size);
    any = seed % 101 == 0 ? any.tall() : any;
    return edit(any, it -> it.kind() == Kind.CARELESS ? as(Kind.SEQUENCE, it.n(), it) : it);
  }

  private static Shape as(Kind kind, int n, Shape shape) {
    return new Shape(kind, shape.id(), n, shape.m(), shape.scope(), shape.children());
  }

  private static Scenario edit(Scenario scenario, UnaryOperator<Shape> change) {
    return new Scenario(
        scenario.seed(),
        edit(scenario.shape(), change),
        scenario.motorsAreSupplied(),
        scenario.isMission());
  }

  private static Shape edit(Shape it, UnaryOperator<Shape> change) {
    List<Shape> children = it.children().stream().map(child -> edit(child, change)).toList();
    return change.apply(new Shape(it.kind(), it.id(), it.n(), it.m(), it.scope(), children));
  }

  private static World world(Scenario scenario) {
    return scenario.seed() % 3 == 0 ? scenario.worldWithBugs() : scenario.worldWithoutBugs();
  }

  /** Gives the world's log. The world's own checks are for the other tests. */
  private static List<String> play(
      Scenario scenario, World world, MemoryRecorder recorder, int specialiseAt) {
    RealTree tree = new RealTree(scenario, world, recorder, specialiseAt);
    Game game = new Game(scenario, tree, world);
    for (int i = 0; i < Scenario.MOVES; i++) {
      world.brakes.letPass(1);
      game.move();
      if (recorder != null && !scenario.isMission()) {
        Moment now = recorder.recording().at(Long.MAX_VALUE);
        assertWithMessage("move %s of %s", i, scenario)
            .that(now.nodes().stream().map(Moment.NodeState::status).toList())
            .isEqualTo(tree.statuses());
      }
    }
    world.brakes.stopAtOnceFromNowOn();
    world.makeNoMoreRequests();
    world.beginMove();
    tree.play(Player.Move.CLOSE);
    Thread.interrupted();
    return world.log;
  }

  private static Replay.Result replay(Recording recording, Scenario scenario) {
    World untouched = world(scenario);
    Replay.Result result =
        Replay.of(recording, new RealNodes(untouched).of(scenario.shape())).run();
    assertThat(untouched.log).isEmpty();
    return result;
  }

  private static void assertReplays(Scenario scenario, Recording recording) {
    Replay.Result result = replay(recording, scenario);
    assertWithMessage("%s", scenario).that(result.divergence()).isEmpty();
    assertThat(result.ticks()).isEqualTo(recording.lastTick());
  }

  @Test
  void aRecorderChangesNothingAndItsRecordingReplaysWithNoDivergence() {
    for (int seed = 0; seed < TREES; seed++) {
      Scenario scenario = scenario(seed);
      MemoryRecorder recorder = Recorder.inMemory(150_000);
      int specialiseAt = seed % 5 == 0 && seed % 101 != 0 ? seed % 15 : NEVER;
      scenario.assertSame(
          play(scenario, world(scenario), recorder, specialiseAt),
          play(scenario, world(scenario), null, NEVER));
      assertReplays(scenario, recorder.recording());
    }
  }

  @Test
  void aRecordingReplaysThoughAListenerThrew() {
    for (int seed = 0; seed < TREES / 2; seed++) {
      Scenario scenario = scenario(seed);
      SplittableRandom random = new SplittableRandom(seed);
      MemoryRecorder faulty =
          new MemoryRecorder(150_000) {
            @Override
            public void nodeFinished(Tree tree, NodeInfo node, Status status, Throwable cause) {
              if (random.nextInt(40) == 0) {
                throw new IllegalStateException("a listener's bug");
              }
            }
          };
      play(scenario, world(scenario), faulty, NEVER);
      assertReplays(scenario, faulty.recording());
    }
  }

  @Test
  void anEditedTreeDivergesIfItReallyWouldDoSomethingElse() {
    int different = 0;
    int harmless = 0;
    for (int seed = 1; seed < TREES; seed += 2) {
      Scenario scenario = scenario(seed);
      Scenario edited = edit(scenario, ReplayLawsTest::mutate);
      MemoryRecorder recorder = Recorder.inMemory(150_000);
      List<String> log = play(scenario, scenario.worldWithoutBugs(), recorder, NEVER);
      List<String> otherLog = play(edited, edited.worldWithoutBugs(), null, NEVER);
      different += log.equals(otherLog) ? 0 : 1;
      boolean diverges = replay(recorder.recording(), edited).divergence().isPresent();
      assertWithMessage("%s", scenario).that(diverges || log.equals(otherLog)).isTrue();
      harmless += diverges || edited.equals(scenario) ? 0 : 1;
    }
    assertThat(harmless).isGreaterThan(TREES / 20);
    assertThat(different).isGreaterThan(TREES / 10);
  }

  private static Shape mutate(Shape it) {
    return switch (it.kind()) {
      case WAIT_FOR, TIMEOUT, DELAY, COOLDOWN, RATE_LIMIT, FOR_AT_MOST, RETRY, REPEAT ->
          as(it.kind(), it.n() + 1, it);
      case REACTIVE_SEQUENCE -> as(Kind.SEQUENCE, it.n(), it);
      case REACTIVE_FALLBACK -> as(Kind.FALLBACK, it.n(), it);
      default -> it;
    };
  }
}
