package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What generated nodes tell the runtime and loaders about themselves. */
final class DescriptionsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void portsHaveTheirNamesTypesAndWords(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add(
                "robot.Reply",
                "record Reply(@Port(\"error_code_id\") int code, double x) { public int code() { return code; } }")
            .build()
            .add(
                "robot.Arm",
                """
                class Arm {
                  /**
                   * Visits {@code stops}. Takes a while.
                   *
                   * @param stops in order
                   */
                  @Action Reply visit(List<Integer> stops, @Port("max_speed") @Default("2") double speed, int x) { return null; }
                  static Object run() {
                    var type = ArmNodes.unbound().bindings().get(0).type();
                    return type.description() + type.ports().stream()
                        .map(port -> (port.name() + " " + port.type().getTypeName() + " " + port.description()).strip()).toList();
                  }
                }
                """)
            .build("robot.Arm");

    assertThat(project.run("robot.Arm"))
        .isEqualTo(
            "Visits stops.[stops java.util.List<java.lang.Integer> in order, max_speed java.lang.Double,"
                + " x java.lang.Integer, result robot.Reply, error_code_id java.lang.Integer, x_out java.lang.Double]");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aClassesActuatorsReachItsSubclassesButNotOtherInterfaces(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add("robot.Base", "@Uses(\"wheels\") class Base {}")
            .add("robot.Horn", "@Uses(\"horn\") interface Horn { @Action default void honk() {} }")
            .add("robot.Cart", "class Cart extends Base implements Horn { @Action void go() {} }")
            .build();

    var claims = Pattern.compile("uses\\(\"(\\w+)\"").matcher(project.generated("robot.CartNodes"));

    assertThat(claims.results().map(claim -> claim.group(1)).toList())
        .containsExactly("wheels", "horn")
        .inOrder();
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void theNearestAndMostSpecificAdapterWins(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .file(
                "robot.package-info",
                "@dev.espalier.annotations.AdaptWith(Far.class) package robot;")
            .add(
                "robot.Far",
                """
                class Far {
                  static Status any(CharSequence text) { return Status.SKIPPED; }
                  static Status exact(String text) { return Status.RUNNING; }
                }
                """)
            .add(
                "robot.Near",
                "class Near { static boolean any(CharSequence text) { return false; } }")
            .add(
                "robot.Arm",
                """
                class Arm {
                  @Action String far() { return ""; }
                  @Action @AdaptWith(Near.class) String near() { return ""; }
                  static Object run() {
                    var arm = ArmNodes.of(new Arm());
                    return List.of(Tree.of(arm.far()).tick(), Tree.of(arm.near()).tick());
                  }
                }
                """);

    assertThat(project.build().run("robot.Arm")).isEqualTo("[RUNNING, FAILURE]");
  }
}
