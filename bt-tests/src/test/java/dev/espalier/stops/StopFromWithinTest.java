package dev.espalier.stops;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Status.FAILURE;
import static org.junit.jupiter.api.Timeout.ThreadMode.SEPARATE_THREAD;

import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import java.time.Duration;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A call that waited for itself would do so until the stop limit, which is past the timeout. */
@Timeout(value = Signal.PATIENCE_SECONDS, threadMode = SEPARATE_THREAD)
class StopFromWithinTest {
  enum Request {
    CLOSE,
    REQUEST_STOP
  }

  private final Motor motor = new Motor();
  private final Node drive = DriveNodes.of(new Drive(motor)).hold();
  private final Signal returned = new Signal("the call had returned");
  private volatile Tree tree;

  @ParameterizedTest
  @EnumSource
  void aNodeDoesNotWaitForItself(Request request) throws InterruptedException {
    plant(parallel(drive, action("quit", () -> make(request))));
    runsUntilStopped();
  }

  @ParameterizedTest
  @EnumSource
  void aHookInATickDoesNotWaitForItself(Request request) throws InterruptedException {
    plant(parallel(drive, waitFor(Duration.ofMillis(1)).finallyDo(() -> make(request))));
    runsUntilStopped();
  }

  @ParameterizedTest
  @EnumSource
  void aHookOnTheWatchdogsThreadDoesNotWaitForItself(Request request) throws InterruptedException {
    plant(parallel(waitFor(Duration.ofDays(1)).finallyDo(() -> make(request)), drive));
    tree.tick();
    Crew others = new Crew();
    others.start(tree::close);
    others.awaitAll();
    hasStopped();
  }

  @ParameterizedTest
  @EnumSource
  void aListenerDoesNotWaitForItself(Request request) throws InterruptedException {
    TreeListener quitter =
        new TreeListener() {
          @Override
          public void tickEnded(Tree heard, Status status) {
            make(request);
          }
        };
    tree = Tree.builder(drive).listener(quitter).stopLimit(Robot.STOP_LIMIT).build();
    runsUntilStopped();
  }

  @ParameterizedTest
  @EnumSource
  void aBlockingBodyDoesNotWaitForItself(Request request) throws InterruptedException {
    plant(parallel(drive, ErrandNodes.of(new Errand(() -> make(request))).perform()));
    runsUntilStopped();
  }

  @ParameterizedTest
  @EnumSource
  void aBlockingBodyStopsATreeThatIsNeverTickedAgain(Request request) throws InterruptedException {
    plant(parallel(drive, ErrandNodes.of(new Errand(() -> make(request))).perform()));
    tree.tick();
    motor.stopped.await();
    hasStopped();
  }

  private void plant(Node root) {
    tree = Tree.builder(root).stopLimit(Robot.STOP_LIMIT).build();
  }

  private void make(Request request) {
    switch (request) {
      case CLOSE -> tree.close();
      case REQUEST_STOP -> tree.requestStop();
    }
    returned.give();
  }

  private void runsUntilStopped() throws InterruptedException {
    assertThat(tree.run(Duration.ofMillis(10))).isEqualTo(FAILURE);
    hasStopped();
  }

  private void hasStopped() throws InterruptedException {
    returned.await();
    assertThat(motor.commands()).containsExactly(Motor.GO, Motor.STOP).inOrder();
    tree.close();
  }
}
