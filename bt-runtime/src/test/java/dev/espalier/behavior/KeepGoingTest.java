package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Activity;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.testing.ManualClock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How a framework ends {@code run}: by a condition, or by an exception of its own. */
final class KeepGoingTest {
  private static final Duration PERIOD = Duration.ofMillis(10);
  private static final Duration LONG = Duration.ofSeconds(1);

  private static final class ForceStopException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final List<String> log = new ArrayList<>();
  private final ManualClock clock = new ManualClock();
  private Runnable onHalt = () -> {};
  private long stillAt;

  private Node motor(String name, int ticks) {
    return activity(
        name,
        () ->
            new Activity() {
              private int done;

              @Override
              public Status onRunning() {
                log.add(name);
                return ++done == ticks ? SUCCESS : RUNNING;
              }

              @Override
              public void onHalt() {
                log.add(Thread.currentThread().isInterrupted() ? "spoilt stop" : "stop " + name);
                onHalt.run();
              }

              @Override
              public boolean isStopped() {
                return clock.nanoTime() >= stillAt;
              }
            });
  }

  private Tree tree(Node root) {
    return Tree.builder(root).clock(clock).build();
  }

  private boolean isBefore(int tick) {
    return clock.nanoTime() < PERIOD.toNanos() * (tick - 1);
  }

  @Test
  void eachTickFollowsEveryTickAndMayUseTheTree() {
    Tree tree = tree(motor("drive", 2));

    Status status = tree.run(PERIOD, () -> true, () -> log.add(tree.explain().status().name()));

    assertThat(status).isEqualTo(SUCCESS);
    assertThat(log).containsExactly("drive", "RUNNING", "drive", "SUCCESS").inOrder();
  }

  @Test
  void aConditionThatNeverHeldStartsNothing() {
    assertThat(tree(motor("drive", 2)).run(PERIOD, () -> false, () -> log.add("each")))
        .isEqualTo(FAILURE);
    assertThat(log).isEmpty();
  }

  @Test
  void theEndHaltsStartsNoCleanUpAndWaitsForASlowStopInSilence() {
    stillAt = PERIOD.toNanos() * 6;
    Tree tree = tree(motor("drive", 9).finallyRun(motor("stow", 2), LONG));

    assertThat(tree.run(PERIOD, () -> isBefore(3), () -> log.add("each"))).isEqualTo(FAILURE);

    assertThat(log).containsExactly("drive", "each", "drive", "each", "stop drive").inOrder();
    assertThat(clock.nanoTime()).isEqualTo(stillAt);
    assertThat(tree.isStopped()).isFalse();
  }

  @Test
  void theEndCutsACleanUpThatOutlivesTheRoot() {
    Node racing = motor("drive", 99).finallyRun(motor("stow", 99), LONG).forAtMost(PERIOD);

    assertThat(tree(racing).run(PERIOD, () -> isBefore(6), () -> log.add("each")))
        .isEqualTo(SUCCESS);

    assertThat(log.subList(log.size() - 3, log.size()))
        .containsExactly("stow", "each", "stop stow")
        .inOrder();
  }

  @Test
  void anInterruptThatTheConditionSeesIsHiddenFromHooksAndKept() {
    Thread me = Thread.currentThread();

    tree(motor("drive", 9)).run(PERIOD, () -> !me.isInterrupted(), me::interrupt);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(log).containsExactly("drive", "stop drive").inOrder();
  }

  @Test
  void nothingIsDoneAfterAStopOrAClose() {
    Tree stopped = tree(motor("drive", 9));
    Tree closed = tree(motor("lift", 9));

    stopped.run(PERIOD, () -> true, () -> note(stopped::requestStop));
    closed.run(PERIOD, () -> true, () -> note(closed::close));

    assertThat(log)
        .containsExactly("drive", "each", "stop drive", "lift", "each", "stop lift")
        .inOrder();
  }

  private void note(Runnable work) {
    log.add("each");
    work.run();
  }

  private static boolean fail(RuntimeException thrown) {
    throw thrown;
  }

  @Test
  void whatTheCallersOwnCodeThrowsComesOutAsItIsAfterTheHalt() {
    var first = new IllegalStateException("telemetry");
    var second = new IllegalStateException("condition");
    var ofHook = new IllegalStateException("hook");
    Tree tree = tree(motor("drive", 9));

    assertThat(assertThrows(Throwable.class, () -> tree.run(PERIOD, () -> true, () -> fail(first))))
        .isSameInstanceAs(first);
    onHalt = () -> fail(ofHook);
    assertThat(
            assertThrows(
                Throwable.class, () -> tree.run(PERIOD, () -> log.size() < 3 || fail(second))))
        .isSameInstanceAs(second);

    assertThat(log).containsExactly("drive", "stop drive", "drive", "stop drive").inOrder();
    assertThat(second.getSuppressed()).asList().containsExactly(ofHook);
  }

  @Test
  void aNodesForcedStopComesOutAsItIsEvenIfAHookThrowsItAgain() {
    var stop = new ForceStopException();
    onHalt = () -> fail(stop);
    Tree tree = tree(parallel(motor("drive", 9), action("quit", () -> fail(stop))));

    assertThat(assertThrows(Throwable.class, tree::tick)).isSameInstanceAs(stop);

    assertThat(log).containsExactly("drive", "stop drive").inOrder();
    assertThat(tree.isStopped()).isTrue();
  }

  @Test
  void anyOtherExceptionOfANodeIsStillWrapped() {
    Tree tree = tree(action("bug", () -> fail(new IllegalStateException())));

    assertThrows(TickException.class, () -> tree.run(PERIOD, () -> true));
  }
}
