package dev.espalier.examples.commands;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.IDLE;
import static dev.espalier.Status.SUCCESS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Node;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.examples.Console;
import dev.espalier.testing.ManualClock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CommandRobotTest {
  private final List<String> log = new ArrayList<>();
  private final CommandRobot robot = new CommandRobot(log::add);

  @AfterEach
  void closeTheRobot() {
    robot.close();
  }

  @Test
  void theRoutineRunsOnceFromTheLoop() {
    robot.loop(60);
    assertThat(robot.elevator.height()).isWithin(0.01).of(1.2);

    robot.loop(500);

    assertThat(robot.status()).isEqualTo(SUCCESS);
    assertThat(robot.elevator.height()).isWithin(0.01).of(0);
    assertThat(log)
        .containsExactly(
            "moveTo(1.2) starts",
            "moveTo(1.2) finishes",
            "the piece is dropped",
            "moveTo(0.0) starts",
            "moveTo(0.0) finishes")
        .inOrder();
  }

  @Test
  void aPreemptedCommandEndsBeforeItsSuccessorStartsAndIsNoSuccess() {
    robot.loop(30);
    robot.tip();
    robot.loop(1);
    assertThat(robot.elevator.power()).isEqualTo(-1.0);

    robot.loop(100);

    assertThat(robot.status()).isEqualTo(FAILURE);
    assertThat(log)
        .containsExactly(
            "moveTo(1.2) starts",
            "moveTo(1.2) is interrupted",
            "moveTo(0.1) starts",
            "moveTo(0.1) finishes")
        .inOrder();
  }

  @Test
  void disablingTheRobotInterruptsTheCommand() {
    robot.loop(30);

    robot.disabledInit();

    assertThat(robot.status()).isEqualTo(IDLE);
    assertThat(robot.elevator.power()).isEqualTo(0.0);
    assertThat(log).containsExactly("moveTo(1.2) starts", "moveTo(1.2) is interrupted").inOrder();
  }

  @Test
  void aCommandThatTimesOutFails() {
    Node jammed = ElevatorNodes.of(robot.elevator).moveTo(1.0).timeout(Duration.ofSeconds(2));

    try (Tree tree = Tree.builder(jammed).clock(new ManualClock()).build()) {
      assertThat(tree.run(CommandRobot.PERIOD)).isEqualTo(FAILURE);
    }

    assertThat(robot.elevator.power()).isEqualTo(0.0);
    assertThat(log).containsExactly("moveTo(1.0) starts", "moveTo(1.0) is interrupted").inOrder();
  }

  @Test
  void aCommandWhoseEndThrowsIsEndedOnce() {
    Command broken =
        new Command() {
          @Override
          public boolean isFinished() {
            return true;
          }

          @Override
          public void end(boolean interrupted) {
            log.add("end(" + interrupted + ")");
            throw new IllegalStateException("the bus is down");
          }
        };

    try (Tree tree = Tree.of(activity("broken", () -> CommandAdapter.adapt(broken)))) {
      assertThrows(TickException.class, tree::tick);
    }

    assertThat(log).containsExactly("end(false)");
  }

  @Test
  void theExamplePlaysTwoMatches() {
    assertThat(Console.linesOf(CommandRobot::main))
        .containsAtLeast(
            "first match: SUCCESS", "moveTo(1.2) is interrupted", "second match: FAILURE")
        .inOrder();
  }
}
