package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.chance;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.receive;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.waitFor;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Attachment;
import dev.espalier.Engines;
import dev.espalier.Inbox;
import dev.espalier.Key;
import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.TreeListener;
import dev.espalier.debug.Recorder;
import dev.espalier.debug.Recording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
@SuppressWarnings("try") // An attachment does its work by being open.
class AttachTest extends Rig {
  private static final Key<String> WORD = Key.of("word", String.class);

  private final Ear ear = new Ear();

  /** Notes a start as {@code (A}, an end as {@code A)}, and RUNNING as {@code A*}. */
  private static class Ear implements TreeListener {
    private final List<String> heard = new ArrayList<>();

    void hasHeard(String expected) {
      assertThat(String.join(" ", heard)).isEqualTo(expected);
      heard.clear();
    }

    @Override
    public void attached(Tree tree) {
      heard.add("attached");
    }

    @Override
    public void nodeStarted(Tree tree, NodeInfo node) {
      heard.add("(" + node.name());
    }

    @Override
    public void nodeRunning(Tree tree, NodeInfo node) {
      heard.add(node.name() + "*");
    }

    @Override
    public void nodeFinished(Tree tree, NodeInfo node, Status status, Throwable cause) {
      heard.add(node.name() + ")");
    }

    @Override
    public void nodeHalted(Tree tree, NodeInfo node) {
      heard.add(node.name() + "!");
    }

    @Override
    public void keyChanged(Tree tree, Key<?> key) {
      heard.add("{" + key + "}");
    }

    @Override
    public void paused(Tree tree) {
      heard.add("paused");
    }

    @Override
    public void stopped(Tree tree, TickException fault) {
      heard.add("stopped");
    }

    @Override
    public void closed(Tree tree) {
      heard.add("closed");
    }

    @Override
    public void detached(Tree tree) {
      heard.add("detached");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aListenerJoinsAndLeavesWithoutDisturbingWhatRuns(boolean hot) {
    plant(sequence(leaf("A", "RRS"), setKey(WORD, "hi"), leaf("B", "R")).named("S"));
    if (hot) {
      Engines.specialise(tree, null);
    }
    ticks("+A: RUNNING");
    Attachment attachment = tree.attach(ear);
    ear.hasHeard("attached (S (A A* S*");
    ticks("A: RUNNING", "A +B: RUNNING");
    ear.hasHeard("A* S* A) (setKey {word} setKey) (B B* S*");
    attachment.close();
    attachment.close();
    ticks("B: RUNNING");
    halts("-B");
    ear.hasHeard("detached");
  }

  @Test
  void timersInboxesAndTheGeneratorCarryOver() {
    Inbox<String> words = Inbox.of("words", String.class);
    TreeDefinition definition =
        TreeDefinition.of(sequence(waitFor(ofMillis(3)), receive(words, WORD), chance(0.5)));
    Tree twin = Tree.builder(definition).clock(clock).seed(1).build();
    plant(Tree.builder(definition).seed(1));
    for (int i = 0; i < 100; i++) {
      assertThat(twin.send(words, "w" + i) && tree.send(words, "w" + i)).isTrue();
      assertThat(tree.tick()).isEqualTo(twin.tick());
      try (Attachment unused = tree.attach(ear)) {
        clock.advance(ofMillis(1));
        assertThat(tree.tick()).isEqualTo(twin.tick());
      }
    }
    assertThat(tree.blackboard().get(WORD)).isEqualTo(twin.blackboard().get(WORD));
  }

  @Test
  void onlyThatInstanceLeavesTheSharedCodeAndItReturnsToIt() {
    TreeDefinition definition = TreeDefinition.of(leaf("A", "R"));
    Tree other = Tree.of(definition);
    plant(Tree.builder(definition));
    try (Attachment unused = tree.attach(ear)) {
      other.tick();
      ear.hasHeard("attached");
      assertThat(Engines.shareCode(tree, other)).isFalse();
    }
    assertThat(Engines.shareCode(tree, other)).isTrue();
  }

  @Test
  void listenersComeAndGoIndependently() {
    Ear built = new Ear();
    Ear later = new Ear();
    plant(Tree.builder(leaf("A", "R")).listener(built));
    Attachment first = tree.attach(ear);
    Attachment second = tree.attach(later);
    first.close();
    tree.tick();
    tree.close();
    second.close();
    ear.hasHeard("attached detached");
    built.hasHeard("attached (A A* A! closed");
    later.hasHeard("attached (A A* A! closed");
    refused("this tree is closed", () -> tree.attach(ear));
  }

  @Test
  void aPauseOrAStopThatIsInForceIsTold() {
    plant(sequence(leaf("A", "R")).named("S"));
    tree.tick();
    tree.pause();
    tree.attach(ear).close();
    ear.hasHeard("attached (S S* paused detached");
    tree.resume();
    tree.requestStop();
    tree.attach(ear).close();
    ear.hasHeard("attached stopped detached");
  }

  @Test
  void aCleanUpThatHasOutlivedItsNodeIsToldAndGoesOn() {
    plant(
        reactiveFallback(
                sequence(check("C", "FS"), leaf("B", "R")).named("S"),
                leaf("A", "R").finallyRun(leaf("stow", "RS"), ofDays(1)))
            .named("F"));
    ticks("C? +A: RUNNING", "C? -A: RUNNING", "+stow: RUNNING");
    tree.attach(ear);
    ear.hasHeard("attached (F (S (B B* S* (stow stow* F*");
    ticks("stow +B: RUNNING");
  }

  @Test
  void aListenerThatRefusesLeavesTheTreeRunning() {
    plant(leaf("A", "R"));
    ticks("+A: RUNNING");
    Ear refusing =
        new Ear() {
          @Override
          public void attached(Tree tree) {
            throwBug();
          }
        };
    refused("bug", () -> tree.attach(refusing));
    ticks("A: RUNNING");
    refusing.hasHeard("");

    Ear lackingAJar =
        new Ear() {
          @Override
          public void nodeStarted(Tree tree, NodeInfo node) {
            throw new NoClassDefFoundError();
          }
        };
    assertThrows(NoClassDefFoundError.class, () -> tree.attach(lackingAJar));
    ticks("A: RUNNING");
    lackingAJar.hasHeard("attached detached");
  }

  @Test
  void aNodesOwnCallTakesEffectAsTheTickEnds() {
    plant(sequence(action("watch", () -> tree.attach(ear)), leaf("A", "R")).named("S"));
    ticks("+A: RUNNING");
    ear.hasHeard("attached (S (A A* S*");
  }

  @Test
  void aTickThatOutlastsTheLimitIsNotInterruptedAndAttachesAsItEnds() {
    Semaphore entered = new Semaphore(0);
    Semaphore mayLeave = new Semaphore(0);
    Runnable slow =
        () -> {
          entered.release();
          mayLeave.acquireUninterruptibly();
        };
    plant(
        Tree.builder(sequence(action("slow", slow), leaf("A", "R")).named("S"))
            .stopLimit(ofMillis(20)));
    var tick = CompletableFuture.supplyAsync(tree::tick);
    entered.acquireUninterruptibly();
    tree.attach(ear);
    ear.hasHeard("");
    mayLeave.release();
    assertThat(tick.join()).isEqualTo(Status.RUNNING);
    ear.hasHeard("attached (S (A A* S*");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anotherThreadsListenerHearsOnlyWholeTicks(boolean busy) {
    tree = Tree.of(waitFor(ofDays(1)));
    var loop = CompletableFuture.supplyAsync(() -> tree.run(busy ? ofNanos(1) : ofDays(1)));
    for (int i = 0; i < 200; i++) {
      StringBuilder ticks = new StringBuilder();
      tree.attach(
              new TreeListener() {
                @Override
                public void tickStarted(Tree tree) {
                  ticks.append('(');
                }

                @Override
                public void tickEnded(Tree tree, Status status) {
                  ticks.append(')');
                }

                @Override
                public void detached(Tree tree) {
                  ticks.append('.');
                }
              })
          .close();
      assertThat(ticks.toString().replace("()", "")).isEqualTo(".");
    }
    assertThat(loop.isDone()).isFalse();
    tree.requestStop();
    assertThat(loop.join()).isEqualTo(Status.FAILURE);
  }

  @Test
  void aRecordingBeginsWithWhatIsRunningAndEndsWithTheHandle(@TempDir Path folder)
      throws IOException {
    plant(sequence(setKey(WORD, "hi"), leaf("A", "RRS"), leaf("B", "R")));
    tree.tick();
    Recorder recorder = Recorder.toFile(folder.resolve("agent.btrec"));
    try (Attachment unused = tree.attach(recorder)) {
      tree.tick();
      tree.tick();
    }
    tree.halt();
    try (Recording recording = Recording.open(folder.resolve("agent.btrec"))) {
      assertThat(recording.at(1).nodes().get(2).status()).isEqualTo(Status.RUNNING);
      assertThat(recording.at(2).nodes().get(2).status()).isEqualTo(Status.SUCCESS);
      assertThat(recording.at(recording.lastTick()).nodes().get(3).status())
          .isEqualTo(Status.RUNNING);
      assertThat(recording.ending()).isEqualTo(Recording.Ending.WHOLE);
    }
  }
}
