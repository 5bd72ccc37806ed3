package dev.espalier.cold;

import dev.espalier.Activity;
import dev.espalier.Input;
import dev.espalier.Output;
import dev.espalier.Status;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import dev.espalier.annotations.Uses;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Has a method of each shape. It answers by chance, and loads no class of its own as it does. */
public final class Rover implements Activity, BooleanSupplier, Runnable {
  /** A value that has to be described by reflection. */
  public record Pose(double x, List<String> tags) {}

  private final IOException jam = new IOException("jammed");
  private final Pose home = new Pose(1.5, List.of("home"));
  private final FutureTask<Boolean> done = new FutureTask<>(this, true);
  private CompletableFuture<Boolean> pending = new CompletableFuture<>();
  private long seed = 1;

  boolean alarm = true;
  int halts;

  Rover() {
    done.run();
  }

  int below(int bound) {
    seed = seed * 6364136223846793005L + 1442695040888963407L;
    return (int) ((seed >>> 33) % bound);
  }

  /** Lets the world go on between two ticks. */
  void update() {
    alarm = below(8) == 0;
    if (below(3) == 0) {
      if (below(2) == 0) {
        pending.complete(true);
      } else {
        pending.completeExceptionally(jam);
      }
    }
  }

  @Condition
  public boolean alarm() {
    return alarm;
  }

  @Condition
  public boolean coin() {
    return below(2) == 0;
  }

  @Condition
  public BooleanSupplier trigger(int button) {
    return this;
  }

  @Action
  public void beep() {}

  @Action(onHalt = "stop")
  public Status drive() throws IOException {
    if (below(10) == 0) {
      throw jam;
    }
    return onRunning();
  }

  @Action
  public Status think() {
    return onRunning();
  }

  @Action(until = "coin", onEnd = "stop", restartable = true)
  public void turn() {}

  @Action(onHalt = "stop", stopped = "coin")
  public Status coast() {
    return onRunning();
  }

  @Action(onEnd = "brake")
  public Status glide() {
    return onRunning();
  }

  @Action(onHalt = "release")
  public Status grip(int finger, Optional<Double> force) {
    return onRunning();
  }

  @Action(onHalt = "stop")
  public CompletionStage<Boolean> ask() {
    pending = new CompletableFuture<>();
    return pending;
  }

  @Action(onHalt = "stop")
  public Future<Boolean> poll() {
    return done;
  }

  @Action(blocking = true, onHalt = "stop")
  public boolean fetch(int amount) throws IOException {
    // Some calls outlast their halt.
    boolean unused = Thread.interrupted();
    LockSupport.parkNanos(100_000);
    if (amount == 0) {
      throw jam;
    }
    return true;
  }

  @Action(until = "coin")
  @Uses("arm")
  public Activity wave() {
    return this;
  }

  @Action
  public Status follow(Input<Integer> speed, Output<Integer> progress) {
    progress.set(speed.get() + 1);
    return onRunning();
  }

  @Action
  public Pose locate() {
    return home;
  }

  @Action
  public int count() {
    return below(4);
  }

  void stop() {
    halts++;
  }

  void release(int finger, Optional<Double> force) {
    halts++;
  }

  CompletionStage<Boolean> brake() {
    return CompletableFuture.completedFuture(true);
  }

  @Override
  public Status onRunning() {
    int draw = below(6);
    return draw == 0 ? Status.SUCCESS : draw == 1 ? Status.FAILURE : Status.RUNNING;
  }

  @Override
  public boolean isStopped() {
    return coin();
  }

  @Override
  public Collection<?> uses() {
    return List.of(home);
  }

  @Override
  public boolean getAsBoolean() {
    return coin();
  }

  @Override
  public void run() {}
}
