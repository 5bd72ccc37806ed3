package dev.espalier.wpilib.command3;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.deadline;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Nodes.waitUntil;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.SUCCESS;
import static java.time.Duration.ofMillis;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.espalier.Node;
import dev.espalier.annotations.Action;
import dev.espalier.wpilibmodel.Match;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wpilib.command3.Command;
import org.wpilib.command3.Coroutine;
import org.wpilib.command3.Mechanism;
import org.wpilib.command3.Scheduler;

class Command3Test {
  private final Scheduler scheduler = Scheduler.createIndependentScheduler();
  private final List<String> calls = new CopyOnWriteArrayList<>();
  private final Arm arm = new Arm(calls);
  private final Command3Test_ArmNodes nodes = Command3Test_ArmNodes.of(arm);
  private TreeCommand tree;

  static final class Arm implements Mechanism {
    final List<String> calls;

    Arm(List<String> calls) {
      this.calls = calls;
    }

    @Action
    Command work(String label, int steps) {
      return new Work(this, label, steps, 0);
    }
  }

  private record Work(Arm arm, String name, int steps, int priority) implements Command {
    @Override
    public void run(Coroutine coroutine) {
      for (int i = 0; i < steps; i++) {
        arm.calls.add(name);
        coroutine.yield();
      }
    }

    @Override
    public void onCancel() {
      arm.calls.add(name + " is cut");
    }

    @Override
    public Set<Mechanism> requirements() {
      return Set.of(arm);
    }
  }

  @AfterEach
  void enable() {
    Match.disabled = false;
  }

  private String loop() {
    Match.micros += 20_000;
    scheduler.run();
    String made = String.join(", ", calls);
    calls.clear();
    return made;
  }

  private void schedule(Node root) {
    tree = TreeCommand.of(root);
    scheduler.schedule(tree);
  }

  @Test
  void aWaitInAnEarlierBranchIsNotAskedBeforeTheCommandHasRun() {
    scheduler.schedule(
        TreeCommand.of(deadline(waitUntil(() -> calls.add("asked")), nodes.work("a", 9))));
    assertThat(loop()).isEqualTo("a");
    assertThat(loop()).isEqualTo("a, asked, a is cut");
  }

  @Test
  void theDefaultCommandYieldsAndComesBackAndAHandoverLosesNoLoop() {
    scheduler.setDefaultCommand(arm, arm.work("idle", 99));
    loop();
    schedule(sequence(nodes.work("a", 1), nodes.work("b", 1)));
    assertThat(loop()).isEqualTo("idle is cut, a");
    assertThat(loop()).isEqualTo("b");
    assertThat(loop()).isEmpty();
    assertThat(tree.status()).isEqualTo(SUCCESS);
    assertThat(loop()).isEqualTo("idle");
  }

  @Test
  void aHaltCancelsTheCommandOnTheRobotsClock() {
    schedule(sequence(nodes.work("a", 99).forAtMost(ofMillis(20)), nodes.work("b", 1)));
    assertThat(loop()).isEqualTo("a");
    assertThat(loop()).isEqualTo("a, a is cut, b");
  }

  @Test
  void aCommandThatIsCancelledFails() {
    Command work = arm.work("a", 99);
    schedule(TreeCommand.node(work));
    loop();
    scheduler.cancel(work);
    assertThat(loop()).isEqualTo("a is cut");
    assertThat(tree.status()).isEqualTo(FAILURE);
  }

  @Test
  void aCommandThatIsOutrankedFails() {
    scheduler.schedule(new Work(arm, "driver", 99, 1));
    loop();
    tree = TreeCommand.proxying(nodes.work("a", 1));
    scheduler.schedule(tree);
    assertThat(loop()).isEqualTo("driver");
    assertThat(tree.status()).isEqualTo(FAILURE);
  }

  @Test
  void disablingHaltsTheTreeAndNothingStartsThen() {
    schedule(nodes.work("a", 99).finallyDo(() -> calls.add("hook")));
    loop();
    Match.disabled = true;
    assertThat(loop()).endsWith("a is cut, hook");
    assertThat(scheduler.isRunning(tree)).isFalse();
    scheduler.schedule(tree);
    assertThat(loop()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLeafThatCancelsTheTreesCommandLosesNoStopHook(boolean all) {
    Runnable cancel = all ? scheduler::cancelAll : () -> scheduler.cancel(tree);
    schedule(
        sequence(waitFor(ofMillis(20)), action("cancel", cancel), nodes.work("never", 1))
            .finallyDo(() -> calls.add("hook")));
    assertThat(loop() + loop() + loop()).isEqualTo("hook");
    assertThat(tree.status()).isEqualTo(FAILURE);
  }

  /** The model's coroutines are threads, so here the hook runs on yet another, a little later. */
  @Test
  void cancellingFromOutsideLosesNoStopHook() throws InterruptedException {
    CountDownLatch hook = new CountDownLatch(1);
    schedule(nodes.work("a", 99).finallyDo(hook::countDown));
    loop();
    scheduler.cancelAll();
    assertThat(hook.await(30, SECONDS)).isTrue();
    assertThat(calls).containsExactly("a is cut");
  }
}
