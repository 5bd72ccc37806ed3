package dev.espalier.debug;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.IDLE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Activity;
import dev.espalier.Attachment;
import dev.espalier.Node;
import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeListener;
import dev.espalier.testing.CallTrace;
import dev.espalier.testing.ManualClock;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("try") // An attachment is held only to be closed.
class WaitsAndCleanUpsTest {
  private static final String STOWING = "the clean-up stow after pick";
  private static final int DOCK = 3;
  private static final int JOB = 4;
  private static final int STOW = 6;

  private final ManualClock clock = new ManualClock();
  private final MemoryRecorder recorder = Recorder.inMemory(1 << 20);
  private boolean low;
  private boolean done;

  private static Node endless(String name) {
    return activity(name, () -> () -> RUNNING);
  }

  private Tree tree(Node dock, Node job, TreeListener... listeners) {
    TreeBuilder builder =
        Tree.builder(reactiveFallback(sequence(condition("low", () -> low), dock), job))
            .clock(clock);
    for (TreeListener listener : listeners) {
      builder.listener(listener);
    }
    Tree tree = builder.build();
    tree.tick();
    low = true;
    tree.tick();
    tree.tick();
    return tree;
  }

  /** Gives a tree after its third tick, in which dock has waited for stow since the second. */
  private Tree stowing(TreeListener... listeners) {
    Node stow = activity("stow", () -> () -> done ? SUCCESS : RUNNING);
    return tree(
        endless("dock"), endless("pick").finallyRun(stow, Duration.ofSeconds(5)), listeners);
  }

  private void finish(Tree tree) {
    done = true;
    tree.tick();
  }

  private Moment.NodeState recorded(long tick, int node) {
    return recorder.recording().at(tick).nodes().get(node);
  }

  @Test
  void aFileSaysWhoWaitsForWhatUntilTheWaitIsOver(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("stow.btrec");
    try (Tree tree = stowing(Recorder.toFile(file))) {
      finish(tree);
    }

    try (Recording recording = Recording.open(file)) {
      List<Event> events = new ArrayList<>();
      recording.replay(0, 5, events::add);
      assertThat(events.stream().filter(Event.NodeWaits.class::isInstance))
          .containsExactly(new Event.NodeWaits(2, DOCK, STOWING), new Event.NodeWaits(4, DOCK, ""))
          .inOrder();
      assertThat(recording.at(3).nodes().get(DOCK).awaited()).hasValue(STOWING);
      assertThat(recording.at(4).nodes().get(DOCK).awaited()).isEmpty();
    }
  }

  @Test
  void aWaitForAStopIsRecorded() {
    Activity slow =
        new Activity() {
          @Override
          public Status onRunning() {
            return RUNNING;
          }

          @Override
          public boolean isStopped() {
            return done;
          }
        };
    Object base = new Object();
    finish(tree(endless("dock").uses(base), activity("goTo", () -> slow).uses(base), recorder));

    assertThat(recorded(3, DOCK).awaited()).hasValue("goTo to stop");
    assertThat(recorded(4, DOCK).awaited()).isEmpty();
  }

  @Test
  void aWaitOutlastsTheSegmentThatItBeganIn() {
    Tree tree = stowing(recorder);
    for (int tick = 0; tick < 80_000; tick++) {
      tree.tick();
    }

    assertThat(recorded(80_000, DOCK).awaited()).hasValue(STOWING);
  }

  @Test
  void aCleanUpIsRecordedAsRunningInAnIdleTreeUntilItEnds() {
    Tree tree = stowing(recorder);
    tree.halt();
    tree.settle();
    done = true;
    tree.settle();

    assertThat(recorded(4, 0).status()).isEqualTo(IDLE);
    assertThat(recorded(4, DOCK).awaited()).isEmpty();
    assertThat(recorded(4, STOW).status()).isEqualTo(RUNNING);
    assertThat(recorded(5, STOW).status()).isEqualTo(IDLE);
    assertThat(recorded(5, STOW).last()).isEqualTo(Mark.SUCCESS);
  }

  @Test
  void aLogTellsOfAWaitAndOfItsEnd() {
    List<String> lines = new ArrayList<>();
    finish(stowing(ChangeLogger.to(lines::add).only(node -> node.id() == DOCK).withoutStamps()));

    assertThat(lines)
        .containsExactly(
            "* reactiveFallback/sequence/dock  RUNNING",
            "* reactiveFallback/sequence/dock  waits for " + STOWING,
            "* reactiveFallback/sequence/dock  waits no longer")
        .inOrder();
  }

  @Test
  void textShowsTheWaitAndTheCleanUp() {
    String text = Render.text(stowing());

    assertThat(text).contains("dock  RUNNING: waits for " + STOWING + "\n");
    assertThat(text).contains("stow  RUNNING\n");
  }

  @Test
  void aTraceHasNoCallsOfAnActionThatIsHeldBack() {
    CallTrace trace = new CallTrace();
    finish(stowing(trace));

    assertThat(trace.calls().stream().filter(call -> !call.equals("check low")))
        .containsExactly(
            "start pick",
            "halt pick",
            "dock waits for " + STOWING,
            "start stow",
            "tick stow",
            "start dock")
        .inOrder();
  }

  @Test
  void aTraceHasNoHaltOfAnActionThatNeverStarted() {
    CallTrace trace = new CallTrace();
    stowing(trace).halt();

    assertThat(trace.calls()).doesNotContain("halt dock");
  }

  @Test
  void listenersThatJoinDuringACleanUpHearOfItAndOfTheWait() {
    Tree tree = stowing();
    Statistics statistics = new Statistics();
    try (Attachment unused = tree.attach(recorder);
        Attachment unusedToo = tree.attach(statistics)) {
      tree.tick();
      clock.advance(Duration.ofSeconds(2));
      finish(tree);
    }

    assertThat(recorded(1, DOCK).awaited()).hasValue(STOWING);
    assertThat(recorded(1, JOB).status()).isEqualTo(IDLE);
    assertThat(recorded(1, STOW).status()).isEqualTo(RUNNING);
    assertThat(statistics.of("stow").starts()).isEqualTo(1);
    assertThat(statistics.of("stow").successes()).isEqualTo(1);
    assertThat(statistics.of("stow").active()).isEqualTo(Duration.ofSeconds(2));
  }

  @Property(tries = 400, seed = "7")
  void whatRunsAndWaitsIsRecordedAsItWasWheneverListenersJoin(@ForAll long seed) {
    Random random = new Random(seed);
    ManualClock time = new ManualClock();
    MemoryRecorder late = Recorder.inMemory(1 << 20);
    Statistics statistics = new Statistics();
    Tree tree = Tree.builder(RandomTrees.node(random, 4, true)).clock(time).build();
    for (int tick = random.nextInt(10); tick > 0; tick--) {
      tree.tick();
    }
    try (Attachment unused = tree.attach(late);
        Attachment unusedToo = tree.attach(statistics)) {
      for (int step = 0; step < 40; step++) {
        switch (random.nextInt(20)) {
          case 0, 1 -> tree.halt();
          case 2 -> tree.reset();
          case 3 -> tree.settle();
          case 4 -> {
            tree.pause();
            tree.resume();
          }
          default -> tree.tick();
        }
        time.advance(Duration.ofSeconds(1));
        assertAgree(tree, late.recording().at(Long.MAX_VALUE), statistics);
      }
    }
  }

  private static void assertAgree(Tree tree, Moment moment, Statistics statistics) {
    String text = Render.text(tree);
    List<String> lines = text.lines().toList();
    for (NodeInfo node : tree.definition().nodes()) {
      Moment.NodeState state = moment.nodes().get(node.id());
      boolean runs = tree.status(node) == RUNNING;
      Statistics.Figures it = statistics.of(node);
      assertWithMessage("node %s of\n%s", node.id(), text)
          .that(
              List.of(
                  state.status() == RUNNING,
                  state.awaited().isPresent(),
                  it.starts() - it.successes() - it.failures() - it.skips() - it.halts()))
          .containsExactly(runs, lines.get(node.id()).contains("waits for "), runs ? 1L : 0L)
          .inOrder();
    }
  }
}
