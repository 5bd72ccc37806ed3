package dev.espalier.runtime;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.fallback;

import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.annotations.Action;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

final class LateCallsTest {
  private final Pump pump = new Pump();
  private final LateCallsTest_PumpNodes nodes = LateCallsTest_PumpNodes.of(pump);

  static final class Pump {
    final List<String> heard = new CopyOnWriteArrayList<>();
    final Semaphore called = new Semaphore(0);
    final Semaphore mayReturn = new Semaphore(0);

    @Action(blocking = true)
    void prime() {
      called.release();
      mayReturn.acquireUninterruptibly();
      heard.add("on");
    }

    @Action(blocking = true)
    void soak() throws InterruptedException {
      called.release();
      mayReturn.acquire();
    }
  }

  @Test
  void theNodesAroundALateCallKeepItsActuatorAndHaveTheLastWord() throws InterruptedException {
    Tree first = Tree.of(nodes.prime().finallyDo(() -> pump.heard.add("off")).uses(pump));
    try (Tree second = Tree.of(action("next", () -> pump.heard.add("next")).uses(pump))) {
      first.tick();
      pump.called.acquire();
      first.halt();
      assertThat(second.tick()).isEqualTo(Status.RUNNING);
      pump.mayReturn.release();
      first.close();
      assertThat(second.tick()).isEqualTo(Status.SUCCESS);
    }
    assertThat(pump.heard).containsExactly("off", "on", "off", "next").inOrder();
  }

  @Test
  void aCallThatItsExecutorInterruptsStartsNoOtherBranch() throws InterruptedException {
    ExecutorService pool = Executors.newSingleThreadExecutor();
    Node mission = fallback(nodes.soak(), action("next", () -> pump.heard.add("next")));
    try (Tree tree = Tree.builder(mission).executor(pool).build()) {
      tree.tick();
      pump.called.acquire();
      pool.shutdownNow();
      assertThat(pool.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
      assertThat(tree.tick()).isEqualTo(Status.FAILURE);
    }
    assertThat(pump.heard).isEmpty();
    assertThat(Thread.interrupted()).isFalse();
  }
}
