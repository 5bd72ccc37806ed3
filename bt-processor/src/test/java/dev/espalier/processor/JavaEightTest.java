package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.Node;
import dev.espalier.annotations.Action;
import dev.espalier.processor.treefile.TreeFileProcessor;
import dev.espalier.xml.XmlTrees;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** FTC and Android projects have Java 8's language, and about its library. */
final class JavaEightTest {
  private static final String SHAPES =
      """
      public class Arm<T> {
        static final List<String> calls = new ArrayList<>();
        static class Motion {}
        static class Motions {
          public static Activity adapt(Motion motion) { return () -> Status.SUCCESS; }
        }

        @Condition final BooleanSupplier isOn = () -> true;
        @Condition boolean isAbove(double height) { return height > 1; }
        @Action static void beep() { calls.add("beep"); }
        @Action boolean grip() { return true; }
        @Action Status aim(Input<Double> live, Output<Double> error) {
          error.set(live.get() / 2);
          return Status.SUCCESS;
        }
        @Action Optional<String> find() { return Optional.of("cup"); }
        @Action Optional<String> miss() { return Optional.empty(); }
        @Action Optional<Integer> boxed() { return Optional.of(1); }
        @Action OptionalInt count() { return OptionalInt.of(2); }
        @Action OptionalLong age() { return OptionalLong.of(3); }
        @Action OptionalDouble weight() { return OptionalDouble.of(4); }
        @Action void show(Object value) { calls.add("" + value); }
        @Action void carry(T load, List<String> via, String... words) {
          calls.add(load + " " + via + " " + words.length);
        }
        @Action void tune(
            @Default("4; 7") List<Integer> gains, @Default("") List<? extends Double> none,
            @Default("250ms") Duration time, Optional<String> label, OptionalDouble limit) {
          calls.add(gains + " " + none + " " + time + " " + label + " " + limit);
        }
        @Action(until = "isDone", onStart = "prime", onHalt = "stop", stopped = "isDone")
        void move(int steps) { calls.add("move " + steps); }
        @Action(everyTick = true, until = "isDone", onEnd = "stop") void spin() {}
        boolean isDone() { return true; }
        void prime() { calls.add("prime"); }
        void stop() { calls.add("stop"); }
        @Action Activity wave() { return () -> Status.SUCCESS; }
        @Action @AdaptWith(Motions.class) Motion swing() { return new Motion(); }
        @Action(onHalt = "stop") CompletionStage<Optional<String>> plan() {
          return CompletableFuture.completedFuture(Optional.of("path"));
        }
        @Action(onHalt = "stop") Future<Integer> measure() {
          return CompletableFuture.completedFuture(5);
        }
        @Action(blocking = true) String read(String file) throws java.io.IOException { return file; }

        static Object run() {
          ArmNodes<String> arm = ArmNodes.of(new Arm<String>());
          Key<Object> seen = Key.of("seen", Object.class);
          Node show = arm.show(seen);
          List<String> list = new ArrayList<>();
          Node all = sequence(
              arm.isOn(), arm.isAbove(2), ArmNodes.beep(), arm.grip(),
              setKey(seen, "nothing"), arm.aim(1.0).errorInto(seen), show,
              fallback(arm.miss(), arm.find()), arm.find().into(seen), show,
              arm.boxed().into(seen), show, arm.count().into(seen), show,
              arm.age().into(seen), show, arm.weight().into(seen), show,
              arm.carry("box", Arrays.asList("a"), "x", "y"), arm.tune().label("L"),
              arm.move(3), arm.spin(), arm.wave(), arm.swing(),
              arm.plan().into(seen), show, arm.measure().into(seen), show,
              arm.read("map").into(seen), show);
          try (Tree tree = Tree.of(all)) {
            return tree.run(Duration.ofMillis(1)) + " " + calls + " " + arm.bindings().isEmpty();
          }
        }
      }
      """;

  @TempDir Path folder;

  private Project project(int release) {
    String libraries = Project.pathOf(Action.class, Node.class, XmlTrees.class);
    return new Project(Compiler.JAVAC, folder)
        .processors(() -> List.of(new NodeProcessor(), new TreeFileProcessor()))
        .options("--release", "" + release)
        .options("-cp", libraries + File.pathSeparator + folder.resolve("classes"));
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 11, 17})
  void everyShapeRunsAlikeAndIsARecordWhereThereAreRecords(int release) {
    Project project = project(release).add("robot.Arm", SHAPES).build();

    assertThat(project.run("robot.Arm"))
        .isEqualTo(
            "SUCCESS [beep, 0.5, cup, 1, 2, 3, 4.0, box [a] 2,"
                + " [4, 7] [] PT0.25S Optional[L] OptionalDouble.empty,"
                + " prime, move 3, stop, path, 5, map] false");
    assertThat(project.generated("robot.ArmNodes").contains("private record"))
        .isEqualTo(release == 17);
  }

  @Test
  void aMirrorAndItsOwnHookRun() {
    Project project =
        project(8)
            .add(
                "robot.Motor",
                """
                public class Motor {
                  final List<Double> powers = new ArrayList<>();
                  public void setPower(double power) { powers.add(power); }
                  static Object run() {
                    Motor motor = new Motor();
                    try (Tree tree = Tree.of(MotorNodes.of(motor).setPower(0.5))) { tree.tick(); }
                    return motor.powers;
                  }
                }
                """)
            .add(
                "robot.Motors",
                """
                @NodesFor(Motor.class) interface Motors {
                  @Action(everyTick = true, onEnd = "off") void setPower(double power);
                  default void off() { setPower(0); }
                }
                """);

    assertThat(project.build().run("robot.Motor")).isEqualTo("[0.5, 0.0]");
  }

  @Test
  void aTreeFilesFactoryRuns() throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("classes")).resolve("lift.xml"),
        TreeFileTest.xml("<Move a='{height}' b='{speed}'/>"));
    Project project =
        project(8)
            .add(
                "robot.Lift",
                """
                @TreeFile("lift.xml") public class Lift {
                  String call;
                  @Action void move(double a, double b) { call = a + " at " + b; }
                  static Object run() {
                    Lift lift = new Lift();
                    LiftTree.of(lift).height(2.0).speed(0.1).tick();
                    return lift.call;
                  }
                }
                """);

    assertThat(project.build().run("robot.Lift")).isEqualTo("2.0 at 0.1");
  }
}
