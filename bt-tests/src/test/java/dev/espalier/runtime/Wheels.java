package dev.espalier.runtime;

import dev.espalier.annotations.Action;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;

/** One motor, and several ways to drive it. */
public class Wheels {
  final List<String> calls = new CopyOnWriteArrayList<>();
  final Semaphore cruising = new Semaphore(0);
  final Semaphore mayNotice = new Semaphore(0);
  volatile Thread worker;
  volatile double power;

  @Action(until = "arrived", onEnd = "stop")
  public void cruise() {
    drive("cruise", 1);
  }

  @Action(until = "arrived", onEnd = "stop")
  public void retreat() {
    drive("retreat", -1);
  }

  /** Gives the motor one more command between the interrupt and its return. */
  @Action(blocking = true, onEnd = "stop")
  public void cruiseStubbornly() {
    worker = Thread.currentThread();
    drive("cruise", 1);
    cruising.release();
    mayNotice.acquireUninterruptibly();
    drive("cruise on", 1);
  }

  @Action
  public void beep() {
    calls.add("beep");
  }

  public boolean arrived() {
    return false;
  }

  public void stop() {
    drive("stop", 0);
  }

  private void drive(String call, double newPower) {
    calls.add(call);
    power = newPower;
  }
}
