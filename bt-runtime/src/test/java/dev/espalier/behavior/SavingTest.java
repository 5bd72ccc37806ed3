package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.chance;
import static dev.espalier.Nodes.copyKey;
import static dev.espalier.Nodes.isSet;
import static dev.espalier.Nodes.receive;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Blackboard;
import dev.espalier.Inbox;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.NodeInfo;
import dev.espalier.Snapshot;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeListener;
import dev.espalier.ports.LongVariable;
import dev.espalier.ports.Variable;
import dev.espalier.spi.Call;
import dev.espalier.spi.CustomNode;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.Target;
import dev.espalier.testing.ManualClock;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

/** What a snapshot holds, and what it refuses. */
final class SavingTest {
  private static final Key<URI> LINK = Key.of("link", URI.class);
  private static final Key<Integer> COUNT = Key.of("count", Integer.class);
  private static final URI DOCK = URI.create("dock:1");

  private final ManualClock clock = new ManualClock();
  private final List<String> calls = new ArrayList<>();

  enum Phase {
    OUT,
    BACK
  }

  static final class Jammed extends Exception {
    private static final long serialVersionUID = 1;
    final int joint;

    Jammed(int joint) {
      this.joint = joint;
    }
  }

  private TreeBuilder from(Tree saved, Node root) {
    return Tree.builder(root).clock(clock).restore(Snapshot.fromBytes(saved.save().toBytes()));
  }

  private Tree ticked(Node root) {
    Tree tree = Tree.builder(root).clock(clock).build();
    tree.tick();
    return tree;
  }

  @Test
  void aTimerHasTheTimeLeftThatItHadHoweverLongTheTreeWasAway() {
    Tree old = ticked(waitFor(ofSeconds(10)));
    clock.advance(ofSeconds(7));
    Snapshot saved = old.save();
    clock.advance(ofSeconds(1000));
    Tree tree = Tree.builder(waitFor(ofSeconds(10))).clock(clock).restore(saved).build();

    clock.advance(ofSeconds(3).minusNanos(1));
    assertThat(tree.tick()).isEqualTo(RUNNING);
    clock.advance(Duration.ofNanos(1));
    assertThat(tree.tick()).isEqualTo(SUCCESS);
  }

  @Test
  void theGeneratorGoesOnAndOutranksANewSeed() {
    Tree old = ticked(chance(0.5));
    Tree tree = from(old, chance(0.5)).seed(1).build();

    for (int i = 0; i < 64; i++) {
      assertThat(tree.tick()).isEqualTo(old.tick());
    }
  }

  @Test
  void inboxesAndPostsAreKeptAndStayInTheSavedTreeToo() {
    Inbox<Phase> phases = Inbox.of("phases", Phase.class);
    Node root = sequence(isSet(COUNT), receive(phases, Key.of("phase", Phase.class)));
    Tree old = Tree.builder(root).external(COUNT).build();
    old.send(phases, Phase.BACK);
    old.send(phases, Phase.OUT);
    old.post(COUNT, 4);
    Tree tree = from(old, root).build();

    assertThat(old.blackboard().find(COUNT)).isEmpty();
    for (Tree each : List.of(old, tree)) {
      assertThat(each.tick()).isEqualTo(SUCCESS);
      assertThat(each.blackboard().snapshot()).containsExactly("count", 4, "phase", Phase.BACK);
      assertThat(each.drain(phases)).containsExactly(Phase.OUT);
    }
  }

  @Test
  void aResetPutsBackWhatTheSavedTreeWasGiven() {
    Node root = setKey(COUNT, COUNT.map(count -> count + 1));
    Tree old = Tree.builder(root).set(COUNT, 10).build();
    old.tick();
    Tree tree = from(old, root).set(COUNT, 0).build();

    assertThat(tree.blackboard().get(COUNT)).isEqualTo(11);
    tree.reset();
    assertThat(tree.blackboard().get(COUNT)).isEqualTo(10);
  }

  @Test
  void aPausedOrStoppedTreeIsStillSo() {
    Node root = sequence(waitFor(ofSeconds(1)), action("move", () -> calls.add("move")));
    Tree old = ticked(root);
    old.pause();
    Tree paused = from(old, root).build();
    old.resume();
    old.requestStop();
    Tree stopped = from(old, root).build();
    clock.advance(ofSeconds(5));

    assertThat(paused.isPaused()).isTrue();
    paused.resume();
    assertThat(paused.tick()).isEqualTo(RUNNING);
    assertThat(stopped.tick()).isEqualTo(FAILURE);
    stopped.rearm();
    assertThat(stopped.tick()).isEqualTo(RUNNING);
    assertThat(calls).isEmpty();
  }

  @Test
  void aCustomNodeKeepsItsVariables() {
    Node root =
        CustomNode.decorator("shuttle", alwaysSucceed())
            .build(
                setup -> {
                  Variable<Phase> phase = setup.variable();
                  LongVariable since = setup.longVariable();
                  return (frame, starting) -> {
                    if (starting) {
                      phase.set(frame, Phase.BACK);
                      since.set(frame, frame.nanoTime());
                    }
                    calls.add(phase.get(frame) + " " + (frame.nanoTime() - since.get(frame)));
                    return RUNNING;
                  };
                });
    Tree old = ticked(root);
    clock.advance(Duration.ofNanos(5));
    from(old, root).clock(new ManualClock(-99)).build().tick();

    assertThat(calls).containsExactly("BACK 0", "BACK 5").inOrder();
  }

  @Test
  void aFailureFromBeforeTheSaveKeepsTheClassOfItsCause() {
    Call.Direct jam =
        frame -> {
          throw new Jammed(2);
        };
    Node lift =
        NodeType.action(Node.class, "lift", ports -> jam)
            .declares(Jammed.class)
            .build()
            .on(Target.of(this))
            .toNode();
    Node root =
        lift.finallyRun(waitFor(ofSeconds(1)), ofSeconds(5))
            .recoverOn(Jammed.class, action("free", () -> calls.add("free")));
    Tree tree = from(ticked(root), root).build();
    clock.advance(ofSeconds(1));

    assertThat(tree.tick()).isEqualTo(SUCCESS);
    assertThat(calls).containsExactly("free");
  }

  @Test
  void aValueThatANodeWroteNeedsACodec() {
    Node root = setKey(LINK, DOCK);
    Tree with = Tree.builder(root).codec(URI.class, URI::toString, URI::create).build();
    with.tick();

    assertThat(assertThrows(IllegalStateException.class, ticked(root)::save))
        .hasMessageThat()
        .contains("the key 'link': java.net.URI has no codec");
    assertThat(assertThrows(IllegalArgumentException.class, from(with, root)::build))
        .hasMessageThat()
        .contains("the key 'link': java.net.URI was saved with a codec");
    assertThat(
            from(with, root)
                .codec(URI.class, URI::toString, URI::create)
                .build()
                .blackboard()
                .get(LINK))
        .isEqualTo(DOCK);
  }

  @Test
  void aValueFromOutsideThatHasNoCodecMustBeSuppliedAgain() {
    Node root = copyKey(LINK, Key.of("copy", URI.class));
    Tree old = Tree.builder(root).set(LINK, DOCK).build();
    URI other = URI.create("dock:2");

    assertThat(assertThrows(IllegalArgumentException.class, from(old, root)::build))
        .hasMessageThat()
        .containsMatch("the key 'link'.*Supply it");
    assertThat(from(old, root).set(LINK, other).build().blackboard().get(LINK)).isEqualTo(other);
  }

  @Test
  void aListenerHearsOfARunningNodeBeforeItEnds() {
    Node root = waitFor(ofSeconds(1));
    TreeListener listener =
        new TreeListener() {
          @Override
          public void nodeStarted(Tree tree, NodeInfo node) {
            calls.add("started " + node.name());
          }
        };
    from(ticked(root), root).listener(listener).build().tick();

    assertThat(calls).containsExactly("started waitFor");
  }

  @Test
  void aTreeIsNotSavedFromInsideOrOnceClosed() {
    AtomicReference<Tree> self = new AtomicReference<>();
    self.set(Tree.of(action("save", () -> self.get().save())));

    assertThat(assertThrows(TickException.class, self.get()::tick))
        .hasCauseThat()
        .hasMessageThat()
        .contains("between ticks");
    self.get().close();
    assertThat(assertThrows(IllegalStateException.class, self.get()::save))
        .hasMessageThat()
        .contains("closed");
  }

  @Test
  void anotherThreadSavesBetweenTheTicksOfRun() throws InterruptedException {
    Key<Integer> copy = Key.of("copy", Integer.class);
    Node root =
        sequence(setKey(COUNT, COUNT.map(count -> count + 1)), copyKey(COUNT, copy))
            .repeatForever();
    Tree tree = Tree.builder(root).set(COUNT, 0).set(copy, 0).build();
    Thread loop = new Thread(() -> tree.run(Duration.ofNanos(1)));
    loop.start();
    try {
      for (int i = 0; i < 30; i++) {
        Blackboard values = from(tree, root).build().blackboard();
        assertThat(values.get(copy)).isEqualTo(values.get(COUNT));
      }
    } finally {
      tree.requestStop();
      loop.join();
    }
  }
}
