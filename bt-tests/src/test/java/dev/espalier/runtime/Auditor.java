package dev.espalier.runtime;

import dev.espalier.Output;
import dev.espalier.annotations.Action;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** A robot with one motor that notes every breach of the engine's promises to it. */
@SuppressWarnings("ThreadPriorityCheck") // A yield only widens a race; nothing relies on it.
public class Auditor {
  final List<String> breaches = new CopyOnWriteArrayList<>();
  final Queue<Runnable> answers = new ConcurrentLinkedQueue<>();
  final Queue<Thread> workers = new ConcurrentLinkedQueue<>();
  private final Thread ticker = Thread.currentThread();
  private final AtomicInteger callsInFlight = new AtomicInteger();

  /** The number of the run that holds the motor, or 0. Outputs carry their run's number. */
  int current;

  int starts;
  int ends;
  int halts;
  private boolean halted;

  @Action(onStart = "begin", onHalt = "cut", onEnd = "end", restartable = true)
  public CompletionStage<Integer> ask() {
    int run = current;
    CompletableFuture<Integer> answer = new CompletableFuture<>();
    answers.add(() -> answer.complete(run));
    // A minimal stage cannot be cancelled, so its answer does come after a halt.
    return answer.minimalCompletionStage();
  }

  @Action(blocking = true, onStart = "begin", onHalt = "cut", onEnd = "end")
  public int crunch(int run, Output<Integer> progress) {
    workers.add(Thread.currentThread());
    require(callsInFlight.incrementAndGet() == 1, "two blocking calls overlap");
    for (int i = 0; i < 3; i++) {
      progress.set(run);
      Thread.yield();
    }
    callsInFlight.decrementAndGet();
    return run;
  }

  @Action(everyTick = true, onStart = "begin", onHalt = "cut", onEnd = "end")
  public void retreat() {
    require(current != 0, "a call after the end");
  }

  public void begin() {
    requireTicker();
    require(current == 0, "a start while the motor is held");
    require(callsInFlight.get() == 0, "a start while a blocking call has the motor");
    current = ++starts;
    halted = false;
  }

  public void cut() {
    requireTicker();
    require(current != 0 && !halted, "a halt of what is not running");
    halted = true;
    halts++;
  }

  public void end() {
    requireTicker();
    require(current != 0, "a second end");
    current = 0;
    ends++;
  }

  void checkOutput(int run) {
    requireTicker();
    require(run == current && !halted, "an output of a run that is over");
  }

  private void requireTicker() {
    require(Thread.currentThread().equals(ticker), "a call on another thread");
  }

  private void require(boolean holds, String breach) {
    if (!holds) {
      breaches.add(breach);
    }
  }
}
