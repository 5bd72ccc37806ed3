package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The shapes that FRC's robots have. The commands themselves are run by bt-wpilib's tests. */
class WpilibTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"edu.wpi.first.wpilibj2.command", "org.wpilib.command2", "org.wpilib.command3"})
  void aCommandWithNoBridgeIsRefused(String commands) {
    var errors =
        new Project(Compiler.JAVAC, folder)
            .add(commands + ".Command", "public interface Command {}")
            .add(
                "robot.Claw",
                "class Claw { @Action " + commands + ".Command close() { return null; } }")
            .errors();
    assertThat(errors).hasSize(1);
    assertThat(errors.get(0).text()).contains("Add the dependency dev.espalier:bt-wpilib");
  }

  @Test
  void theWiringOfATreeCommandIsChecked() {
    var errors =
        new Project(Compiler.JAVAC, folder)
            .add(
                "dev.espalier.wpilib.frc2026.TreeCommand",
                """
                public class TreeCommand {
                  public static TreeCommand of(dev.espalier.Node root, Object... more) { return null; }
                  public static TreeCommand proxying(dev.espalier.TreeBuilder builder) { return null; }
                }
                """)
            .add(
                "robot.Arm",
                """
                import dev.espalier.wpilib.frc2026.TreeCommand;
                class Arm {
                  static final Key<Integer> LEVEL = Key.of("level", Integer.class);
                  @Action void raise(int level) {}
                  Object[] commands(ArmNodes arm) {
                    Object bad1 = TreeCommand.of(arm.raise(LEVEL), this);
                    Object bad2 = TreeCommand.proxying(Tree.builder(arm.raise(LEVEL)).codec(Arm.class, null, null));
                    Object good = TreeCommand.proxying(Tree.builder(arm.raise(LEVEL)).set(LEVEL, 4));
                    return new Object[] {bad1, bad2, good};
                  }
                }
                """)
            .errors();
    assertThat(errors.stream().map(error -> error.line().replaceAll(".*(bad\\d).*", "$1")))
        .containsExactly("bad1", "bad2");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void whatEpilogueWouldCallOrBreakOnIsRefusedAndNothingElse(Compiler compiler) {
    List<Project.Finding> errors =
        new Project(compiler, folder)
            .add(
                "org.wpilib.epilogue.Logged",
                "public @interface Logged { enum Strategy { OPT_OUT, OPT_IN } Strategy strategy() default Strategy.OPT_OUT; }")
            .add("org.wpilib.epilogue.NotLogged", "public @interface NotLogged {}")
            .add(
                "robot.Gun",
                """
                import org.wpilib.epilogue.*;
                @Logged class Gun {
                  GunNodes bad1;
                  @NotLogged GunNodes nodes;
                  @Action public boolean bad2() { return true; }
                  @Action @NotLogged public boolean fire() { return true; }
                  @Action public void stop() {}
                  @Action public boolean aim(double angle) { return true; }
                  @Action boolean load() { return true; }
                  @Condition public boolean isReady() { return true; }
                }
                @Logged(strategy = Logged.Strategy.OPT_IN) class Horn {
                  @Action public boolean honk() { return true; }
                  @Action @Logged public Status bad3() { return Status.SUCCESS; }
                }
                class Lamp { @Action public boolean bad4() { return true; } }
                @Logged class Beacon extends Lamp {
                  @Override public boolean bad4() { return false; }
                }
                """)
            .errors();
    assertThat(errors.stream().map(error -> error.line().replaceAll(".*(bad\\d).*", "$1")))
        .containsExactly("bad1", "bad2", "bad3", "bad4");
    errors.forEach(error -> assertThat(error.text()).endsWith("Add @NotLogged to it."));
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aSupplierThatAConditionReturnsIsKeptWhileItsArgumentsStay(Compiler compiler) {
    String result =
        new Project(compiler, folder)
            .options("--release", "8")
            .add(
                "robot.Beam",
                """
                class Beam {
                  int made;
                  @Condition BooleanSupplier heldFor(int asks) {
                    made++;
                    int[] asked = {0};
                    return () -> ++asked[0] >= asks;
                  }
                  @Condition static BooleanSupplier on() { return () -> true; }
                  static Object run() {
                    Beam beam = new Beam();
                    Key<Integer> asks = Key.of("asks", Integer.class);
                    Node both = BeamNodes.on().and(BeamNodes.of(beam).heldFor(asks)).and(() -> true);
                    Tree tree = Tree.builder(both).set(asks, 2).build();
                    String first = tree.tick() + " " + tree.tick() + " " + beam.made;
                    tree.blackboard().set(asks, 3);
                    return first + " " + tree.tick() + " " + beam.made;
                  }
                }
                """)
            .build()
            .run("robot.Beam");
    assertThat(result).isEqualTo("FAILURE SUCCESS 1 FAILURE 2");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void suppliersMixWithConstantsAndStayLive(Compiler compiler) {
    String result =
        new Project(compiler, folder)
            .options("--release", "8")
            .add(
                "robot.Base",
                """
                class Base {
                  static double stick = 1;
                  String log = "";
                  @Action void go(double x, double y, double turn, double most, boolean field, @Default("0") double trim) {
                    log += (x + y + turn + most + trim) + " ";
                  }
                  @Action void many(double a, double b, double c, double d, double e, double f, double g, String tag) {
                    log += tag + (a + g) + " ";
                  }
                  static Object run() {
                    Base base = new Base();
                    BaseNodes nodes = BaseNodes.of(base);
                    DoubleSupplier s = () -> stick;
                    Tree tree = Tree.of(sequence(
                        nodes.go(s, 10, () -> stick, 100, true).trim(s),
                        nodes.many(s, s, s, s, s, s, () -> 5, "m")));
                    tree.tick();
                    stick = 2;
                    tree.tick();
                    return base.log;
                  }
                }
                """)
            .build()
            .run("robot.Base");
    assertThat(result).isEqualTo("113.0 m6.0 116.0 m7.0 ");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void untilHaltsAnActivityAndItsCheckedExceptionIsAFailure(Compiler compiler) {
    String result =
        new Project(compiler, folder)
            .options("--release", "8")
            .add(
                "robot.Arm",
                """
                class Arm {
                  String log = "";
                  @Action(until = "!isBusy", onEnd = "brake") Activity reach(int goal) {
                    return new Activity() {
                      @Override public Status onRunning() { log += "step "; return Status.RUNNING; }
                      @Override public void onHalt() { log += "halt "; }
                    };
                  }
                  boolean isBusy(int goal) throws java.io.IOException {
                    if (goal < 0) throw new java.io.IOException();
                    return false;
                  }
                  void brake() { log += "brake "; }
                  static Object run() {
                    Arm arm = new Arm();
                    Tree good = Tree.of(ArmNodes.of(arm).reach(1));
                    Tree bad = Tree.of(ArmNodes.of(arm).reach(-1));
                    return Arrays.asList(good.tick(), good.tick(), bad.tick(), bad.tick(), arm.log);
                  }
                }
                """)
            .build()
            .run("robot.Arm");
    assertThat(result)
        .isEqualTo(
            "[RUNNING, SUCCESS, RUNNING, FAILURE, step step halt brake step step halt brake ]");
  }

  private Project withUnits(String text) {
    return new Project(Compiler.JAVAC, folder)
        .add("org.wpilib.units.Measure", "public interface Measure {}")
        .add("org.wpilib.units.Angle", "public record Angle(double degrees) implements Measure {}")
        .add(
            "org.wpilib.units.Units",
            """
            public class Units {
              public static final Turn Degrees = new Turn(1);
              public static final Turn Rotations = new Turn(360);
              public static final String Meters = "";
              public record Turn(double size) { public Angle of(double n) { return new Angle(n * size); } }
            }
            """)
        .add(
            "robot.Arm",
            """
            class Arm {
              static Object got;
              @Action static void turn(@Default("TEXT") org.wpilib.units.Angle to) { got = to.degrees(); }
              static Object run() { Tree.of(ArmNodes.turn()).tick(); return got; }
            }
            """
                .replace("TEXT", text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"90 Degrees", "90deg", "0.25 rotations", " 9e1 deg "})
  void aDefaultMayBeAQuantity(String text) {
    assertThat(withUnits(text).build().run("robot.Arm")).isEqualTo("90.0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"90", "90 m", "Degrees"})
  void aQuantityNeedsANumberAndAUnitOfItsKind(String text) {
    assertThat(withUnits(text).errors().get(0).text()).contains("Units has Degrees, Rotations.");
  }
}
