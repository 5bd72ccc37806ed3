package dev.espalier.examples.service;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.espalier.Tree;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class RestartTest {
  private static final int KILLS = Integer.getInteger("espalier.kills", 4);

  @TempDir Path folder;

  @Test
  @Timeout(300)
  void aRobotThatIsKilledGoesOnFromItsFileAndRepeatsNoDelivery() throws Exception {
    Path file = folder.resolve("robot.snapshot");
    var random = new Random(1);
    List<Place> done = List.of();
    for (int run = 0; run <= KILLS; run++) {
      List<String> log = runUntil(file, run < KILLS ? 2 + random.nextInt(1 + 50 / KILLS) : -1);
      List<Place> held = deliveriesIn(file);
      long given = log.stream().filter(line -> line.endsWith("give the tray")).count();

      assertThat(String.join("\n", log)).doesNotContainMatch("FAULT|Exception|cannot get through");
      assertThat(held).isEqualTo(RestartDemo.ORDERS.subList(0, held.size()));
      // The kill may fall between a delivery and the save that holds it.
      assertThat(given - (held.size() - done.size())).isAnyOf(0L, run < KILLS ? 1L : 0L);
      done = held;
    }
    assertThat(done).isEqualTo(RestartDemo.ORDERS);
  }

  @Test
  void aRobotThatRestartsAllTheTimeServesEachOrderOnce() {
    var world = new Simulation();
    Tree tree = Tree.builder(Mission.of(world)).clock(world).haltOnExit(false).build();
    tree.send(Mission.ORDERS, Place.WARD);
    tree.send(Mission.ORDERS, Place.OFFICE);
    for (int step = 0; step < 1000; step++) {
      tree.tick();
      world.idle(Simulation.STEP.toNanos());
      if (step % 7 == 0) {
        var next = new Simulation();
        next.base.metres = world.base.metres;
        next.arm.restAt(world.arm.reach(), world.arm.hasTray());
        next.deliveries.addAll(world.deliveries);
        assertThat(world.faults).isEmpty();
        world = next;
        tree =
            Tree.builder(Mission.of(world))
                .clock(world)
                .haltOnExit(false)
                .restore(tree.save())
                .build();
      }
    }
    assertThat(world.deliveries).containsExactly(Place.WARD, Place.OFFICE).inOrder();
  }

  private static List<Place> deliveriesIn(Path file) throws IOException {
    var world = new Simulation();
    RestartDemo.start(world, file).close();
    return world.deliveries;
  }

  /** Sends SIGKILL once the robot has printed so many lines. It runs on until the signal lands. */
  private static List<String> runUntil(Path file, int lines) throws Exception {
    Process robot =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                RestartDemo.class.getName(),
                file.toString())
            .redirectErrorStream(true)
            .start();
    List<String> log = new ArrayList<>();
    try (BufferedReader output = robot.inputReader(UTF_8)) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        log.add(line);
        if (log.size() == lines) {
          // Unlike the process's own method, this leaves its output open.
          robot.toHandle().destroyForcibly();
        }
      }
    } finally {
      robot.destroyForcibly().waitFor();
    }
    return log;
  }
}
