package dev.espalier.shapes.robot;

import dev.espalier.Activity;
import dev.espalier.Input;
import dev.espalier.Output;
import dev.espalier.Status;
import dev.espalier.annotations.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;

/** Methods that take several ticks. */
public final class Winch {
  public final List<String> calls = new ArrayList<>();
  public final CountDownLatch started = new CountDownLatch(1);
  public final CountDownLatch release = new CountDownLatch(1);
  public boolean busy = true;
  private int turns;

  @Action(onStart = "unlock", onHalt = "brake", onEnd = "lock")
  public Status wind(int wanted, Output<Integer> progress) {
    progress.set(++turns);
    return turns < wanted ? Status.RUNNING : Status.SUCCESS;
  }

  @Action(until = "!isBusy", onHalt = Action.NOTHING)
  public boolean lower(double metres) {
    calls.add("lower");
    return metres > 0;
  }

  @Action(everyTick = true, onEnd = "lock", restartable = true)
  public void hold(double force) {
    calls.add("hold " + force);
  }

  @Action(everyTick = true, until = "!isBusy", onEnd = "lock")
  public void creep() {
    calls.add("creep");
  }

  @Action(blocking = true)
  public double measure(double scale) throws InterruptedException {
    started.countDown();
    release.await();
    return 2 * scale;
  }

  @Action
  public Activity follow(Input<Double> target) {
    return new Activity() {
      @Override
      public Status onRunning() {
        calls.add("follow " + target.get());
        return Status.RUNNING;
      }

      @Override
      public void onHalt() {
        calls.add("let go");
      }
    };
  }

  @Action
  public void lock() {
    calls.add("lock");
  }

  boolean isBusy() {
    return busy;
  }

  void unlock() {
    calls.add("unlock");
  }

  void brake(int wanted) {
    calls.add("brake short of " + wanted);
  }
}
