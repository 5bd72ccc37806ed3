package dev.espalier.examples.warehouse;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.testing.CallTrace;
import org.junit.jupiter.api.Test;

class XmlMissionTest {
  @Test
  void theFileDeliversEveryCrateAroundTheTankAndChargesOnTheWay() {
    var simulation = new Simulation();
    var trace = new CallTrace();

    try (Tree tree = XmlMission.builder(simulation).listener(trace).build()) {
      assertThat(tree.run(Simulation.PERIOD)).isEqualTo(Status.SUCCESS);
    }

    Warehouse warehouse = simulation.warehouse();
    for (int i = 0; i < Warehouse.STOCK.size(); i++) {
      var crate = warehouse.crate(Warehouse.STOCK.get(i)).orElseThrow();
      assertThat(crate.getWorldCenter().distance(Warehouse.BAYS.get(i).position()))
          .isLessThan(0.15);
    }
    assertThat(warehouse.collisions()).isEqualTo(0);
    assertThat(trace.toString()).contains("start FindDetour");
    assertThat(trace.toString()).contains("start Charge");
  }
}
