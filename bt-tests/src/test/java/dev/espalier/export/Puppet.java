package dev.espalier.export;

import dev.espalier.Status;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import dev.espalier.annotations.Default;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Notes every call, and answers by chance. */
final class Puppet {
  record Spot(double x, String label) {}

  enum Gear {
    LOW,
    HIGH
  }

  final List<String> calls = new ArrayList<>();
  private Random random = new Random(0);

  void restart(long seed) {
    calls.clear();
    random = new Random(seed);
  }

  @Action(onHalt = "stop")
  Status work(int id) {
    calls.add("work " + id);
    var answers = List.of(Status.SUCCESS, Status.FAILURE, Status.RUNNING, Status.SKIPPED);
    return answers.get(random.nextInt(7) % answers.size());
  }

  void stop(int id) {
    calls.add("stop " + id);
  }

  @Condition
  boolean holds(int id) {
    calls.add("holds " + id);
    return random.nextBoolean();
  }

  /**
   * Drives while speed &lt; limit &amp; "safe".
   *
   * @param speed metres per second
   */
  @Action
  void go(@Default("0.5") double speed) {
    calls.add("go " + speed);
  }

  @Action
  void say(String text) {
    calls.add("say " + text);
  }

  @Action
  int count() {
    return 1 + random.nextInt(3);
  }

  @Action
  void show(Optional<Integer> number, Optional<Spot> spot, Optional<Boolean> flag) {
    calls.add("show " + number + spot + flag);
  }

  @Action
  void plan(List<Spot> route, Gear gear, Duration within, int[][] grid) {
    calls.add("plan " + route + gear + within + Arrays.deepToString(grid));
  }

  @Action
  void keep(Object thing) {
    calls.add("keep " + thing);
  }
}
