package dev.espalier.wpilib.frc2026;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.deadline;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.race;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.waitFor;
import static dev.espalier.Nodes.waitUntil;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Input;
import dev.espalier.Node;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.WiringException;
import dev.espalier.debug.Recorder;
import dev.espalier.debug.Recording;
import dev.espalier.testing.Replay;
import dev.espalier.wpilibmodel.Match;
import edu.wpi.first.wpilibj2.command.Command;
import edu.wpi.first.wpilibj2.command.CommandScheduler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TreeCommandTest {
  private final CommandScheduler scheduler = CommandScheduler.getInstance();
  private final List<String> calls = new ArrayList<>();
  private final Part arm = new Part(calls);
  private final Part drive = new Part(calls);
  private final PartNodes armNodes = PartNodes.of(arm);
  private final PartNodes driveNodes = PartNodes.of(drive);
  private boolean urgent;

  @AfterEach
  void clear() {
    Match.disabled = false;
    scheduler.clear();
  }

  /** Gives the calls since the last time, up to the end of one more loop. */
  private String loop() {
    Match.micros += 20_000;
    scheduler.run();
    String made = String.join(", ", calls);
    calls.clear();
    return made;
  }

  private TreeCommand schedule(Node root) {
    TreeCommand command = TreeCommand.of(root);
    scheduler.schedule(command);
    return command;
  }

  private void giveTheDriveADefaultCommand() {
    scheduler.setDefaultCommand(drive, drive.work("idle", 0));
    assertThat(loop()).isEqualTo("idle starts");
  }

  /** Its command cannot be built ahead, and its object is not what it requires. */
  private Node unforeseenDrive(int steps) {
    return armNodes.workOn(List.of(drive), "go", Input.from(() -> steps));
  }

  @Test
  void aSequenceHandsOverAsWpilibsDoes() {
    TreeCommand tree = schedule(sequence(armNodes.work("a", 2), armNodes.work("b", 1)));
    assertThat(loop()).isEqualTo("a starts, a");
    assertThat(loop()).isEqualTo("a, a ends, b starts");
    assertThat(loop()).isEqualTo("b, b ends");
    assertThat(tree.status()).isEqualTo(SUCCESS);
  }

  @Test
  void aNewRoundExecutesAtOnce() {
    schedule(sequence(armNodes.work("a", 1), armNodes.work("b", 1)).repeatForever());
    assertThat(loop()).isEqualTo("a starts, a, a ends, b starts");
    assertThat(loop()).isEqualTo("b, b ends");
    assertThat(loop()).isEqualTo("a starts, a, a ends, b starts");
  }

  @Test
  void aCommandThatPreEmptsExecutesAtOnceAndAfterTheOldOneHasEnded() {
    schedule(
        reactiveFallback(
            sequence(condition(() -> urgent), armNodes.work("duck", 0)), armNodes.work("a", 0)));
    loop();
    urgent = true;
    assertThat(loop()).isEqualTo("a is cut, duck starts, duck");
  }

  @Test
  void theDefaultCommandYieldsForTheWholeRunAndComesBack() {
    giveTheDriveADefaultCommand();
    schedule(sequence(armNodes.work("a", 1), armNodes.workOn(List.of(drive), "go", 1)));
    assertThat(loop()).isEqualTo("idle is cut, a starts, a, a ends, go starts");
    assertThat(loop()).isEqualTo("go, go ends, idle starts");
  }

  @Test
  void itRequiresWhatItsCommandsDoAndNotTheirObjects() {
    assertThat(TreeCommand.of(armNodes.workOn(List.of(drive), "go", 1)).getRequirements())
        .containsExactly(drive);
    assertThat(TreeCommand.of(action("stop", () -> {}).uses(arm), drive).getRequirements())
        .containsExactly(arm, drive);
  }

  @Test
  void eachOfManyAlikeTreesRequiresItsOwnSubsystem() {
    for (int i = 0; i < 40; i++) {
      Part part = new Part(calls);
      assertThat(TreeCommand.of(PartNodes.of(part).spin()).getRequirements()).containsExactly(part);
    }
  }

  @Test
  void eachOfManyAlikeTreesRequiresWhatItsCommandsDo() {
    List<Part> others = List.of(drive);
    for (int i = 0; i < 40; i++) {
      assertThat(TreeCommand.of(armNodes.workOn(others, "go", 1)).getRequirements())
          .containsExactly(drive);
    }
  }

  @Test
  void anUnforeseenSubsystemIsTakenInTheSameLoopAndGivenBack() {
    giveTheDriveADefaultCommand();
    schedule(sequence(armNodes.work("a", 1), unforeseenDrive(1), armNodes.work("b", 0)));
    assertThat(loop()).isEqualTo("a starts, idle, a, a ends, idle is cut, go starts");
    assertThat(loop()).isEqualTo("go, go ends, b starts, idle starts");
  }

  @Test
  void proxiedCommandsHandOverWithoutTheDefaultCommandBetween() {
    giveTheDriveADefaultCommand();
    scheduler.schedule(
        TreeCommand.proxying(
            sequence(driveNodes.work("a", 1), driveNodes.work("b", 1), waitFor(ofSeconds(1)))));
    assertThat(loop()).isEqualTo("idle is cut, a starts, a, a ends, b starts");
    assertThat(loop()).isEqualTo("b, b ends, idle starts");
  }

  @Test
  void aCommandThatIsInterruptedFails() {
    TreeCommand tree = schedule(unforeseenDrive(5));
    loop();
    scheduler.schedule(drive.work("driver", 0));
    assertThat(loop()).isEqualTo("go is cut, driver starts, driver");
    assertThat(tree.status()).isEqualTo(FAILURE);
  }

  @Test
  void aCommandThatIsRefusedItsSubsystemFailsWithoutStarting() {
    Command stubborn =
        new Command() {
          @Override
          public InterruptionBehavior getInterruptionBehavior() {
            return InterruptionBehavior.kCancelIncoming;
          }
        };
    stubborn.addRequirements(Set.of(drive));
    scheduler.schedule(stubborn);
    TreeCommand tree = schedule(unforeseenDrive(1));
    assertThat(loop() + loop()).isEmpty();
    assertThat(tree.status()).isEqualTo(FAILURE);
  }

  @Test
  void aLeafDoesNotCancelTheCompositionAroundItsTree() {
    TreeCommand tree = TreeCommand.of(unforeseenDrive(2));
    scheduler.registerComposedCommands(tree);
    Command group =
        new Command() {
          @Override
          public void initialize() {
            tree.initialize();
          }

          @Override
          public void execute() {
            tree.execute();
          }
        };
    group.addRequirements(tree.getRequirements());
    group.addRequirements(Set.of(drive));
    scheduler.schedule(group);
    assertThat(loop()).isEqualTo("go starts, go");
    assertThat(scheduler.requiring(drive)).isSameInstanceAs(group);
  }

  @Test
  void disablingHaltsTheTreeStartsNoCleanUpAndTheNextRunIsFresh() {
    TreeCommand tree =
        schedule(
            sequence(armNodes.work("a", 1), armNodes.work("b", 0))
                .finallyRun(armNodes.work("stow", 1), ofSeconds(1))
                .finallyDo(() -> calls.add("hook")));
    loop();
    Match.disabled = true;
    assertThat(loop()).isEqualTo("b is cut, hook");
    assertThat(tree.tree().explain().toString()).contains("command was interrupted or disabled");
    assertThat(tree.status()).isEqualTo(FAILURE);
    scheduler.schedule(tree);
    assertThat(loop()).isEmpty();
    Match.disabled = false;
    scheduler.schedule(tree);
    assertThat(calls).containsExactly("a starts");
  }

  @Test
  void itGoesOnUntilACleanUpIsDone() {
    Node work = armNodes.work("a", 0).finallyRun(armNodes.work("stow", 4), ofSeconds(1));
    TreeCommand tree = schedule(work.timeout(ofMillis(20)));
    loop();
    assertThat(tree.status()).isEqualTo(RUNNING);
    assertThat(loop() + loop() + loop() + loop() + loop()).contains("stow ends");
    assertThat(tree.status()).isEqualTo(FAILURE);
  }

  @Test
  void closingTheTreeEndsTheCommand() {
    giveTheDriveADefaultCommand();
    TreeCommand tree = schedule(driveNodes.work("a", 0));
    loop();
    tree.tree().close();
    assertThat(loop()).isEqualTo("a is cut, idle starts");
    assertThat(tree.status()).isEqualTo(FAILURE);
  }

  @Test
  void timeIsTheRobots() {
    TreeCommand tree = schedule(waitFor(ofMillis(500)));
    int loops = 0;
    for (; tree.status() == RUNNING && loops < 100; loops++) {
      loop();
    }
    assertThat(loops).isEqualTo(25);
  }

  @Test
  void untilDoesNotActOnTheLastGoal() {
    Node endless = armNodes.work("reach", 0);
    for (Node node :
        List.of(
            armNodes.reach(),
            endless.until(arm::isAtGoal),
            race(endless, waitUntil(arm::isAtGoal)),
            race(endless, waitUntil(arm::isAtGoal).timeout(ofSeconds(1))),
            race(endless, waitFor(ofSeconds(1)).until(arm::isAtGoal)))) {
      arm.atGoal = true;
      TreeCommand tree = schedule(node);
      assertThat(loop()).isEqualTo("reach starts, reach");
      assertThat(loop()).isEqualTo("reach, reach is cut");
      assertThat(tree.status()).isEqualTo(SUCCESS);
    }
  }

  @Test
  void aWaitInAnEarlierBranchDoesNotActOnTheLastGoalInAnyRun() {
    TreeCommand tree =
        TreeCommand.of(deadline(waitUntil(arm::isAtGoal), armNodes.work("reach", 0)));
    for (int run = 0; run < 2; run++) {
      scheduler.schedule(tree);
      assertThat(loop()).isEqualTo("reach starts, reach");
      assertThat(loop()).isEqualTo("reach");
      assertThat(loop()).isEqualTo("reach, reach is cut");
    }
  }

  @Test
  void aReplayAsksWhenTheSchedulersRunDid(@TempDir Path folder) throws IOException {
    Node endless = armNodes.work("reach", 0);
    Node root =
        sequence(endless.until(arm::isAtGoal), deadline(waitUntil(arm::isAtGoal), endless))
            .repeat(2);
    Path file = folder.resolve("auto.btrec");
    TreeCommand tree = TreeCommand.proxying(Tree.builder(root).listener(Recorder.toFile(file)));
    scheduler.schedule(tree);
    for (int i = 0; i < 20; i++) {
      loop();
    }
    assertThat(tree.status()).isEqualTo(SUCCESS);
    tree.tree().close();

    try (Recording recording = Recording.open(file)) {
      assertThat(Replay.of(recording, root).run().divergence()).isEmpty();
    }
  }

  @Test
  void aWaitThatStartsAgainBesideACommandIsAskedAtOnce() {
    schedule(
        parallel(
            armNodes.work("a", 0),
            reactiveSequence(waitUntil(() -> true), driveNodes.work("go", 0))));
    assertThat(loop()).isEqualTo("a starts, a, go starts");
    assertThat(loop()).isEqualTo("a, go");
  }

  @Test
  void anActionsUntilIsAskedInTheLoopInWhichANewRoundExecutes() {
    arm.stepsToGoal = 1;
    schedule(armNodes.reach().repeatForever());
    assertThat(loop()).isEqualTo("reach starts, reach, reach is cut");
    assertThat(loop()).isEqualTo("reach starts, reach, reach is cut");
  }

  @Test
  void aNewRoundThatWaitsForItsSubsystemDoesNotActOnTheLastGoal() {
    for (Node node : List.of(armNodes.reach(), armNodes.work("reach", 0).until(arm::isAtGoal))) {
      scheduler.schedule(TreeCommand.proxying(node.repeatForever()));
      assertThat(loop()).isEqualTo("reach starts, reach");
      assertThat(loop()).isEqualTo("reach, reach is cut");
      assertThat(loop()).isEqualTo("reach starts");
      assertThat(loop()).isEqualTo("reach");
      scheduler.clear();
      calls.clear();
    }
  }

  @Test
  void anotherTreeThatTakesAProxiedSubsystemInterruptsOnlyThatCommand() {
    TreeCommand teleop =
        TreeCommand.proxying(
            parallel(armNodes.work("a", 0).forceSuccess(), driveNodes.work("go", 0)));
    scheduler.schedule(teleop);
    loop();
    schedule(armNodes.work("button", 0));
    assertThat(loop()).isEqualTo("a is cut, button starts, go, button");
    assertThat(teleop.status()).isEqualTo(RUNNING);
  }

  @Test
  void aCommandThatPreEmptsAnActionOfItsSubsystemStartsAfterItsStop() {
    schedule(
        reactiveFallback(
            sequence(condition(() -> urgent), armNodes.work("duck", 0)), armNodes.spin()));
    loop();
    urgent = true;
    assertThat(loop()).isEqualTo("stop, duck starts, duck");
  }

  @Test
  void aCommandBesideAnActionOfItsSubsystemIsRefusedAsItIsBuilt() {
    Node command = armNodes.work("a", 0);
    for (Node clash :
        List.of(parallel(command, armNodes.spin()), parallel(armNodes.spin(), command))) {
      assertThat(assertThrows(WiringException.class, () -> TreeCommand.of(clash)))
          .hasMessageThat()
          .contains("both require Part");
    }
    assertThat(TreeCommand.of(parallel(command, driveNodes.spin()).uses(arm)).getRequirements())
        .containsExactly(arm, drive);
  }

  @Test
  void commandsThatShareASubsystemInAParallelAreRefusedAsItIsBuilt() {
    Node clash = parallel(driveNodes.work("a", 1), TreeCommand.node(drive.work("b", 1)));
    assertThat(assertThrows(WiringException.class, () -> TreeCommand.of(clash)))
        .hasMessageThat()
        .containsMatch("TreeCommandTest.java:\\d+: error: work and Command both require Part");
  }

  @Test
  void anUnforeseenClashStopsTheTreeBeforeTheSecondStarts() {
    Node clash = parallel(driveNodes.work("a", 0), unforeseenDrive(1));
    assertThrows(TickException.class, () -> schedule(clash));
    assertThat(calls).containsExactly("a starts", "a is cut").inOrder();
  }

  @Test
  void aCommandRefusesATreeThatNoSchedulerRuns() {
    try (Tree tree = Tree.of(armNodes.work("a", 1))) {
      assertThat(assertThrows(TickException.class, tree::tick))
          .hasMessageThat()
          .contains("Schedule TreeCommand.of(root)");
    }
    assertThat(calls).isEmpty();
  }
}
