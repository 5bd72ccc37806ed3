package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SKIPPED;
import static dev.espalier.Status.SUCCESS;
import static java.time.Duration.ofMillis;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Activity;
import dev.espalier.ConditionNode;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.testing.ManualClock;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;

/**
 * The base of tests that script leaves and read what was called.
 *
 * <p>A script has a letter per call, and its last repeats: Running, Success, Failure, sKipped, or
 * {@code !} to throw. In a trace, {@code +A} starts A, {@code A} ticks it again, {@code -A} halts
 * it, and {@code C?} asks a condition. The tick's result follows the colon.
 */
abstract class Rig {
  final ManualClock clock = new ManualClock();
  final List<String> log = new CopyOnWriteArrayList<>();
  final RuntimeException bug = new IllegalStateException("bug");
  Tree tree;

  void plant(Node root) {
    plant(Tree.builder(root));
  }

  void plant(TreeBuilder builder) {
    tree = builder.clock(clock).build();
  }

  Node leaf(String name, String script) {
    Supplier<Status> results = script(script);
    Activity activity =
        new Activity() {
          @Override
          public Status onStart() {
            log.add("+" + name);
            return results.get();
          }

          @Override
          public Status onRunning() {
            log.add(name);
            return results.get();
          }

          @Override
          public void onHalt() {
            log.add("-" + name);
          }
        };
    return activity(name, () -> activity);
  }

  ConditionNode check(String name, String script) {
    Supplier<Status> results = script(script);
    return condition(name, () -> log.add(name + "?") && results.get() == SUCCESS);
  }

  Runnable note(String text) {
    return () -> log.add(text);
  }

  void throwBug() {
    throw bug;
  }

  Supplier<Status> script(String letters) {
    AtomicInteger calls = new AtomicInteger();
    return () ->
        switch (letters.charAt(Math.min(calls.getAndIncrement(), letters.length() - 1))) {
          case 'R' -> RUNNING;
          case 'S' -> SUCCESS;
          case 'F' -> FAILURE;
          case 'K' -> SKIPPED;
          default -> throw bug;
        };
  }

  /** Ticks once for each trace, and compares. */
  void ticks(String... traces) {
    for (String expected : traces) {
      Status status = tree.tick();
      assertThat(drain() + ": " + status).isEqualTo(expected);
    }
  }

  void ticksAfter(long millis, String trace) {
    clock.advance(ofMillis(millis));
    ticks(trace);
  }

  void halts(String trace) {
    tree.halt();
    called(trace);
  }

  void called(String trace) {
    assertThat(drain()).isEqualTo(trace);
  }

  TickException tickThrows() {
    return assertThrows(TickException.class, tree::tick);
  }

  /** Expects the next tick to stop the tree, blaming this node and giving this reason. */
  void tickThrows(String path, String reason) {
    TickException e = tickThrows();
    assertThat(e.path()).isEqualTo(path);
    assertThat(e).hasCauseThat().hasMessageThat().contains(reason);
  }

  static void refused(String reason, Executable call) {
    assertThat(assertThrows(RuntimeException.class, call)).hasMessageThat().contains(reason);
  }

  /** Returns once another thread has come to a bounded wait, or has given up. */
  static void untilWaiting(Thread thread, BooleanSupplier gaveUp) {
    while (thread.getState() != Thread.State.TIMED_WAITING && !gaveUp.getAsBoolean()) {
      Thread.onSpinWait();
    }
  }

  private String drain() {
    String trace = String.join(" ", log);
    log.clear();
    return trace;
  }
}
