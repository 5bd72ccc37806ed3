package dev.espalier.runtime;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.FAILURE;
import static java.time.Duration.ofNanos;
import static org.junit.jupiter.api.Timeout.ThreadMode.SEPARATE_THREAD;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Four threads post, stop, pause and answer while a tree runs. */
class StressTest {
  private static final int STARTS = Integer.getInteger("espalier.starts", 400);
  private static final Key<Boolean> DANGER = Key.of("danger", Boolean.class);
  private static final Key<Integer> OUTPUT = Key.of("output", Integer.class);

  private final List<Semaphore> turns = new ArrayList<>();
  private final List<Thread> meddlers = new ArrayList<>();
  private Auditor robot;
  private Tree tree;
  private int outputs;
  private int pauses;

  @Test
  @Timeout(value = 600, threadMode = SEPARATE_THREAD) // A deadlock takes no notice of an interrupt.
  void noHaltIsLostNoOutputIsLateAndNoThreadIsLeft() throws InterruptedException {
    robot = new Auditor();
    AuditorNodes nodes = AuditorNodes.of(robot);
    Node job =
        sequence(
            nodes.ask().into(OUTPUT),
            nodes.crunch(Input.from(() -> robot.current)).progressInto(OUTPUT).into(OUTPUT));
    Node escape = nodes.retreat().onlyWhile(condition("danger", this::inDanger));
    Node root = reactiveFallback(escape, job).forceSuccess().repeatForever();
    tree = Tree.builder(root).set(DANGER, false).listener(audit()).build();

    meddle(1, random -> tree.post(DANGER, random.nextInt(5) == 0));
    meddle(2, random -> Optional.ofNullable(robot.answers.poll()).ifPresent(Runnable::run));
    meddle(3, random -> sometimes(random, 20, tree::requestStop));
    meddle(4, random -> sometimes(random, 10, this::pauseBriefly));
    int stops = 0;
    try {
      while (robot.starts < STARTS || outputs == 0 || pauses == 0) {
        assertThat(tree.run(ofNanos(100_000))).isEqualTo(FAILURE);
        assertThat(robot.breaches).isEmpty();
        assertThat(robot.current).isEqualTo(0);
        stops++;
        tree.reset();
      }
      tree.tick();
      tree.close();
      assertThat(robot.workers.stream().filter(Thread::isAlive)).isEmpty();
    } finally {
      for (Thread meddler : meddlers) {
        meddler.interrupt();
        meddler.join();
      }
    }

    assertThat(robot.breaches).isEmpty();
    assertThat(robot.ends).isEqualTo(robot.starts);
    assertThat(robot.halts).isGreaterThan(0);
    if (System.getProperty("espalier.starts") != null) {
      System.out.printf(
          Locale.ROOT,
          "%,d starts, %,d halts, %,d outputs, %,d stops, %,d pauses%n",
          robot.starts,
          robot.halts,
          outputs,
          stops,
          pauses);
    }
  }

  private boolean inDanger() {
    return tree.blackboard().get(DANGER);
  }

  @SuppressWarnings("ThreadPriorityCheck") // The yield only widens a race; nothing relies on it.
  private void pauseBriefly() {
    tree.pause();
    Thread.yield();
    tree.resume();
  }

  private TreeListener audit() {
    return new TreeListener() {
      @Override
      public void tickStarted(Tree tree) {
        turns.forEach(Semaphore::release);
      }

      @Override
      public void paused(Tree tree) {
        pauses++;
      }

      @Override
      public void keyChanged(Tree tree, Key<?> key) {
        if (key.equals(OUTPUT)) {
          outputs++;
          robot.checkOutput(tree.blackboard().get(OUTPUT));
        }
      }
    };
  }

  /**
   * Starts a thread that acts as each tick begins, so that it races the tick and cannot starve it.
   */
  private void meddle(int seed, Consumer<SplittableRandom> act) {
    Semaphore turn = new Semaphore(0);
    turns.add(turn);
    SplittableRandom random = new SplittableRandom(seed);
    Runnable untilInterrupted =
        () -> {
          try {
            while (true) {
              turn.acquire();
              turn.drainPermits();
              act.accept(random);
            }
          } catch (InterruptedException theTestIsOver) {
            // The thread ends.
          }
        };
    Thread thread = new Thread(untilInterrupted, "meddler " + seed);
    thread.setDaemon(true);
    thread.setUncaughtExceptionHandler(
        (unused, thrown) -> {
          robot.breaches.add(thread.getName() + " met " + thrown);
          tree.requestStop();
        });
    meddlers.add(thread);
    thread.start();
  }

  private static void sometimes(SplittableRandom random, int oneIn, Runnable act) {
    if (random.nextInt(oneIn) == 0) {
      act.run();
    }
  }
}
