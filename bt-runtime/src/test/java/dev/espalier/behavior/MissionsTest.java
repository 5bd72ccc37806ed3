package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Activity;
import dev.espalier.ConditionNode;
import dev.espalier.Node;
import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.testing.ManualClock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * Stops that take time, and clean-ups. A start reads {@code +A}, an end {@code A.}, a halt {@code
 * -A}.
 */
@Timeout(60)
class MissionsTest {
  private static final Duration LIMIT = Duration.ofSeconds(2);

  private final ManualClock clock = new ManualClock();
  private final List<String> log = new ArrayList<>();
  private final Set<String> facts = new HashSet<>();
  private final Object base = new Object();
  private Tree tree;

  /** Runs until the fact "A done" or "A fails", and after a halt moves while "A coasts". */
  private Node move(String name, Object... actuators) {
    return activity(
        name,
        () ->
            new Activity() {
              @Override
              public Status onStart() {
                log.add("+" + name);
                return onRunning();
              }

              @Override
              public Status onRunning() {
                boolean fails = facts.remove(name + " fails");
                if (fails || facts.remove(name + " done")) {
                  log.add(name + ".");
                  return fails ? FAILURE : SUCCESS;
                }
                return RUNNING;
              }

              @Override
              public void onHalt() {
                log.add("-" + name);
              }

              @Override
              public boolean isStopped() {
                return !facts.contains(name + " coasts");
              }

              @Override
              public Collection<?> uses() {
                return Arrays.asList(actuators);
              }
            });
  }

  private ConditionNode is(String fact) {
    return condition(fact, () -> facts.contains(fact));
  }

  private Node note(String text) {
    return action(text, () -> log.add(text));
  }

  private void plant(Node root) {
    tree = Tree.builder(root).clock(clock).stopLimit(LIMIT).haltOnExit(false).build();
  }

  private void tick(Status expected, String calls, String... newFacts) {
    facts.addAll(List.of(newFacts));
    assertThat(tree.tick()).isEqualTo(expected);
    called(calls);
  }

  private void called(String calls) {
    assertThat(String.join(" ", log)).isEqualTo(calls);
    log.clear();
  }

  private void plantTwoGoals() {
    plant(reactiveFallback(sequence(is("low"), move("dock", base)), move("go", base)));
    tick(RUNNING, "+go", "go coasts");
    tick(RUNNING, "-go", "low");
  }

  private void plantPicker() {
    plant(
        reactiveFallback(
            sequence(is("hit"), note("brake").urgent()),
            sequence(is("low"), move("dock")),
            move("pick").finallyRun(move("stow"), LIMIT)));
    tick(RUNNING, "+pick");
  }

  @Test
  void aSuccessorWaitsUntilTheHaltedActionHasStopped() {
    plantTwoGoals();
    tick(RUNNING, "");
    assertThat(tree.explain().toString()).contains("waits for go to stop");

    facts.remove("go coasts");
    tick(RUNNING, "+dock");
    assertThat(tree.explain().toString()).doesNotContain("go to stop");
  }

  @Test
  void aStopPastItsLimitIsABugAndNoSuccessorStarts() {
    plantTwoGoals();
    clock.advance(LIMIT);

    TickException bug = assertThrows(TickException.class, tree::tick);

    assertThat(bug).hasCauseThat().hasMessageThat().contains("has not stopped within");
    tick(FAILURE, "");
    tree.reset();
    tick(RUNNING, "+dock");
  }

  @Test
  void anotherTreeWaitsForTheStopThoughItsOwnTreeNoLongerTicks() {
    plant(move("go", base));
    tick(RUNNING, "+go", "go coasts");
    plant(move("dock", base));
    tick(RUNNING, "-go");
    tick(RUNNING, "");

    facts.remove("go coasts");
    tick(RUNNING, "+dock");
  }

  @Test
  void anActionWithNoActuatorWaitsForItsOwnEarlierRun() {
    plant(move("go"));
    tick(RUNNING, "+go", "go coasts");
    tree.halt();
    tick(RUNNING, "-go");

    facts.remove("go coasts");
    tick(RUNNING, "+go");
  }

  @Test
  void aOneTickActionWaitsOnlyUnderUses() {
    plant(
        reactiveFallback(
            sequence(is("low"), note("beep"), note("nudge").uses(base)), move("go", base)));
    tick(RUNNING, "+go", "go coasts");
    tick(RUNNING, "beep -go", "low");

    facts.remove("go coasts");
    tick(SUCCESS, "nudge");
  }

  @Test
  void anUrgentActionWaitsForNoStopAndItsOwnMotionIsNoBug() {
    plant(reactiveFallback(sequence(is("hit"), move("back", base).urgent()), move("go", base)));
    tick(RUNNING, "+go", "go coasts");
    tick(RUNNING, "-go +back", "hit");
    clock.advance(LIMIT.multipliedBy(2));
    tick(RUNNING, "");
  }

  @Test
  void runAndCloseGoOnUntilTheActionHasStopped() {
    for (Consumer<Tree> end :
        List.<Consumer<Tree>>of(Tree::close, each -> each.run(Duration.ofMillis(20)))) {
      long start = clock.nanoTime();
      Activity coasting =
          new Activity() {
            @Override
            public Status onRunning() {
              return RUNNING;
            }

            @Override
            public boolean isStopped() {
              return clock.nanoTime() - start >= 1_000_000_000;
            }
          };
      plant(activity("go", () -> coasting).timeout(Duration.ofMillis(100)));
      tree.tick();

      end.accept(tree);

      assertThat(coasting.isStopped()).isTrue();
    }
  }

  @Test
  void closeReportsAStopThatNeverEnds() {
    plantTwoGoals();

    assertThrows(TickException.class, tree::close);

    plant(move("dock", base));
    tick(RUNNING, "+dock");
  }

  @Test
  void theCleanUpOfAFinishedRunIsPartOfTheNode() {
    plantPicker();
    tick(RUNNING, "pick. +stow", "pick fails");
    tick(FAILURE, "stow.", "stow done");
    tick(RUNNING, "+pick pick. +stow", "pick done");
    tick(SUCCESS, "stow.", "stow done");
    tick(RUNNING, "+pick pick. +stow", "pick done");
    clock.advance(LIMIT);
    tick(FAILURE, "-stow");
    assertThat(tree.failureCause("finallyRun").orElseThrow()).isInstanceOf(TimeoutException.class);
  }

  @Test
  void aLongActionStartsOnlyOnceTheBranchThatItDisplacesHasCleanedUp() {
    plantPicker();
    tick(RUNNING, "-pick", "low");
    tick(RUNNING, "+stow");
    assertThat(tree.explain().toString()).contains("waits for the clean-up stow after pick");
    assertThat(tree.status("stow")).isEqualTo(RUNNING);
    tick(RUNNING, "stow. +dock", "stow done");
  }

  @Test
  void aCleanUpUnderWayGoesOnThroughAHaltAndIsNotRepeated() {
    plantPicker();
    tick(RUNNING, "pick. +stow", "pick done");
    tick(RUNNING, "", "low");
    tick(RUNNING, "stow. +dock", "stow done");
  }

  @Test
  void whoWaitsFailsWithTheCleanUpButARemedyMayStart() {
    plant(
        fallback(
            sequence(move("pick").finallyRun(move("stow"), LIMIT).forAtMost(LIMIT), move("dock")),
            move("call")));
    tick(RUNNING, "+pick");
    clock.advance(LIMIT);
    tick(RUNNING, "-pick");
    tick(RUNNING, "+stow");
    clock.advance(LIMIT);
    tick(RUNNING, "-stow +call");
    assertThat(tree.failureCause("dock").orElseThrow()).isInstanceOf(TimeoutException.class);
  }

  @Test
  void theNextRunWaitsForTheCleanUpAndFailsWithIt() {
    plantPicker();
    tree.halt();
    tick(RUNNING, "-pick +stow");
    tick(RUNNING, "stow. +pick", "stow done");
    tree.halt();
    tick(FAILURE, "-pick +stow stow.", "stow fails");
    tick(RUNNING, "+pick");
  }

  @Test
  void innerCleanUpsComeFirstAndOuterOnesRunEvenIfTheyFail() {
    plant(move("pick").finallyRun(move("open"), LIMIT).finallyRun(move("stow"), LIMIT));
    tick(RUNNING, "+pick");
    tree.halt();
    assertThat(tree.settle()).isFalse();
    called("-pick +open");
    facts.add("open fails");
    assertThat(tree.settle()).isFalse();
    called("open. +stow");
    facts.add("stow done");
    assertThat(tree.settle()).isTrue();
    called("stow.");
  }

  @Test
  void theFinishedStepsOfAHaltedNodesCleanUpKeepTheirResults() {
    plant(move("pick").finallyRun(sequence(note("open"), move("stow")), LIMIT));
    tick(RUNNING, "+pick");
    tree.halt();
    tree.settle();

    assertThat(tree.status("open")).isEqualTo(SUCCESS);
  }

  @Test
  void aFallbackDoesNotGoBackToTheNodeWhoseCleanUpHasJustFailed() {
    plantPicker();
    tick(RUNNING, "-pick", "low");
    tick(FAILURE, "+stow stow.", "stow fails");
  }

  @Test
  void anUrgentNodeDoesNotWaitForItsOwnLastCleanUp() {
    plant(move("flee").finallyRun(move("dim"), LIMIT).urgent());
    tick(RUNNING, "+flee");
    tree.halt();
    tick(RUNNING, "-flee +dim -dim +flee");
  }

  @Test
  void aBranchBesideItDoesNotWait() {
    plant(
        parallel(
            move("pick").finallyRun(move("stow"), LIMIT).forAtMost(LIMIT),
            sequence(move("hum"), move("blink"))));
    tick(RUNNING, "+pick +hum");
    clock.advance(LIMIT);
    tick(RUNNING, "-pick hum. +blink", "hum done");
  }

  @Test
  void anUrgentActionHaltsTheCleanUpsInItsWay() {
    plantPicker();
    tick(SUCCESS, "-pick brake", "hit");
    assertThat(tree.settle()).isTrue();
    facts.clear();
    tick(RUNNING, "+pick");
    tick(RUNNING, "-pick", "low");
    tick(RUNNING, "+stow");
    tick(SUCCESS, "-stow brake", "hit");
  }

  @Test
  void nothingMovesAfterAStopAResetACloseOrAnInterrupt() {
    Consumer<Tree> interrupt =
        each -> {
          Thread.currentThread().interrupt();
          each.tick();
          assertThat(Thread.interrupted()).isTrue();
        };
    for (Consumer<Tree> cut : List.of(Tree::requestStop, Tree::reset, interrupt)) {
      plantPicker();
      cut.accept(tree);
      assertThat(tree.settle()).isTrue();
      called("-pick");

      plantPicker();
      tree.halt();
      tree.settle();
      cut.accept(tree);
      assertThat(tree.settle()).isTrue();
      called("-pick +stow -stow");
    }
    plantPicker();
    tree.halt();
    tree.settle();
    tree.close();
    called("-pick +stow -stow");
  }

  @Test
  void aPauseStartsNoCleanUpAndPausesOneUnderWay() {
    plant(move("pick").restartable().finallyRun(move("stow").restartable(), LIMIT));
    tick(RUNNING, "+pick");
    tree.pause();
    tick(RUNNING, "-pick");
    tree.resume();
    tick(RUNNING, "+pick");
    tree.halt();
    tick(RUNNING, "-pick +stow");
    tree.pause();
    clock.advance(LIMIT);
    tick(RUNNING, "-stow");
    tree.resume();
    tick(RUNNING, "+stow");
  }

  @Test
  void runReturnsOnlyOnceTheCleanUpIsDone() {
    Node stow = sequence(waitFor(Duration.ofSeconds(1)), note("stowed"));
    plant(move("pick").finallyRun(stow, LIMIT).timeout(LIMIT));

    assertThat(tree.run(Duration.ofMillis(20))).isEqualTo(FAILURE);

    called("+pick -pick stowed");
  }

  @Test
  void listenersHearOnceOfEachWait() {
    plantPicker();
    var unused =
        tree.attach(
            new TreeListener() {
              @Override
              public void nodeWaits(Tree tree, NodeInfo node, String awaited) {
                log.add(node.name() + " awaits " + awaited);
              }
            });
    tick(RUNNING, "-pick dock awaits the clean-up stow after pick", "low");
    tick(RUNNING, "+stow");
  }

  @Test
  void aLongActionAsAGuardIsWarnedOf() {
    plant(reactiveFallback(move("check"), move("pick").finallyRun(move("stow"), LIMIT)));

    assertThat(tree.definition().warnings().toString()).contains("waits for its clean-up");
  }
}
