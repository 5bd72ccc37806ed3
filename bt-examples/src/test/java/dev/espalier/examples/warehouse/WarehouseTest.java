package dev.espalier.examples.warehouse;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeDefinition;
import dev.espalier.TreeListener;
import dev.espalier.testing.CallTrace;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.dyn4j.dynamics.Body;
import org.junit.jupiter.api.Test;

class WarehouseTest {
  private final Simulation simulation = new Simulation();
  private final Warehouse warehouse = simulation.warehouse();
  private final Body chassis = warehouse.chassis();

  @Test
  void everyCrateEndsInItsOwnBayAndNothingIsHit() {
    assertThat(run(WarehouseDemo.builder(simulation))).isEqualTo(SUCCESS);
    simulation.idle(Duration.ofSeconds(1).toNanos());

    for (int i = 0; i < Warehouse.STOCK.size(); i++) {
      Body crate = warehouse.crate(Warehouse.STOCK.get(i)).orElseThrow();
      assertThat(crate.getWorldCenter().distance(Warehouse.BAYS.get(i).position()))
          .isLessThan(0.15);
    }
    assertThat(warehouse.world().getJoints()).isEmpty();
    assertThat(chassis.getLinearVelocity().getMagnitude()).isLessThan(1e-6);
    assertThat(warehouse.collisions()).isEqualTo(0);
  }

  @Test
  void theRobotComesUpToTheTankAndSteersAroundIt() {
    List<Double> gaps = new ArrayList<>();
    double touching = Warehouse.TANK_RADIUS + Warehouse.ROBOT_RADIUS;
    CallTrace trace = new CallTrace();

    runWatching(
        WarehouseDemo.builder(simulation).listener(trace),
        () -> gaps.add(chassis.getWorldCenter().distance(Warehouse.TANK) - touching));

    assertThat(trace.toString()).contains("start findDetour");
    assertThat(Collections.min(gaps)).isGreaterThan(0.05);
    assertThat(Collections.min(gaps)).isLessThan(1.0);
  }

  @Test
  void withoutTheTreeTheRobotRunsIntoTheTank() {
    simulation.robot().drive().moveTo(new Pose(10, 8, 0), 1);
    simulation.idle(Duration.ofSeconds(10).toNanos());

    assertThat(warehouse.collisions()).isGreaterThan(0);
  }

  @Test
  void aLowBatterySendsTheLoadedRobotToTheCharger() {
    Battery battery = simulation.robot().battery();
    List<Double> levels = new ArrayList<>();
    List<Boolean> loadedAtChargerWhenFull = new ArrayList<>();

    runWatching(
        WarehouseDemo.builder(simulation),
        () -> {
          levels.add(battery.level());
          if (battery.isFull()) {
            loadedAtChargerWhenFull.add(
                simulation.robot().gripper().isHolding()
                    && chassis.getWorldCenter().distance(Warehouse.CHARGER.position()) < 0.1);
          }
        });

    assertThat(Collections.min(levels)).isLessThan(Mission.RESERVE);
    assertThat(Collections.min(levels)).isGreaterThan(0.0);
    assertThat(loadedAtChargerWhenFull).isNotEmpty();
    assertThat(loadedAtChargerWhenFull).doesNotContain(false);
  }

  @Test
  void theOrderIsFilledWhereverTheBatteryRunsLow() {
    for (int percent = 20; percent <= 100; percent += 4) {
      Simulation other = new Simulation(percent / 100.0);

      Status status = run(WarehouseDemo.builder(other));

      assertWithMessage("from %s percent", percent)
          .that(List.of(status, other.warehouse().delivered(), other.warehouse().collisions()))
          .isEqualTo(List.of(SUCCESS, Warehouse.STOCK, 0));
    }
  }

  @Test
  void theSameTreeFillsRoundAfterRound() {
    try (Tree tree = WarehouseDemo.builder(simulation).build()) {
      for (int round = 0; round < 10; round++) {
        warehouse.restock();
        assertThat(warehouse.delivered()).isEmpty();
        assertThat(tree.run(Simulation.PERIOD)).isEqualTo(SUCCESS);
        assertThat(warehouse.delivered()).isEqualTo(Warehouse.STOCK);
      }
    }
    assertThat(warehouse.collisions()).isEqualTo(0);
  }

  @Test
  void anItemThatIsNotInStockFailsTheMission() {
    TreeBuilder builder =
        WarehouseDemo.builder(simulation).set(Mission.ORDER, List.of("gears", "springs", "bolts"));

    assertThat(run(builder)).isEqualTo(FAILURE);
    assertThat(warehouse.delivered()).containsExactly("gears");
  }

  @Test
  void closingTheTreeBrakesTheRobot() {
    try (Tree tree = WarehouseDemo.builder(simulation).build()) {
      while (chassis.getLinearVelocity().getMagnitude() < 1) {
        assertThat(tree.tick()).isEqualTo(RUNNING);
        simulation.idle(Simulation.PERIOD.toNanos());
      }
    }
    simulation.idle(Duration.ofMillis(500).toNanos());

    assertThat(chassis.getLinearVelocity().getMagnitude()).isLessThan(1e-6);
  }

  @Test
  void theMissionHasNoWiringWarning() {
    assertThat(TreeDefinition.of(Mission.of(simulation.robot()), Mission.ORDER).warnings())
        .isEmpty();
  }

  @Test
  void theDemoPrintsTheTreeAndTheOutcome() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    WarehouseDemo.run(simulation, new PrintStream(bytes, true, UTF_8));

    assertThat(bytes.toString(UTF_8))
        .containsMatch(
            "(?s)pickUp.*findDetour.*charge.*SUCCESS after .* \\[bolts, gears, belts] with 0 collisions");
  }

  private static Status run(TreeBuilder builder) {
    try (Tree tree = builder.build()) {
      return tree.run(Simulation.PERIOD);
    }
  }

  private static void runWatching(TreeBuilder builder, Runnable afterEachTick) {
    TreeListener watcher =
        new TreeListener() {
          @Override
          public void tickEnded(Tree tree, Status status) {
            afterEachTick.run();
          }
        };
    assertThat(run(builder.listener(watcher))).isEqualTo(SUCCESS);
  }
}
