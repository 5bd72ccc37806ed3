package dev.espalier.runtime;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(50)
class ThreadsTest extends Stage {
  private record Pair(int left, int right) {}

  @Test
  void aStopFromAnotherThreadWakesTheLoopWhichHaltsOnItsOwnThread() throws Exception {
    CountDownLatch started = new CountDownLatch(1);
    noteThreadOfHalt("Patrol");
    tree = Tree.of(parallel(work("Patrol", "R"), action("signal", started::countDown)));
    FutureTask<Status> loop = new FutureTask<>(() -> tree.run(ofMinutes(1)));
    new Thread(loop, "loop").start();
    started.await();
    tree.requestStop();
    assertThat(loop.get()).isEqualTo(FAILURE);
    called("start Patrol", "halt Patrol", "on loop");
  }

  @Test
  void aTimeoutHaltsOnlyInATickAndOnItsThread() {
    noteThreadOfHalt("Grab");
    plant(work("Grab", "R").retry(5).timeout(ofMillis(100)));
    tick(RUNNING, "start Grab");
    clock.advance(ofMillis(150));
    called();
    tick(FAILURE, "halt Grab", "on " + Thread.currentThread().getName());
  }

  @Test
  void aPostedValueNeverChangesDuringATick() throws InterruptedException {
    Key<Pair> pair = Key.of("pair", Pair.class);
    Key<Integer> left = Key.of("left", Integer.class);
    Key<Integer> right = Key.of("right", Integer.class);
    Node read = sequence(setKey(left, pair.map(Pair::left)), setKey(right, pair.map(Pair::right)));
    tree = Tree.builder(read).set(pair, new Pair(0, 0)).build();
    int last = 50_000;
    Thread poster =
        new Thread(
            () -> IntStream.rangeClosed(1, last).forEach(n -> tree.post(pair, new Pair(n, n))));
    poster.start();
    do {
      tree.tick();
      assertThat(tree.blackboard().get(left)).isEqualTo(tree.blackboard().get(right));
    } while (tree.blackboard().get(left) < last);
    poster.join();
  }

  private void noteThreadOfHalt(String name) {
    actor.whenHalted(name, () -> actor.calls.add("on " + Thread.currentThread().getName()));
  }
}
