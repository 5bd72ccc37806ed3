package dev.espalier.runtime;

import static com.google.common.truth.Truth.assertThat;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Timeout.ThreadMode.SEPARATE_THREAD;

import dev.espalier.Node;
import dev.espalier.TickException;
import dev.espalier.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Two threads each tick a tree on one motor, while two more stop, pause and close those trees. */
@Timeout(value = 600, threadMode = SEPARATE_THREAD) // A deadlock takes no notice of an interrupt.
class TwoTreesStressTest {
  private static final int ROUNDS = Integer.getInteger("espalier.rounds", 100);
  private static final int REQUESTS = 10;

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final AtomicInteger refusals = new AtomicInteger();

  @AfterEach
  void endThreads() throws InterruptedException {
    threads.shutdownNow();
    assertThat(threads.awaitTermination(60, SECONDS)).isTrue();
  }

  @Test
  void theMotorNeverHasTwoHoldersAndIsStoppedOnceCloseReturns() throws Exception {
    int starts = 0;
    for (int round = 0; round < ROUNDS || refusals.get() == 0; round++) {
      Winch winch = new Winch();
      CyclicBarrier together = new CyclicBarrier(2);
      List<Callable<Void>> jobs = new ArrayList<>();
      for (int number = 1; number <= 2; number++) {
        Driver driver = new Driver(winch, number, new SplittableRandom(2L * round + number));
        jobs.add(() -> driver.tickUntilClosed(together));
        jobs.add(driver::meddleAndClose);
      }
      for (Future<Void> job : threads.invokeAll(jobs)) {
        job.get();
      }
      assertThat(winch.breaches).isEmpty();
      assertThat(winch.holder()).isEqualTo(Winch.NOBODY);
      starts += winch.starts();
    }
    assertThat(starts).isAtLeast(ROUNDS);
    if (System.getProperty("espalier.rounds") != null) {
      System.out.printf(
          Locale.ROOT, "%,d rounds, %,d starts, %,d refusals%n", ROUNDS, starts, refusals.get());
    }
  }

  /** One tree, with the work of its two threads. */
  private final class Driver {
    private final Winch winch;
    private final int number;
    private final SplittableRandom random;
    private final Tree tree;
    private final Semaphore ticks = new Semaphore(0);
    private volatile boolean ticking = true;

    Driver(Winch winch, int number, SplittableRandom random) {
      this.winch = winch;
      this.number = number;
      this.random = random;
      Node wind = WinchNodes.of(winch).wind(number);
      tree = Tree.builder(random.nextBoolean() ? wind : wind.uses(winch)).build();
    }

    @SuppressWarnings("ThreadPriorityCheck") // The yield only widens a race; nothing relies on it.
    Void tickUntilClosed(CyclicBarrier together) throws Exception {
      try {
        together.await();
        while (true) {
          tickAndRearm();
          ticks.release();
          Thread.yield();
        }
      } catch (IllegalStateException closed) {
        assertThat(closed).hasMessageThat().contains("this tree is closed");
        return null;
      } finally {
        ticking = false;
        ticks.release();
      }
    }

    private void tickAndRearm() {
      try {
        tree.tick();
      } catch (TickException refusal) {
        assertThat(refusal).hasCauseThat().hasMessageThat().contains("Stop that tree first");
        refusals.incrementAndGet();
      }
      if (tree.isStopped()) {
        assertThat(winch.holder()).isNotEqualTo(number);
        tree.rearm();
      }
    }

    /** Waits for a tick that ends from now on, unless the ticking thread has ended. */
    private void awaitTick() throws InterruptedException {
      ticks.drainPermits();
      if (ticking) {
        ticks.acquire();
      }
    }

    Void meddleAndClose() throws InterruptedException {
      for (int i = 0; i < REQUESTS; i++) {
        awaitTick();
        switch (random.nextInt(4)) {
          case 0 -> tree.requestStop();
          case 1 -> tree.pause();
          default -> tree.resume();
        }
      }
      tree.close();
      assertThat(winch.holder()).isNotEqualTo(number);
      return null;
    }
  }
}
