package dev.espalier.internal.life;

import dev.espalier.internal.run.Run;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Stops many trees that nobody ticks, one after another on one thread: a thread for each would keep
 * a swarm's program from exiting for many seconds. A slow hook gets that thread to itself.
 */
final class Sweep implements Runnable {
  private final List<Run> runs;
  private final AtomicInteger next = new AtomicInteger();

  private Sweep(List<Run> runs) {
    this.runs = runs;
  }

  /** Returns once each has been begun, and the last has had its turn. */
  static void over(List<Run> runs) {
    Sweep sweep = new Sweep(runs);
    while (sweep.next.get() < runs.size()) {
      Thread thread = Waiting.daemon(sweep, "espalier-stop");
      try {
        thread.start();
      } catch (OutOfMemoryError noThread) {
        sweep.run();
      }
      for (int seen = -1; thread.isAlive() && seen != sweep.next.get(); ) {
        seen = sweep.next.get();
        Waiting.forEndOf(thread, Watchdog.TURN_NANOS);
      }
    }
  }

  @Override
  public void run() {
    for (int i = next.getAndIncrement(); i < runs.size(); i = next.getAndIncrement()) {
      Run run = runs.get(i);
      if (Ownership.tryEnter(run, Thread.currentThread())) {
        run.mailbox().restartPatience();
        Watchdog.rescue(run, false);
      }
    }
  }
}
