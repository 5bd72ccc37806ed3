package dev.espalier.debug;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.alwaysFail;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.race;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Nodes.waitUntil;
import static java.time.Duration.ofSeconds;

import dev.espalier.ConditionNode;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.testing.ManualClock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What an explanation says of the branches that a failure cut short. */
class ExplainHaltsTest {
  private static final Key<String> ITEM = Key.of("item", String.class);
  private final ManualClock clock = new ManualClock();
  private boolean early = true;
  private final ConditionNode safe = condition("safe", () -> early);
  private final Node dock = sequence(alwaysSucceed(), waitFor(ofSeconds(9)).named("dock"));

  /** Ticks twice, two seconds apart. The second time, {@code safe} fails. */
  private Tree interrupted(Node root) {
    Tree tree = Tree.builder(root).set(ITEM, "cup").clock(clock).build();
    early = true;
    tree.tick();
    early = false;
    clock.advance(ofSeconds(2));
    tree.tick();
    return tree;
  }

  private static List<String> said(Tree tree) {
    return tree.explain().reasons().stream()
        .map(reason -> reason.status() + " " + reason.node().name())
        .toList();
  }

  @Test
  void aTimeoutLeadsToTheLeafThatWasRunning() {
    Tree tree = interrupted(dock.timeout(ofSeconds(2)));

    assertThat(tree.explain().toString().replaceAll("  \\(\\w+\\.java:\\d+\\)", ""))
        .isEqualTo(
            """
            The tree failed because of:
            x timeout(duration=2 s)  FAILURE: time ran out
            ! timeout/sequence/dock(duration=9 s)  HALTED""");
    assertThat(tree.status("dock")).isEqualTo(Status.IDLE);
    assertThat(tree.status("alwaysSucceed")).isEqualTo(Status.IDLE);
  }

  @Test
  void aTimeoutShowsWhyItsBranchDidNotGetOn() {
    Node stuck =
        parallel(
            sequence(alwaysSucceed(), waitUntil(condition("open", () -> false))),
            Jammed.grip(ITEM).retryForever());
    Tree tree = interrupted(stuck.timeout(ofSeconds(2)));

    assertThat(said(tree))
        .containsExactly(
            "FAILURE timeout",
            "IDLE waitUntil",
            "FAILURE open",
            "IDLE retryForever",
            "FAILURE grip")
        .inOrder();
    assertThat(tree.explain().toString()).contains("jammed on cup");
  }

  @Test
  void everyParentThatFailsNamesWhatItCutShort() {
    List<Node> wide = new ArrayList<>(Collections.nCopies(20, alwaysSucceed()));
    wide.add(0, safe);
    wide.add(dock);
    Node tall = reactiveSequence(safe, dock);
    for (int i = 0; i < 300; i++) {
      tall = sequence(tall);
    }
    Node lateCheck = sequence(waitFor(ofSeconds(1)), safe);

    for (Node root :
        List.of(
            reactiveSequence(safe, dock),
            reactiveSequence(wide),
            tall,
            dock.onlyWhile(safe),
            parallel(dock, lateCheck),
            race(lateCheck, dock))) {
      Tree tree = interrupted(root);
      assertThat(said(tree)).containsExactly("FAILURE safe", "IDLE dock").inOrder();
    }
  }

  @Test
  void aHaltInAnEarlierRunIsNotBlamed() {
    for (Node root : List.of(reactiveSequence(safe, dock), dock.onlyWhile(safe))) {
      Tree tree = interrupted(root);
      tree.tick();

      assertThat(said(tree)).containsExactly("FAILURE safe");
    }
  }

  @Test
  void aBranchThatWasPreEmptedBeforeTheTimeoutIsNotBlamed() {
    Node charge = sequence(safe.invert(), waitFor(ofSeconds(9)).named("charge"));
    Tree tree = interrupted(reactiveFallback(charge, dock).timeout(ofSeconds(4)));
    assertThat(said(tree)).containsExactly("RUNNING charge");
    clock.advance(ofSeconds(2));
    tree.tick();

    assertThat(said(tree)).containsExactly("FAILURE timeout", "IDLE charge");
  }

  @Test
  void aTimeoutOfAnEarlierAlternativeIsStillExplained() {
    Node other = sequence(waitFor(ofSeconds(1)), alwaysFail());
    Tree tree = interrupted(fallback(dock.timeout(ofSeconds(2)), other));
    clock.advance(ofSeconds(1));
    tree.tick();

    assertThat(said(tree))
        .containsExactly("FAILURE timeout", "IDLE dock", "FAILURE alwaysFail")
        .inOrder();
  }

  @Test
  void aSuccessDoesNotListTheLosers() {
    assertThat(said(interrupted(race(waitFor(ofSeconds(1)), dock))))
        .containsExactly("SUCCESS waitFor");
  }
}
