package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.copyKey;
import static dev.espalier.Nodes.race;
import static dev.espalier.Nodes.resumingSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.waitFor;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.ports.LongVariable;
import dev.espalier.spi.Child;
import dev.espalier.spi.CustomNode;
import dev.espalier.testing.ManualClock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A snapshot in a tree that has been edited since. */
final class EditedTreesTest {
  private final ManualClock clock = new ManualClock();
  private final List<String> calls = new ArrayList<>();

  private Node say(String word) {
    return action(word, () -> calls.add(word));
  }

  private static Node waits(int seconds) {
    return waitFor(ofSeconds(seconds));
  }

  /** Saves the old tree after a tick, and ticks the edited one a second later. */
  private Tree reload(Node old, Node edited) {
    Tree saved = Tree.builder(old).clock(clock).build();
    saved.tick();
    Tree tree = Tree.builder(edited).clock(clock).restore(saved.save()).build();
    calls.clear();
    clock.advance(ofSeconds(1));
    tree.tick();
    return tree;
  }

  private String refusal(Node old, Node edited) {
    return assertThrows(IllegalArgumentException.class, () -> reload(old, edited)).getMessage();
  }

  @Test
  void theRunningChildKeepsItsPlaceHoweverManySiblingsComeAndGo() {
    List<Function<List<Node>, Node>> parents = List.of(Nodes::sequence, Nodes::resumingSequence);
    int[] widths = {0, 1, 7, 8, 9, 63, 64, 70};
    for (Function<List<Node>, Node> parent : parents) {
      for (int before : widths) {
        for (int after : widths) {
          Tree tree = reload(parent.apply(steps(before)), parent.apply(steps(after)));
          assertThat(calls).containsExactly("last");
          assertThat(tree.status()).isEqualTo(Status.SUCCESS);
        }
      }
    }
  }

  private List<Node> steps(int first) {
    List<Node> steps = new ArrayList<>();
    IntStream.range(0, first).forEach(i -> steps.add(say("step " + i)));
    steps.addAll(List.of(waits(1), say("last")));
    return steps;
  }

  @Test
  void namesakesAreToldApartByTheirLiteralsAndTheirChildren() {
    reload(
        sequence(sequence(say("a")), sequence(waits(0), say("b"), waits(1), say("c"))),
        sequence(
            sequence(say("new")),
            sequence(say("a")),
            sequence(waits(0), waits(9), say("b"), waits(1), say("c"), say("d"))));

    assertThat(calls).containsExactly("c", "d").inOrder();
  }

  @Test
  void aChangedLiteralMovesNothingAndATimerKeepsItsEnd() {
    reload(
        sequence(waits(0), waits(1), say("a"), waits(2)),
        sequence(waits(0), waits(50), say("a"), waits(3)));

    assertThat(calls).containsExactly("a");
  }

  @Test
  void eachLocalKeyFollowsItsNodes() {
    Function<String, Node> part =
        word -> {
          Key<String> own = Key.local("own", String.class);
          return sequence(
                  setKey(own, word), waits(word.length()), copyKey(own, Key.of(word, String.class)))
              .named(word);
        };
    Tree tree =
        reload(
            race(part.apply("a"), part.apply("bb")),
            race(part.apply("ccc"), part.apply("bb"), part.apply("a")));

    assertThat(tree.blackboard().snapshot()).containsExactly("a", "a");
  }

  @Test
  void whatWasRunningOrRememberedMayNotMove() {
    assertThat(refusal(sequence(say("a"), waits(1)), sequence(say("a"), waits(1).retry(2))))
        .contains("sequence/waitFor was running");
    assertThat(refusal(sequence(say("a").runOnce(), waits(1)), sequence(say("a"), waits(1))))
        .contains("sequence/runOnce remembered something");
  }

  @Test
  void aStepMayNotCrossThePlaceOfItsSequence() {
    assertThat(refusal(sequence(say("a"), waits(1)), sequence(waits(1), say("a"))))
        .contains(
            "sequence/a has moved to the other side of sequence/waitFor, so it would run again");
    assertThat(refusal(resumingSequence(waits(1), say("a")), resumingSequence(say("a"), waits(1))))
        .contains("would be left out");
  }

  @Test
  void aCustomParentWithVariablesTakesNewChildrenOnlyAtItsEnd() {
    Function<List<Node>, Node> parent =
        children ->
            CustomNode.control("turns", children)
                .build(
                    setup -> {
                      List<Child> all = setup.children();
                      LongVariable turn = setup.longVariable();
                      return (frame, starting) -> all.get((int) turn.get(frame)).tick(frame);
                    });

    assertThat(
            reload(parent.apply(List.of(waits(1))), parent.apply(List.of(waits(1), say("a"))))
                .status())
        .isEqualTo(Status.SUCCESS);
    assertThat(refusal(parent.apply(List.of(waits(1))), parent.apply(List.of(say("a"), waits(1)))))
        .contains("turns/waitFor has moved");
  }

  @Test
  void anotherTreeIsRefusedEvenIfNothingWasRunning() {
    assertThat(refusal(sequence(say("a")), sequence(say("b")))).contains("from another tree");
  }

  @Test
  void aKeyMayNotChangeItsType() {
    assertThat(
            refusal(
                sequence(setKey(Key.of("k", Integer.class), 1), waits(1)),
                sequence(setKey(Key.of("k", String.class), "1"), waits(1))))
        .contains(
            "the key 'k': it holds a java.lang.Integer where this tree has a java.lang.String");
  }
}
