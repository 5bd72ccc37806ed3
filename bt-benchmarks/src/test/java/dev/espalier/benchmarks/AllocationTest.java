package dev.espalier.benchmarks;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.alwaysFail;
import static dev.espalier.Nodes.alwaysSucceed;
import static dev.espalier.Nodes.attempt;
import static dev.espalier.Nodes.chance;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.copyKey;
import static dev.espalier.Nodes.deadline;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.forEach;
import static dev.espalier.Nodes.ifThenElse;
import static dev.espalier.Nodes.isPending;
import static dev.espalier.Nodes.isSet;
import static dev.espalier.Nodes.option;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.pipelineSequence;
import static dev.espalier.Nodes.race;
import static dev.espalier.Nodes.randomFallback;
import static dev.espalier.Nodes.randomSequence;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveParallel;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.receive;
import static dev.espalier.Nodes.recovery;
import static dev.espalier.Nodes.resumingSequence;
import static dev.espalier.Nodes.roundRobin;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.switchOn;
import static dev.espalier.Nodes.unsetKey;
import static dev.espalier.Nodes.utility;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Nodes.waitUntil;

import com.sun.management.ThreadMXBean;
import dev.espalier.Activity;
import dev.espalier.ConditionNode;
import dev.espalier.Inbox;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import dev.espalier.benchmarks.EspalierTrees.Follower;
import dev.espalier.testing.ManualClock;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs too few ticks for the optimising compiler, so no allocation is hidden by its analysis. */
final class AllocationTest {
  private static final Duration SHORT = Duration.ofMillis(3);
  private static final Key<Double> REAL = Key.of("real", Double.class);
  private static final Key<Double> COPY = Key.of("copy", Double.class);
  private static final Key<Long> WHOLE = Key.of("whole", Long.class);
  private static final Key<Integer> ITEM = Key.of("item", Integer.class);
  private static final Key<Duration> LIMIT = Key.of("limit", Duration.class);

  static final class Arm {
    private final IOException jam = new IOException("jammed");
    private long calls = 1_000;

    @Action(until = "arrived", onEnd = "stop")
    void moveTo(double angle) {
      calls += angle > 0 ? 1 : 2;
    }

    @Action(everyTick = true, until = "arrived", onEnd = "stop")
    void hold(double angle) {
      moveTo(angle);
    }

    @Action
    Status wiggle(int amount) {
      return ++calls % 3 == 0
          ? Status.RUNNING
          : (calls + amount) % 2 == 0 ? Status.SUCCESS : Status.FAILURE;
    }

    @Action
    double angle() {
      return ++calls * 0.5;
    }

    @Action
    long count(long after) {
      return ++calls + after;
    }

    @Action(until = "arrived", onHalt = "stop", stopped = "arrived")
    void swing() {
      calls++;
    }

    @Action
    void grip() throws IOException {
      if (arrived()) {
        throw jam;
      }
    }

    @Condition
    boolean arrived() {
      return ++calls % 3 == 0;
    }

    void stop() {
      calls++;
    }
  }

  private final Arm real = new Arm();
  private final AllocationTest_ArmNodes arm = AllocationTest_ArmNodes.of(real);
  private final Node work = arm.wiggle(1_000);
  private final ConditionNode check = arm.arrived();

  @Test
  void controlNodesAllocateNothing() {
    assertNoAllocation(
        sequence(work, work),
        fallback(work, work),
        reactiveSequence(check, work),
        reactiveFallback(sequence(check, work), sequence(check, work), work),
        resumingSequence(work, work),
        parallel(work, work),
        parallel(work, work, work).succeedAt(2).failAt(2),
        reactiveParallel(work, work),
        race(work, work),
        deadline(work, work),
        ifThenElse(check, work, work),
        switchOn(ITEM.orElse(1_000)).when(1_000, work).otherwise(work),
        sequence(setKey(ITEM, 1_000), switchOn(ITEM).when(999, work).when(1_000, work)),
        forEach(List.of(1_000, 2_000), ITEM, arm.wiggle(ITEM)),
        recovery(2, work, work),
        pipelineSequence(work, work),
        roundRobin(work, work));
  }

  @Test
  void decoratorsAllocateNothing() {
    assertNoAllocation(
        work.invert(),
        work.forceSuccess(),
        work.forceFailure(),
        work.retry(3),
        work.retryForever(),
        work.repeat(3),
        work.repeatForever(),
        work.untilFailure(),
        work.timeout(SHORT),
        work.timeout(LIMIT.orElse(SHORT)),
        work.forAtMost(SHORT),
        work.until(check),
        check.rising(),
        work.delay(SHORT),
        work.cooldown(SHORT),
        work.rateLimit(SHORT),
        work.runOnce(),
        work.skipIf(check),
        work.onlyWhile(check),
        work.finallyDo(real::stop),
        check.and(check).or(check).latchUntil(check));
  }

  @Test
  void leavesAndPrimitivePortsAllocateNothing() {
    Activity shared = () -> Status.RUNNING;
    assertNoAllocation(
        condition("c", real::arrived),
        action("a", real::stop),
        attempt("t", real::arrived),
        activity("v", () -> shared),
        alwaysSucceed(),
        alwaysFail(),
        waitFor(SHORT),
        waitUntil(check),
        sequence(setKey(REAL, 0.5), copyKey(REAL, COPY), isSet(COPY), unsetKey(COPY)),
        sequence(
            arm.angle().into(REAL),
            arm.moveTo(REAL),
            arm.hold(REAL),
            arm.hold(Input.fromDouble(real::angle))),
        sequence(arm.count(WHOLE.orElse(5_000L)).into(WHOLE), arm.angle()),
        reactiveFallback(sequence(check, arm.moveTo(1)), arm.hold(2)));
  }

  @Test
  void cleanUpsAndStopsThatTakeTimeAllocateNothingUntilAHalt() {
    Node tidy = arm.hold(1).finallyRun(arm.moveTo(2), Duration.ofSeconds(1));
    assertNoAllocation(tidy, work.urgent(), sequence(arm.moveTo(1).urgent(), tidy), arm.swing());
  }

  @Test
  void waitingForACleanUpOrAStopAllocatesNothing() {
    Node endless = activity("endless", () -> () -> Status.RUNNING);
    Node tidy = endless.finallyRun(endless, Duration.ofDays(1));
    Activity slowToStop =
        new Activity() {
          @Override
          public Status onRunning() {
            return Status.RUNNING;
          }

          @Override
          public boolean isStopped() {
            return false;
          }
        };
    Node heavy = activity("heavy", () -> slowToStop).uses(real);
    assertNoAllocation(
        sequence(tidy.forAtMost(SHORT), arm.moveTo(1)),
        sequence(heavy.forAtMost(SHORT), arm.moveTo(1)));
  }

  @Test
  void choicesAllocateNothing() {
    Key<Arm> agent = Key.of("agent", Arm.class);
    assertNoAllocation(
        chance(0.5),
        chance(REAL.orElse(0.5)),
        randomFallback(work, work, work),
        randomSequence(work, work, work),
        randomFallback(option(2, work), option(real::angle, work)),
        randomSequence(option(2, work), option(REAL.orElse(1.0), work)),
        sequence(
            setKey(agent, real),
            arm.angle().into(REAL),
            utility(
                option(() -> real.angle() % 2, arm.moveTo(1)),
                option(agent.mapToDouble(it -> it.angle() % 3), arm.hold(2)),
                option(REAL, work))));
  }

  @Test
  void handlingAnExceptionThatExistsAllocatesNothing() {
    Key<Exception> why = Key.of("why", Exception.class);
    assertNoAllocation(
        arm.grip().recoverOn(IOException.class, work),
        sequence(work, arm.grip()).recoverOn(IOException.class, work),
        arm.grip().causeInto(why),
        work.causeInto(why));
  }

  @Test
  void aTickThatTakesFromAnInboxOrFindsItEmptyAllocatesNothing() {
    Inbox<Integer> items = Inbox.of("items", Integer.class);
    assertNoAllocation(receive(items, ITEM), isPending(items));
    ManualClock clock = new ManualClock();
    Tree tree = Tree.of(sequence(isPending(items), receive(items, ITEM)));
    for (int i = 0; i < 500; i++) {
      tree.send(items, 1_000 + i);
    }
    assertThat(bytesAllocated(tree, clock)).isEqualTo(0);
    assertThat(tree.status()).isEqualTo(Status.SUCCESS);
  }

  @Test
  void exclusiveActionsOnRobotsFromKeysAllocateNothing() {
    Key<Arm> left = Key.of("left", Arm.class);
    Key<Arm> right = Key.of("right", Arm.class);
    Node both =
        parallel(
            AllocationTest_ArmNodes.of(left).moveTo(1).repeatForever(),
            AllocationTest_ArmNodes.of(right).hold(2).repeatForever());
    assertThat(bytesAllocated(Tree.builder(both).set(left, real).set(right, new Arm())))
        .isEqualTo(0);
  }

  @Test
  void theMeasurementSeesAnAllocation() {
    List<Object> kept = new ArrayList<>();
    assertThat(bytesAllocated(Tree.builder(action("a", () -> kept.add(new Object())))))
        .isGreaterThan(0);
  }

  private static void assertNoAllocation(Node... roots) {
    for (Node root : roots) {
      assertWithMessage("%s", root).that(bytesAllocated(Tree.builder(root))).isEqualTo(0);
      assertWithMessage("%s with a listener", root)
          .that(bytesAllocated(Tree.builder(root).listener(new Follower())))
          .isEqualTo(0);
    }
  }

  private static long bytesAllocated(TreeBuilder builder) {
    ManualClock clock = new ManualClock();
    return bytesAllocated(builder.clock(clock).haltOnExit(false).build(), clock);
  }

  /**
   * Takes the best of ten, since the JVM itself allocates on this thread as it links and compiles.
   */
  private static long bytesAllocated(Tree tree, ManualClock clock) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 10 && least > 0; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 30; i++) {
        clock.idle(1_000_000);
        tree.tick();
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return least;
  }
}
