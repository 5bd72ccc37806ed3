package dev.espalier.examples.course;

import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeClock;
import dev.espalier.testing.ManualClock;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;

/** The course's toy robot. Its parts say what they do, and when, on a log. */
final class Robot {
  final TreeClock clock;
  final Wheels wheels;
  final Drive drive;
  final Camera camera = new Camera();
  final Gripper gripper;
  final Battery battery;

  private final Consumer<String> out;
  private final long startNanos;

  Robot(TreeClock clock, Consumer<String> out) {
    this.clock = clock;
    this.out = out;
    startNanos = clock.nanoTime();
    wheels = new Wheels(clock, this::log);
    drive = new Drive(wheels);
    gripper = new Gripper(this::log);
    battery = new Battery(wheels, this::log);
  }

  /** A robot that prints, and whose time jumps from one tick to the next. */
  static Robot simulated() {
    return new Robot(new ManualClock(), System.out::println);
  }

  /** Runs a tree to its end on this robot's clock, and logs the result. */
  void run(Node root) {
    try (Tree tree = Tree.builder(root).clock(clock).build()) {
      log(tree.run(Duration.ofMillis(20)).toString());
    }
  }

  void log(String event) {
    out.accept(
        String.format(Locale.ROOT, "%4.1f s  %s", (clock.nanoTime() - startNanos) / 1e9, event));
  }
}
