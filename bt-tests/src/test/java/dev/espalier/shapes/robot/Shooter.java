package dev.espalier.shapes.robot;

import dev.espalier.Activity;
import dev.espalier.Status;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.AdaptWith;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** Methods that return a framework's types. */
@AdaptWith(Shooter.Adapters.class)
public final class Shooter {
  /** A command, which does nothing until it is stepped. */
  public interface Command {
    boolean step();
  }

  /** A value that comes later. */
  public record Single<T>(T value) {}

  static final class Adapters {
    static Activity adapt(Command command) {
      return () -> command.step() ? Status.SUCCESS : Status.RUNNING;
    }

    static <T> CompletionStage<T> adapt(Single<T> single) {
      return CompletableFuture.completedFuture(single.value());
    }
  }

  private int steps;

  @Action
  public Command shoot(int balls) {
    return () -> ++steps == balls;
  }

  @Action(onHalt = Action.NOTHING)
  public Single<Pose> locate() {
    return new Single<>(new Pose(3, 4));
  }
}
