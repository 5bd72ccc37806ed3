package dev.espalier.shapes.robot;

import dev.espalier.annotations.Action;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;

/** Methods that return futures. */
public final class Planner {
  public final CompletableFuture<Pose> pose = new CompletableFuture<>();
  public final CompletableFuture<Boolean> verdict = new CompletableFuture<>();
  public final FutureTask<Object> task = new FutureTask<>(() -> null);
  public int aborts;

  @Action(onHalt = "abort")
  public CompletionStage<Pose> plan() throws TimeoutException {
    return pose;
  }

  @Action(onHalt = Action.NOTHING)
  public CompletableFuture<Optional<Pose>> search() {
    return pose.thenApply(Optional::ofNullable);
  }

  @Action(onHalt = Action.NOTHING)
  public Future<Boolean> check() {
    return verdict;
  }

  @Action(onHalt = Action.NOTHING)
  public Future<?> flush() {
    return task;
  }

  void abort() {
    aborts++;
  }
}
