package dev.espalier.debug;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Nodes.waitUntil;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.testing.ManualClock;
import java.io.IOException;
import java.util.Collections;
import org.junit.jupiter.api.Test;

class ExplainTest {
  private static final Key<String> ITEM = Key.of("item", String.class);
  private final ManualClock clock = new ManualClock();

  private Tree ticked(Node root) {
    Tree tree = Tree.builder(root).clock(clock).build();
    tree.tick();
    return tree;
  }

  private static String said(Tree tree) {
    return tree.explain().toString().replaceAll("  \\(\\w+\\.java:\\d+\\)", "");
  }

  @Test
  void aFailureIsTracedToEachAlternativeWithValuesAndCause() {
    Tree tree =
        ticked(
            sequence(
                setKey(ITEM, "cup"),
                fallback(condition("holding", () -> false), Jammed.grip(ITEM)),
                alwaysSucceed()));

    assertThat(said(tree))
        .isEqualTo(
            """
            The tree failed because of:
            x sequence/fallback/holding  FAILURE
            x sequence/fallback/grip(what={item: cup})  FAILURE: java.io.IOException: jammed on cup""");
    assertThat(tree.explain().reasons().get(1).cause().get()).isInstanceOf(IOException.class);
    assertThat(tree.explain().toString())
        .containsMatch("holding  FAILURE  \\(ExplainTest.java:\\d+");
  }

  @Test
  void anInvertedSuccessIsTheReasonForAFailure() {
    assertThat(said(ticked(condition("blocked", () -> true).invert())))
        .endsWith(":\n+ invert/blocked  SUCCESS");
  }

  @Test
  void aRunningTreeListsAllThatItWaitsFor() {
    Tree tree =
        ticked(
            parallel(
                alwaysSucceed(),
                waitFor(ofSeconds(1)),
                waitUntil(condition("clear", () -> false))));

    assertThat(said(tree))
        .isEqualTo(
            """
            The tree is waiting for:
            * parallel/waitFor(duration=1 s)  RUNNING
            * parallel/waitUntil  RUNNING
            x parallel/waitUntil/clear  FAILURE""");
  }

  @Test
  void statisticsAddTheTimeSpent() {
    Errand errand = new Errand();
    Tree tree = errand.tree(new Statistics(), new TreeListener() {});
    tree.tick();
    errand.clock.advance(ofSeconds(2));
    tree.tick();

    assertThat(said(tree)).endsWith("* errand/deliver/drive(duration=3 s)  RUNNING for 2 s");
  }

  @Test
  void aBugIsTracedToTheNodeThatThrew() {
    Runnable bug =
        () -> {
          throw new IllegalStateException("no map");
        };
    Tree tree = Tree.of(sequence(alwaysSucceed(), action("plan", bug)));
    assertThrows(TickException.class, tree::tick);

    assertThat(said(tree))
        .endsWith("x sequence/plan  FAILURE: java.lang.IllegalStateException: no map");
  }

  @Test
  void idlePausedAndStoppedTreesSaySo() {
    Tree tree = new Errand().tree();
    assertThat(said(tree)).contains("idle");
    tree.tick();
    tree.pause();
    assertThat(said(tree)).contains("paused");
    tree.requestStop();
    assertThat(said(tree)).contains("requestStop()");
  }

  @Test
  void aLongListOfReasonsIsCutInTheTextOnly() {
    Tree tree = ticked(fallback(Collections.nCopies(60, condition("no", () -> false))));

    assertThat(tree.explain().reasons()).hasSize(60);
    assertThat(said(tree)).endsWith("fallback/no[50]  FAILURE\n... and 10 more");
  }
}
