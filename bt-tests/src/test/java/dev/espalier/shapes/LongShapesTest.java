package dev.espalier.shapes;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.shapes.robot.BitSetNodes;
import dev.espalier.shapes.robot.Drive;
import dev.espalier.shapes.robot.DriveNodes;
import dev.espalier.shapes.robot.Planner;
import dev.espalier.shapes.robot.PlannerNodes;
import dev.espalier.shapes.robot.Pose;
import dev.espalier.shapes.robot.Shooter;
import dev.espalier.shapes.robot.ShooterNodes;
import dev.espalier.shapes.robot.Winch;
import dev.espalier.shapes.robot.WinchNodes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

final class LongShapesTest {
  private static final Key<Double> FORCE = Key.of("force", Double.class);
  private static final Key<Integer> TURNS = Key.of("turns", Integer.class);
  private static final Key<Pose> POSE = Key.of("pose", Pose.class);

  private final Winch realWinch = new Winch();
  private final WinchNodes winch = WinchNodes.of(realWinch);
  private final Planner realPlanner = new Planner();
  private final PlannerNodes planner = PlannerNodes.of(realPlanner);

  @Test
  void untilIsPolledFromTheNextTick() {
    var drive = new Drive();
    drive.there = true;
    Tree tree = Tree.of(DriveNodes.of(drive).moveTo(new Pose(2, 0)));

    assertThat(tree.tick()).isEqualTo(RUNNING);
    assertThat(tree.tick()).isEqualTo(SUCCESS);
    assertThat(drive.calls).containsExactly("moveTo 2.0 at 0.5", "atGoal", "stop").inOrder();
  }

  @Test
  void aNegatedUntilWaitsAndARefusedStartFails() {
    Tree tree = Tree.of(winch.lower(1));

    assertThat(List.of(tree.tick(), tree.tick())).containsExactly(RUNNING, RUNNING);
    realWinch.busy = false;
    assertThat(tree.tick()).isEqualTo(SUCCESS);
    assertThat(realWinch.calls).containsExactly("lower");
    assertThat(Tree.of(winch.lower(-1)).tick()).isEqualTo(FAILURE);
  }

  @Test
  void aStatusMethodIsCalledUntilItEndsAndWritesAsItGoes() {
    Tree tree = Tree.of(winch.wind(2).progressInto(TURNS));

    assertThat(tree.tick()).isEqualTo(RUNNING);
    assertThat(tree.blackboard().get(TURNS)).isEqualTo(1);
    assertThat(tree.tick()).isEqualTo(SUCCESS);
    assertThat(realWinch.calls).containsExactly("unlock", "lock").inOrder();
  }

  @Test
  void hooksGetTheArgumentsThatTheActionHad() {
    Tree tree = Tree.builder(winch.wind(TURNS)).set(TURNS, 5).build();

    tree.tick();
    tree.blackboard().set(TURNS, 9);
    tree.halt();

    assertThat(realWinch.calls).containsExactly("unlock", "brake short of 5", "lock").inOrder();
  }

  @Test
  void everyTickReadsFreshInputsForEver() {
    try (Tree tree = Tree.builder(winch.hold(FORCE)).set(FORCE, 1.0).build()) {
      tree.tick();
      tree.blackboard().set(FORCE, 2.0);
      assertThat(tree.tick()).isEqualTo(RUNNING);
    }

    assertThat(realWinch.calls).containsExactly("hold 1.0", "hold 2.0", "lock").inOrder();
  }

  @Test
  void onlyARestartableActionGoesOnAfterAPause() {
    List<Status> afterwards = new ArrayList<>();
    for (Node action : List.of(winch.hold(1), winch.creep())) {
      Tree tree = Tree.of(action);
      tree.tick();
      tree.pause();
      tree.tick();
      tree.resume();
      afterwards.add(tree.tick());
    }

    assertThat(afterwards).containsExactly(RUNNING, FAILURE).inOrder();
  }

  @Test
  void everyTickEndsWithItsUntil() {
    Tree tree = Tree.of(winch.creep());

    assertThat(tree.tick()).isEqualTo(RUNNING);
    realWinch.busy = false;
    assertThat(tree.tick()).isEqualTo(SUCCESS);
    assertThat(realWinch.calls.get(realWinch.calls.size() - 1)).isEqualTo("lock");
  }

  @Test
  void anActivityReadsALiveInputAndIsHalted() {
    Tree tree = Tree.builder(winch.follow(FORCE)).set(FORCE, 1.0).build();

    tree.tick();
    tree.blackboard().set(FORCE, 2.0);
    tree.tick();
    tree.halt();

    assertThat(realWinch.calls).containsExactly("follow 1.0", "follow 2.0", "let go").inOrder();
  }

  @Test
  void aBlockingMethodRunsBesideTheTree() throws InterruptedException {
    try (Tree tree = Tree.of(winch.measure(4).into(FORCE))) {
      assertThat(tree.tick()).isEqualTo(RUNNING);
      realWinch.started.await();
      realWinch.release.countDown();

      assertThat(tree.run(Duration.ofMillis(1))).isEqualTo(SUCCESS);
      assertThat(tree.blackboard().get(FORCE)).isEqualTo(8.0);
    }
  }

  @Test
  void aFuturesValueIsTheOutput() {
    Tree tree = Tree.of(planner.plan().into(POSE).xInto(FORCE));

    assertThat(tree.tick()).isEqualTo(RUNNING);
    realPlanner.pose.complete(new Pose(1, 2));
    assertThat(tree.tick()).isEqualTo(SUCCESS);
    assertThat(tree.blackboard().snapshot()).containsExactly("pose", new Pose(1, 2), "force", 1.0);
    assertThat(realPlanner.aborts).isEqualTo(0);
  }

  @Test
  void aFuturesValueFollowsTheRulesForPlainOnes() {
    List<Tree> trees =
        List.of(Tree.of(planner.search()), Tree.of(planner.check()), Tree.of(planner.flush()));
    trees.forEach(Tree::tick);

    realPlanner.pose.complete(null);
    realPlanner.verdict.complete(false);
    realPlanner.task.run();

    assertThat(trees.stream().map(Tree::tick).toList())
        .containsExactly(FAILURE, FAILURE, SUCCESS)
        .inOrder();
  }

  @Test
  void aFuturesDeclaredExceptionIsAFailure() {
    Tree tree = Tree.of(planner.plan());
    tree.tick();

    realPlanner.pose.completeExceptionally(new TimeoutException());

    assertThat(tree.tick()).isEqualTo(FAILURE);
  }

  @Test
  void aHaltCancelsTheFutureAndCallsTheHook() {
    Tree tree = Tree.of(planner.plan());

    tree.tick();
    tree.halt();

    assertThat(realPlanner.pose.isCancelled()).isTrue();
    assertThat(realPlanner.aborts).isEqualTo(1);
  }

  @Test
  void adaptedTypesRunAsWhatTheirAdaptersReturn() throws InterruptedException {
    var shooter = ShooterNodes.of(new Shooter());
    Tree tree = Tree.of(sequence(shooter.shoot(2), shooter.locate().yInto(FORCE)));

    assertThat(tree.tick()).isEqualTo(RUNNING);
    assertThat(tree.run(Duration.ofMillis(1))).isEqualTo(SUCCESS);
    assertThat(tree.blackboard().get(FORCE)).isEqualTo(4.0);
  }

  @Test
  void aMirrorDrivesAClassFromAJar() {
    var bits = new BitSet();
    Tree tree = Tree.of(BitSetNodes.of(bits).set(3));

    assertThat(List.of(tree.tick(), tree.tick())).containsExactly(RUNNING, RUNNING);
    assertThat(bits.get(3)).isTrue();
    tree.halt();
    assertThat(bits.isEmpty()).isTrue();
  }
}
