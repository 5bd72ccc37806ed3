package dev.espalier.examples.commands;

import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Status.IDLE;
import static dev.espalier.Status.RUNNING;

import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.testing.ManualClock;
import java.time.Duration;
import java.util.function.Consumer;

/** A robot whose framework owns the loop and calls it every 20 ms, as WPILib's TimedRobot does. */
public final class CommandRobot implements AutoCloseable {
  static final Duration PERIOD = Duration.ofMillis(20);

  final Elevator elevator;
  private final ManualClock matchClock = new ManualClock();
  private final Tree autonomous;
  private boolean tipping;

  CommandRobot(Consumer<String> log) {
    elevator = new Elevator(log);
    var lift = ElevatorNodes.of(elevator);
    Node score =
        sequence(
            lift.moveTo(1.2).timeout(Duration.ofSeconds(2)),
            action("dropPiece", () -> log.accept("the piece is dropped")),
            lift.moveTo(0.0));
    Node duck = lift.moveTo(0.1).forceFailure();
    autonomous =
        Tree.builder(reactiveSequence(fallback(condition("isLevel", () -> !tipping), duck), score))
            .clock(matchClock)
            .build();
  }

  /**
   * A finished tree would start afresh on its next tick, so the routine is ticked until it ends.
   */
  void autonomousPeriodic() {
    if (isBusy()) {
      autonomous.tick();
    }
  }

  /** Interrupts the running command, and has the next match start from the beginning. */
  void disabledInit() {
    autonomous.reset();
  }

  void simulationPeriodic() {
    elevator.simulateCycle();
    matchClock.advance(PERIOD);
  }

  void tip() {
    tipping = true;
  }

  Status status() {
    return autonomous.status();
  }

  /** The framework's part: this many cycles of the loop. */
  void loop(int cycles) {
    for (int cycle = 0; cycle < cycles; cycle++) {
      autonomousPeriodic();
      simulationPeriodic();
    }
  }

  private boolean isBusy() {
    return status() == IDLE || status() == RUNNING;
  }

  @Override
  public void close() {
    autonomous.close();
  }

  /** Plays two matches. In the second, the robot starts to tip while the elevator rises. */
  public static void main(String[] args) {
    Consumer<String> log = System.out::println;
    try (CommandRobot robot = new CommandRobot(log)) {
      robot.loop(150);
      log.accept("first match: " + robot.status());
      robot.disabledInit();

      robot.loop(30);
      robot.tip();
      robot.loop(120);
      log.accept("second match: " + robot.status());
    }
  }
}
