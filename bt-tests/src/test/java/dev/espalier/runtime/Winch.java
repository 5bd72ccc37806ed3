package dev.espalier.runtime;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Uses;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A motor for several trees and threads, which notes each command from one that lacks it. */
public class Winch {
  static final int NOBODY = 0;

  final List<String> breaches = new CopyOnWriteArrayList<>();
  private int holder = NOBODY;
  private int starts;

  @Action(everyTick = true, onStart = "take", onEnd = "stop", restartable = true)
  @Uses("drum")
  public synchronized void wind(int driver) {
    require(holder == driver, "a command", driver);
  }

  public synchronized void take(int driver) {
    require(holder == NOBODY, "a start", driver);
    holder = driver;
    starts++;
  }

  public synchronized void stop(int driver) {
    require(holder == driver, "a stop", driver);
    holder = NOBODY;
  }

  synchronized int holder() {
    return holder;
  }

  synchronized int starts() {
    return starts;
  }

  private void require(boolean holds, String command, int driver) {
    if (!holds) {
      breaches.add(command + " from " + driver + " while the holder is " + holder);
    }
  }
}
