package dev.espalier.stops;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.waitFor;
import static org.junit.jupiter.api.Timeout.ThreadMode.SEPARATE_THREAD;

import dev.espalier.Node;
import dev.espalier.Tree;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = Signal.PATIENCE_SECONDS, threadMode = SEPARATE_THREAD)
class StopLimitTest {
  private static final Duration LIMIT = Duration.ofMillis(200);

  private final Motor motor = new Motor();
  private final Semaphore hang = new Semaphore(0);
  private final Signal hanging = new Signal("the hook had begun to hang");
  private final Node hangsInItsHook = waitFor(Duration.ofDays(1)).finallyDo(this::hang);

  @AfterEach
  void letGo() {
    hang.release();
  }

  @Test
  void closeReturnsWhileAHookStillHangs() throws InterruptedException {
    Tree tree = runElsewhere(DriveNodes.of(new Drive(motor)).hold(), hangsInItsHook);
    tree.close();
    hanging.await();
    assertThat(motor.commands()).containsExactly(Motor.GO, Motor.STOP).inOrder();
  }

  @Test
  void aHookThatHangsDoesNotKeepALaterOneFromRunning() throws InterruptedException {
    Tree tree = runElsewhere(hangsInItsHook, DriveNodes.of(new Drive(motor)).hold());
    tree.close();
    hanging.await();
    motor.awaitStill();
  }

  @Test
  void theExitGoesOnWhileAHookStillHangs() throws IOException {
    assertThat(ChildJvm.outputOf(Hanging.class)).contains("hanging");
  }

  private Tree runElsewhere(Node first, Node second) throws InterruptedException {
    Signal ticked = new Signal("both branches were running");
    Tree tree =
        Tree.builder(parallel(first, second, action("tell", ticked::give)))
            .stopLimit(LIMIT)
            .build();
    new Crew().start(() -> tree.run(Duration.ofMillis(10)));
    ticked.await();
    return tree;
  }

  private void hang() {
    hanging.give();
    hang.acquireUninterruptibly();
  }

  static final class Hanging {
    public static void main(String[] args) {
      Runnable hook =
          () -> {
            System.out.println("hanging");
            new Semaphore(0).acquireUninterruptibly();
          };
      Tree.builder(waitFor(Duration.ofDays(1)).finallyDo(hook))
          .stopLimit(Duration.ofSeconds(1))
          .build()
          .tick();
    }
  }
}
