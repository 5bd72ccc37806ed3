package dev.espalier.processor;

import java.nio.file.Path;

/** A small robot, and a mission class around one piece of code that builds a tree for it. */
final class WiringProject {
  private WiringProject() {}

  static Project robot(Compiler compiler, Path folder) {
    return new Project(compiler, folder)
        .add("robot.Pose", "public record Pose(double x, double y) {}")
        .add(
            "robot.Drive",
            """
            public final class Drive {
              @Action(until = "atGoal", onEnd = "stop")
              public void moveTo(Pose goal, @Default("0.5") double speed) {}
              @Action(everyTick = true, onEnd = "stop") public void spin() {}
              @Action(until = "atGoal", onEnd = "release") public void hold(int finger) {}
              @Condition public boolean atGoal() { return true; }
              @Action public void stop() {}
              public void release(int finger) {}
            }
            """)
        .add(
            "robot.Camera",
            """
            public final class Camera {
              @Action public Optional<Pose> findCup() { return Optional.empty(); }
              @Action public Status scan(Output<Pose> seen) { return Status.SUCCESS; }
              @Action public void aim(Optional<Pose> at) {}
              @Action public double range() { return 1; }
              @Action public Status askServer() { return Status.SUCCESS; }
              @Condition public boolean sees(Pose pose) { return true; }
            }
            """)
        .add(
            "robot.Keys",
            """
            public final class Keys {
              public static final Key<Pose> CUP = Key.of("cup", Pose.class);
              public static final Key<Pose> DOCK = Key.of("dock", Pose.class);
              public static final Key<Double> SPEED = Key.of("speed", double.class);
              public static final Pose HOME = new Pose(0, 0);
              public static final DriveNodes drive = DriveNodes.of(new Drive());
              public static final CameraNodes camera = CameraNodes.of(new Camera());
            }
            """);
  }

  /**
   * Adds a class whose {@code run()} gives "built", or the messages of the refusal.
   *
   * @param members the class's members, among them {@code static void build()}
   */
  static Project withMission(Project project, String name, String members) {
    return project.add(
        "robot." + name,
        "import static robot.Keys.*; import dev.espalier.spi.*; public class "
            + name
            + " {\n"
            + members
            + """

              static Object run() {
                try {
                  build();
                  return "built";
                } catch (WiringException e) {
                  return String.join("\\n", e.problems().stream().map(Problem::message).toList());
                }
              }
            }
            """);
  }

  static String building(String statements) {
    return "static void build() {\n" + statements + "}\n";
  }
}
