package dev.espalier.stops;

import dev.espalier.Activity;
import dev.espalier.Status;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;

/**
 * Drives a motor with each shape of action. None finishes by itself, and each gives one more
 * command as late as it can.
 */
public class Drive {
  private final Motor motor;
  private final Consumer<Place> passing;
  private boolean engaged;

  Drive(Motor motor) {
    this(motor, place -> {});
  }

  /** Takes code to call at each place in which a tick can get stuck. */
  Drive(Motor motor, Consumer<Place> passing) {
    this.motor = motor;
    this.passing = passing;
  }

  @Condition
  public boolean isClear() {
    passing.accept(Place.CONDITION);
    return true;
  }

  @Action(until = "arrived", onEnd = "stop")
  public void travel() {
    command();
  }

  @Action(everyTick = true, onEnd = "stop")
  public void hold() {
    command();
  }

  @Action(onHalt = "stop")
  public Status steer() {
    command();
    return Status.RUNNING;
  }

  @Action(onHalt = "stop")
  public CompletionStage<Void> glide() {
    command();
    return new CompletableFuture<>();
  }

  @Action(onHalt = "stop")
  public Future<?> coast() {
    command();
    return new FutureTask<>(() -> null);
  }

  @Action(blocking = true, onStart = "command", onHalt = "stop")
  public void push() throws InterruptedException {
    motor.go();
    try {
      Signal.awaitInterrupt();
    } finally {
      motor.go();
    }
  }

  @Action(blocking = true, onStart = "command", onHalt = "stop")
  public void shove() {
    outlastTheStop();
  }

  @Action(blocking = true, onStart = "command", onHalt = "stop")
  public void stream() throws IOException {
    try {
      push();
    } catch (InterruptedException e) {
      throw new ClosedByInterruptException();
    }
  }

  @Action(blocking = true, interrupt = false, onStart = "command", onEnd = "stop")
  public void grind() {
    outlastTheStop();
  }

  @Action
  public Activity follow() {
    return new Activity() {
      @Override
      public Status onRunning() {
        return steer();
      }

      @Override
      public void onHalt() {
        stop();
      }
    };
  }

  @Action
  public void nudge() {
    command();
  }

  public boolean arrived() {
    command();
    return false;
  }

  public void command() {
    Place place = engaged ? Place.POLL : Place.START;
    engaged = true;
    motor.go();
    passing.accept(place);
    motor.go();
  }

  public void stop() {
    motor.stop();
  }

  private void outlastTheStop() {
    motor.go();
    motor.stopped.awaitDeafly();
    motor.go();
  }
}
