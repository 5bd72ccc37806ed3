package dev.espalier.examples.service;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.espalier.Nodes.reactiveFallback;
import static dev.espalier.Nodes.sequence;

import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.examples.Console;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Interrupts one delivery, with both of its recoveries, at each of its ticks. */
final class PreemptionTest {
  private static final int MOST_TICKS = 2_000;

  enum Upset {
    LOW_BATTERY,
    BUMPER,
    CANCEL,
    STOP
  }

  /** A robot with one order. On its way it is lost once, and blocked until it asks for room. */
  private static final class Shift implements AutoCloseable {
    final Simulation world = new Simulation();
    final Tree tree;
    int ticks;

    Shift(Function<Simulation, Node> mission) {
      tree = Tree.builder(mission.apply(world)).clock(world).build();
    }

    static Shift withAnOrder() {
      var shift = new Shift(Mission::of);
      shift.tree.send(Mission.ORDERS, Place.WARD);
      shift.world.obstacle = 6;
      shift.world.after(10, () -> shift.world.base.lost = true);
      return shift;
    }

    Shift tick(int times) {
      for (int i = 0; i < times; i++) {
        tree.tick();
        ticks++;
        if (did("Excuse me")) {
          world.obstacle = Double.NaN;
        }
        world.idle(Simulation.STEP.toNanos());
      }
      return this;
    }

    /** The bumper is free, and the stop lifted, before a cancel can have been acknowledged. */
    void upset(Upset upset) {
      world.note("* " + upset);
      switch (upset) {
        case LOW_BATTERY -> world.body.percent = 10;
        case CANCEL -> tree.send(Mission.CANCELS, "Never mind");
        case BUMPER -> {
          world.body.bumped = true;
          world.after(3, () -> world.body.bumped = false);
        }
        case STOP -> {
          tree.requestStop();
          int before = world.commands;
          tick(3);
          world.require(world.commands == before, "a command after the stop");
          tree.rearm();
        }
      }
    }

    /** Goes on until the robot has rested at the dock for a second. */
    Shift finish() {
      for (int resting = 0; resting < 10; tick(1)) {
        resting = world.base.isAt(Place.DOCK) && world.body.isFull() ? resting + 1 : 0;
        assertWithMessage("%s", this).that(ticks).isLessThan(MOST_TICKS);
      }
      return this;
    }

    boolean did(String what) {
      return world.log.stream().anyMatch(line -> line.contains(what));
    }

    void assertHarmless(List<Place> deliveries) {
      assertWithMessage("%s", this).that(world.faults).isEmpty();
      assertWithMessage("%s", this).that(world.deliveries).isEqualTo(deliveries);
      assertWithMessage("%s", this).that(world.arm.isStowed()).isTrue();
    }

    @Override
    public void close() {
      tree.close();
    }

    @Override
    public String toString() {
      return String.join("\n", world.log);
    }
  }

  private static int length() {
    try (Shift shift = Shift.withAnOrder()) {
      return shift.finish().ticks;
    }
  }

  @Test
  void eachFailedDriveGetsTheRemedyForItsCause() {
    try (Shift shift = Shift.withAnOrder()) {
      assertThat(shift.tree.definition().warnings()).isEmpty();
      assertThat(shift.tick(6).tree.blackboard().get(Mission.REMAINING)).isWithin(0.3).of(2.5);

      shift.finish().assertHarmless(List.of(Place.WARD));
      assertThat(shift.world.log.stream().map(line -> line.substring(9)))
          .containsExactly(
              "go to KITCHEN",
              "relocalize",
              "go to KITCHEN",
              "reach out",
              "take a tray",
              "stow the arm",
              "go to WARD",
              "say \"Excuse me\"",
              "go to WARD",
              "reach out",
              "give the tray",
              "stow the arm",
              "go to DOCK")
          .inOrder();
    }
  }

  @ParameterizedTest
  @EnumSource(Upset.class)
  void anUpsetAtAnyTickDoesNoHarmAndOnlyACancelLosesTheOrder(Upset upset) {
    // The order is taken on the second tick, and a cancel before that has nothing to drop.
    for (int tick = 2, length = length(); tick < length; tick++) {
      try (Shift shift = Shift.withAnOrder().tick(tick)) {
        List<Place> expected =
            upset == Upset.CANCEL ? List.copyOf(shift.world.deliveries) : List.of(Place.WARD);
        shift.upset(upset);
        shift.finish().assertHarmless(expected);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Upset.class)
  void aSecondUpsetDuringTheCleanUpOrTheCancelDoesNoHarmEither(Upset second) {
    for (int tick = 2, length = length(); tick < length; tick += 3) {
      for (int gap = 0; gap < 12; gap++) {
        try (Shift shift = Shift.withAnOrder().tick(tick)) {
          shift.upset(Upset.LOW_BATTERY);
          shift.tick(gap);
          List<Place> expected =
              second == Upset.CANCEL ? List.copyOf(shift.world.deliveries) : List.of(Place.WARD);
          shift.upset(second);
          shift.finish().assertHarmless(expected);
        }
      }
    }
  }

  @Test
  void closingAtAnyTickMovesNothingAndWaitsUntilAllIsStill() {
    for (int tick = 0, length = length(); tick < length; tick++) {
      Shift shift = Shift.withAnOrder().tick(tick);
      int before = shift.world.commands;

      shift.close();

      assertWithMessage("%s", shift).that(shift.world.commands).isEqualTo(before);
      assertWithMessage("%s", shift).that(shift.world.base.isMoving()).isFalse();
      assertWithMessage("%s", shift).that(shift.world.arm.isStill()).isTrue();
    }
  }

  @Test
  void theSimulationCatchesAMissionThatDoesNotStowTheArm() {
    Function<Simulation, Node> careless =
        world ->
            reactiveFallback(
                sequence(
                    BodyNodes.of(world.body).isLow(), BaseNodes.of(world.base).goTo(Place.WARD)),
                ArmNodes.of(world.arm).reachOut());
    try (Shift shift = new Shift(careless).tick(3)) {
      shift.upset(Upset.LOW_BATTERY);

      assertThat(shift.tick(1).world.faults).contains("driving with the arm out");
    }
  }

  @Test
  void theSimulationCatchesAGoalThatDoesNotWaitForTheCancel() {
    Function<Simulation, Node> hasty =
        world -> {
          BaseNodes base = BaseNodes.of(world.base);
          return reactiveFallback(
              sequence(BodyNodes.of(world.body).isLow(), base.goTo(Place.DOCK).urgent()),
              base.goTo(Place.WARD));
        };
    try (Shift shift = new Shift(hasty).tick(3)) {
      shift.upset(Upset.LOW_BATTERY);

      assertThat(shift.tick(8).world.faults)
          .contains("a new goal before the old one's cancel was acknowledged");
    }
  }

  @Test
  void theDemoDeliversOneOrderAndDropsTheOther() {
    List<String> lines = Console.linesOf(ServiceDemo::main);

    assertThat(lines.get(lines.size() - 1)).isEqualTo("Delivered to [WARD], with 0 faults");
  }
}
