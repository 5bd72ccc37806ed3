package dev.espalier.examples.course;

import static dev.espalier.Status.RUNNING;

import dev.espalier.Key;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.testing.ManualClock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** One checked definition serves any number of robots. Each tree holds only its own state. */
public final class Step7Swarm {
  private static final Key<Drive> DRIVE = Key.of("drive", Drive.class);
  private static final Key<Pose> POST = Key.of("post", Pose.class);

  private Step7Swarm() {}

  public static void main(String[] args) {
    var drive = DriveNodes.of(DRIVE);
    TreeDefinition takePost = TreeDefinition.of(drive.moveTo(POST).speed(1.0), DRIVE, POST);

    ManualClock clock = new ManualClock();
    List<Robot> robots = new ArrayList<>();
    List<Tree> busy = new ArrayList<>();
    for (int i = 0; i < 10_000; i++) {
      Robot robot = new Robot(clock, event -> {});
      robots.add(robot);
      busy.add(Tree.builder(takePost).set(DRIVE, robot.drive).set(POST, post(i)).build());
    }

    for (int second = 0; !busy.isEmpty(); second++) {
      busy.removeIf(tree -> tree.tick() != RUNNING);
      System.out.println(second + " s: " + busy.size() + " on their way");
      clock.advance(Duration.ofSeconds(1));
    }
    long places = robots.stream().map(robot -> robot.wheels.position()).distinct().count();
    System.out.println(robots.size() + " robots stand in " + places + " places");
  }

  /** A grid of 100 by 100 posts around the dock. */
  private static Pose post(int number) {
    int column = number % 100;
    int row = number / 100;
    return new Pose(0.05 * column - 2.475, 0.05 * row - 2.475);
  }
}
