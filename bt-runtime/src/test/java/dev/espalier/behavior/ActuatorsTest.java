package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.pipelineSequence;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Activity;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.spi.Call;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.PortSpec;
import dev.espalier.spi.Target;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

final class ActuatorsTest extends MethodRig {
  private static final Key<Object> ROBOT = Key.of("robot", Object.class);
  private static final Key<Integer> LEFT = Key.of("left", Integer.class);
  private static final Key<Integer> RIGHT = Key.of("right", Integer.class);

  private Node drive(String name, String script) {
    return node(method(name, script).claims("stop()"));
  }

  private Node channel(NodeType.Builder type, Input<?> channel) {
    type.ports(PortSpec.input("channel", Integer.class).held()).claims("off(int)", "channel");
    return bound(type).wire("channel", channel).toNode();
  }

  private Node wheels(String name, String type, Object object) {
    return method(name, "R").uses("wheels", type).build().on(Target.of(object)).toNode();
  }

  /** Runs the old node, and from the second tick on the new one in its place. */
  private Node preempting(Node old, Node next) {
    return reactiveFallback(sequence(check("Now", "FS"), next), old);
  }

  private Node naming(String name, Object object) {
    return activity(
        name,
        () ->
            new Activity() {
              @Override
              public Collection<?> uses() {
                return List.of(object);
              }

              @Override
              public Status onStart() {
                log.add("+" + name);
                return Status.RUNNING;
              }

              @Override
              public Status onRunning() {
                return Status.RUNNING;
              }

              @Override
              public void onHalt() {
                log.add("-" + name);
              }
            });
  }

  @Test
  void usesHoldsAnObjectForTheWholeRunOfItsNode() {
    Node dose = sequence(leaf("On", "S"), leaf("Wait", "R")).finallyDo(note("off")).uses(robot);
    plant(preempting(dose, leaf("New", "R").uses(robot)));
    ticks("Now? +On +Wait: RUNNING", "Now? -Wait off +New: RUNNING");
  }

  @Test
  void anObjectAndItsStopMethodsAreOneActuatorBothWaysRound() {
    plant(preempting(drive("Old", "R"), leaf("New", "R").uses(robot)));
    ticks("Now? <Old: RUNNING", "Now? -Old Old> +New: RUNNING");
    halts("-New");
    plant(
        Tree.builder(preempting(leaf("Old", "R").uses(ROBOT), drive("New", "R")))
            .set(ROBOT, robot));
    ticks("Now? +Old: RUNNING", "Now? -Old <New: RUNNING");
  }

  @Test
  void theNodesUnderUsesDriveItsObjectFreely() {
    plant(sequence(drive("A", "S"), drive("B", "R").uses(robot)).uses(robot));
    ticks("<A A> <B: RUNNING", ": RUNNING");
  }

  @Test
  void usesRefusesWhatHasNoIdentity() {
    refused("identity", () -> leaf("A", "S").uses(1000));
    refused("not nodes", () -> leaf("A", "S").uses(leaf("B", "S")));
    refused("at least one", () -> leaf("A", "S").uses());
  }

  @Test
  void anActivityHoldsWhatItNames() {
    plant(preempting(naming("Old", robot), naming("New", robot)));
    ticks("Now? +Old: RUNNING", "Now? -Old +New: RUNNING");
    halts("-New");
    plant(parallel(naming("A", robot), naming("B", robot)));
    tickThrows("parallel/B", "B needs the actuator that A is using");
    called("+A -A");
  }

  @Test
  void anObjectsActivityIsHaltedBeforeOneThatPreemptsItButNotBeforeOneBesideIt() {
    plant(preempting(activityOfRobot("Old"), activityOfRobot("New")));
    ticks("Now? +Old: RUNNING", "Now? -Old +New: RUNNING");
    plant(parallel(activityOfRobot("A"), activityOfRobot("B")));
    ticks("+A +B: RUNNING", ": RUNNING");
  }

  private Node activityOfRobot(String name) {
    Call.Delegating call =
        frame -> {
          log.add("+" + name);
          return new Activity() {
            @Override
            public Status onRunning() {
              return Status.RUNNING;
            }

            @Override
            public void onHalt() {
              log.add("-" + name);
            }
          };
        };
    return node(method(name, ports -> call).is(NodeType.Feature.ACTIVITY));
  }

  @Test
  void oneNameInDifferentClassesIsOneActuatorAndInOneClassIsMany() {
    plant(preempting(wheels("Old", "Drive", robot), wheels("New", "Dock", new Object())));
    ticks("Now? <Old: RUNNING", "Now? -Old Old> <New: RUNNING");
    plant(parallel(wheels("Left", "Drive", new Object()), wheels("Right", "Drive", new Object())));
    ticks("<Left <Right: RUNNING");
    refused(
        "both use the actuator 'wheels'",
        () -> plant(parallel(wheels("A", "Drive", robot), wheels("B", "Dock", new Object()))));
  }

  @Test
  void aNameThatTwoClassesShareHasOneHolderAcrossTrees() {
    Node drive = wheels("Drive", "Drive", robot);
    Node dock = wheels("Dock", "Dock", new Object());
    Tree.of(sequence(drive, dock)).tick();
    plant(sequence(dock, drive));
    ticks("<Drive -Drive Drive> <Dock: RUNNING");
  }

  @Test
  void anAmbiguousNameIsRefusedUntilUsesSettlesIt() {
    Node left = wheels("Left", "Drive", robot);
    Node right = wheels("Right", "Drive", new Object());
    Node dock = wheels("Dock", "Dock", new Object());
    refused("uses(...)", () -> plant(sequence(left, right, dock)));
    plant(parallel(preempting(left, dock.uses(robot)), right));
    ticks("Now? <Left <Right: RUNNING", "Now? -Left Left> <Dock: RUNNING");
  }

  @Test
  void aStaticStopMethodIsOneActuatorWhateverTheObject() {
    Function<String, Node> on =
        name ->
            method(name, "R")
                .claimsStatic(Rig.class, "stopAll()")
                .build()
                .on(Target.of(new Object()))
                .toNode();
    plant(preempting(on.apply("Old"), on.apply("New")));
    ticks("Now? <Old: RUNNING", "Now? -Old Old> <New: RUNNING");
    refused("'stopAll()'", () -> plant(parallel(on.apply("A"), on.apply("B"))));
  }

  @Test
  void parallelBranchesThatMeetOnlyAtTheTickStopTheTreeEvenIfOneHasFinished() {
    Node once = channel(method("Once", "S").is(NodeType.Feature.INSTANT), LEFT);
    Node later = sequence(leaf("Wait", "RS"), channel(method("Later", "R"), RIGHT));
    plant(Tree.builder(parallel(once, later)).set(LEFT, 1).set(RIGHT, 1));
    ticks("<Once Once> +Wait: RUNNING");
    tickThrows("parallel/sequence/Later", "needs the actuator that Once has used");
  }

  @Test
  void whatAnEarlierRunOfAParallelUsedIsFree() {
    Node once = channel(method("Once", "S"), LEFT).skipIf(check("Skip", "FS"));
    plant(
        Tree.builder(parallel(channel(method("Other", "S"), RIGHT), once))
            .set(LEFT, 1)
            .set(RIGHT, 2));
    ticks("<Other Other> Skip? <Once Once>: SUCCESS");
    tree.post(RIGHT, 1);
    ticks("<Other Other> Skip?: SUCCESS");
  }

  @Test
  void oneKeyInTwoParallelBranchesIsRefusedUnlessABranchChangesIt() {
    Node a = channel(method("A", "R"), LEFT);
    Node b = channel(method("B", "R"), LEFT);
    refused("'off(int)'", () -> plant(Tree.builder(parallel(a, b)).set(LEFT, 1)));
    plant(Tree.builder(parallel(a, sequence(setKey(LEFT, 2), b))).set(LEFT, 1));
    ticks("<A <B: RUNNING");
  }

  @Test
  void aPipelineThatWouldFightIsRefusedAndOneThatMayIsStoppedWhenItDoes() {
    refused(
        "starts Align again",
        () -> plant(pipelineSequence(drive("Align", "S"), drive("Move", "R"))));
    plant(pipelineSequence(drive("Align", "S").runOnce(), drive("Move", "S")));
    assertThat(tree.definition().warnings()).isEmpty();
    plant(
        pipelineSequence(
            fallback(check("Aligned", "SF"), drive("Align", "S")), drive("Move", "R")));
    assertThat(tree.definition().warnings()).hasSize(1);
    ticks("Aligned? <Move: RUNNING");
    tickThrows("pipelineSequence/fallback/Align", "in another branch of pipelineSequence");
  }

  @Test
  void anActionStopsTheOtherTreeThatHoldsItsActuator() {
    Tree patrol =
        Tree.builder(method("Patrol", "R").claims("stop()").build().on(Target.from(ROBOT)).toNode())
            .set(ROBOT, robot)
            .build();
    patrol.tick();
    plant(drive("Escape", "R"));
    ticks("<Patrol -Patrol Patrol> <Escape: RUNNING");
    assertThat(patrol.isStopped()).isTrue();
    assertThat(patrol.explain().summary())
        .contains("in another tree needed the actuator of Patrol");
    patrol.close();
    ticks(": RUNNING");
    patrol = Tree.of(leaf("Whole", "R").uses(robot));
    patrol.tick();
    called("-Escape Escape> +Whole");
  }

  @Test
  void treesThatDriveOtherActuatorsOfOneObjectOrArePausedAreLeftAlone() {
    Tree first = Tree.of(channel(method("One", "R"), Input.of(1)));
    Tree paused = Tree.of(channel(method("Paused", "R"), Input.of(2)));
    first.tick();
    paused.tick();
    paused.pause();
    plant(channel(method("Two", "R"), Input.of(2)));
    ticks("<One <Paused -Paused Paused> <Two: RUNNING");
    assertThat(first.isStopped() || paused.isStopped()).isFalse();
  }

  @Test
  void aTreeThatAnActionTicksActsForThatAction() {
    Tree inner = Tree.of(drive("Inner", "R"));
    plant(activity("outer", () -> inner::tick).uses(robot));
    ticks("<Inner: RUNNING", ": RUNNING");
  }

  @Test
  void aTreeOnAnotherThreadIsABugBeforeAnyCommandButItsStopMethodRuns() throws Exception {
    ExecutorService thread = Executors.newSingleThreadExecutor();
    try (Tree other = Tree.of(drive("Other", "R"))) {
      thread.submit(other::tick).get();
      plant(drive("Mine", "R"));
      assertThat(assertThrows(TickException.class, tree::tick))
          .hasMessageThat()
          .contains("tick both on one thread");
      called("<Other");
      plant(
          node(
              method("Stop", "S")
                  .claims("stop()")
                  .is(NodeType.Feature.INSTANT, NodeType.Feature.STOP_METHOD)));
      assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
      assertThat(thread.submit(other::tick).get()).isEqualTo(Status.FAILURE);
    } finally {
      thread.shutdown();
    }
  }
}
