package dev.espalier.runtime;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.ConditionNode;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.NodeInfo;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.TreeListener;
import dev.espalier.WiringException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecidingTest extends Stage {
  @Test
  void endlessLoopsYieldToTheirGuard() {
    plant(reactiveSequence(check("Enabled", "SSF"), check("Ready", "F").retryForever()));
    yieldsTwiceAndFails();
    plant(reactiveSequence(check("Enabled", "SSF"), check("Ready", "S").repeatForever()));
    yieldsTwiceAndFails();
  }

  private void yieldsTwiceAndFails() {
    tick(RUNNING, "Enabled?", "Ready?");
    tick(RUNNING, "Enabled?", "Ready?");
    tick(FAILURE, "Enabled?");
  }

  @Test
  void onlyTheTreesClockCounts() {
    List<Duration> stamps = new ArrayList<>();
    TreeListener stamper =
        new TreeListener() {
          @Override
          public void nodeHalted(Tree tree, NodeInfo node) {
            stamps.add(ofNanos(tree.nanoTime()));
          }
        };
    plant(sequence(waitFor(ofHours(1)), work("Hold", "R").timeout(ofSeconds(2))), stamper);
    tick(RUNNING);
    tickAt(ofMinutes(59), RUNNING);
    tickAt(ofHours(1), RUNNING, "start Hold");
    tickAt(ofHours(1).plusMillis(1_999), RUNNING, "tick Hold");
    tickAt(ofHours(1).plusSeconds(2), FAILURE, "halt Hold");
    assertThat(stamps).containsExactly(ofHours(1).plusSeconds(2));
  }

  @Test
  void aLatchOutlivesItsParentsRunsUntilItIsReleased() {
    plant(
        reactiveFallback(check("Low", "FSF").latchUntil(check("Full", "FFS")), work("Work", "R")));
    tick(RUNNING, "Low?", "start Work");
    tick(SUCCESS, "Low?", "halt Work");
    tick(SUCCESS, "Full?");
    tick(SUCCESS, "Full?");
    tick(RUNNING, "Full?", "start Work");
  }

  @Test
  void twoUsesOfALatchAreTwoLatchesAndAResetReleasesThem() {
    ConditionNode latch = check("Low", "SF").latchUntil(check("Full", "F"));
    plant(sequence(latch, latch));
    tick(FAILURE, "Low?", "Low?");
    tick(FAILURE, "Full?", "Low?");
    tree.reset();
    tick(FAILURE, "Low?");
  }

  @Test
  void aParallelFailsOnceSuccessIsOutOfReach() {
    plant(parallel(work("A", "RF"), work("B", "RF"), work("C", "R")).succeedAt(2).failAt(3));
    tick(RUNNING, "start A", "start B", "start C");
    tick(FAILURE, "tick A", "tick B", "tick C", "halt C");
  }

  @Test
  void aParallelNeverWaitsForASkippedChild() {
    Node skipped = work("A", "S").skipIf(condition("always", () -> true));
    plant(parallel(skipped, work("B", "RS")));
    tick(RUNNING, "start B");
    tick(SUCCESS, "tick B");
    plant(parallel(skipped, work("B", "RS")).succeedAt(2));
    tick(RUNNING, "start B");
    tick(FAILURE, "tick B");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3})
  void anImpossibleThresholdIsRefusedBeforeAnythingMoves(int successes) {
    Node root = parallel(work("A", "S"), work("B", "S")).succeedAt(successes);
    assertThat(assertThrows(WiringException.class, () -> plant(root)).problems()).hasSize(1);
    called();
  }

  @Test
  void reachingTheLimitOfFailuresIsEnough() {
    plant(parallel(work("A", "F"), work("B", "RS")).failAt(1));
    tick(FAILURE, "start A", "start B", "halt B");
  }

  @Test
  void everyRunEqualsTheFirst() {
    plant(
        sequence(
            parallel(work("Cool", "RSRSRS"), sequence(work("Find", "S"), work("Aim", "S"))),
            work("Fire", "S")));
    for (int run = 0; run < 3; run++) {
      tick(RUNNING, "start Cool", "start Find", "start Aim");
      tick(SUCCESS, "tick Cool", "start Fire");
    }
  }

  @Test
  void twoInstancesOfOneDefinitionShareNoRunState() {
    Key<Actor> robot = Key.of("robot", Actor.class);
    ActorNodes nodes = ActorNodes.of(robot);
    TreeDefinition shared =
        TreeDefinition.of(sequence(nodes.work("Aim"), nodes.work("Fire")), robot);
    Actor other = new Actor();
    for (Actor each : List.of(actor, other)) {
      each.script("Aim", "S");
      each.script("Fire", "R");
    }
    Tree second = Tree.builder(shared).set(robot, other).build();
    tree = Tree.builder(shared).set(robot, actor).build();
    second.tick();
    tick(RUNNING, "start Aim", "start Fire");
    second.close();
    tick(RUNNING, "tick Fire");
    assertThat(other.calls).containsExactly("start Aim", "start Fire", "halt Fire").inOrder();
  }
}
