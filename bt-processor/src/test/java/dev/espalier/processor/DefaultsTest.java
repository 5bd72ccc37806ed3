package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

final class DefaultsTest extends Rejections {
  /** A parameter's type, its default, and how the value prints. */
  private static final List<List<String>> GOOD =
      List.of(
          List.of("double", "0.75", "0.75"),
          List.of("double", "010", "10.0"),
          List.of("double", "-1e-3", "-0.001"),
          List.of("double", "POSITIVE_INFINITY", "Infinity"),
          List.of("float", ".5", "0.5"),
          List.of("int", "010", "10"),
          List.of("Integer", "-2147483648", "-2147483648"),
          List.of("long", "3000000000", "3000000000"),
          List.of("byte", "-128", "-128"),
          List.of("Short", "7", "7"),
          List.of("char", "'", "'"),
          List.of("boolean", "true", "true"),
          List.of("Number", "50", "50"),
          List.of("String", "$L \\\"x\\\" \\\\u000a */ é", "$L \"x\" \\u000a */ é"),
          List.of("String", "", ""),
          List.of("TimeUnit", "SECONDS", "SECONDS"),
          List.of("Duration", "250ms", "PT0.25S"),
          List.of("Duration", "1.5s", "PT1.5S"),
          List.of("Duration", "PT2M", "PT2M"),
          List.of("Duration", "ZERO", "PT0S"),
          List.of("List<Integer>", "4; 7", "[4, 7]"),
          List.of("List<? extends Double>", "", "[]"),
          List.of("List<? super Double>", "1", "[1.0]"),
          List.of("Pose", "1.5;2", "Pose[x=1.5, y=2.0]"),
          List.of("int", "+1", "1"),
          List.of("boolean", "True", "true"),
          List.of("float", "-inf", "-Infinity"),
          List.of("double", "1e-999", "0.0"),
          List.of("Duration", "1500", "PT1.5S"),
          List.of("List<Integer>", "4;7;", "[4, 7]"),
          List.of("List<String>", "json:[\\\"a;b\\\"]", "[a;b]"),
          List.of("Pose", "HOME", "Pose[x=0.0, y=0.0]"));

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void defaultsReachTheMethodInAnyLocale(Compiler compiler) {
    var methods = new StringBuilder();
    var nodes = new StringJoiner(", ");
    for (int i = 0; i < GOOD.size(); i++) {
      List<String> row = GOOD.get(i);
      methods.append(
          "@Action void init"
              + i
              + "(@Default(\""
              + row.get(1)
              + "\") "
              + row.get(0)
              + " value) { seen.add(value); }\n");
      nodes.add("arm.init" + i + "()");
    }
    var project =
        new Project(compiler, folder)
            .add(
                "robot.Arm",
                """
                class Arm {
                  record Pose(double x, double y) { static final Pose HOME = new Pose(0, 0); }
                  static final List<Object> seen = new ArrayList<>();
                  %s
                  static Object run() {
                    var arm = ArmNodes.of(new Arm());
                    Tree.of(sequence(%s)).tick();
                    return seen;
                  }
                }
                """
                    .formatted(methods, nodes));

    String plain = project.build().generated("robot.ArmNodes");
    Locale usual = Locale.getDefault();
    try {
      for (String language : List.of("de", "tr", "ar")) {
        Locale.setDefault(Locale.forLanguageTag(language));
        assertThat(project.forget("robot.ArmNodes").build().generated("robot.ArmNodes"))
            .isEqualTo(plain);
      }
    } finally {
      Locale.setDefault(usual);
    }
    assertThat(project.run("robot.Arm"))
        .isEqualTo(GOOD.stream().map(row -> row.get(2)).toList().toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          double        | 0,75       | is not a number; write a point, not a comma
          double        | 0.75f      | 0.75f' is not a number
          float         | 1e60       | is not within the range of a float
          int           | 3000000000 | is not between -2147483648 and 2147483647
          boolean       | ture       | is not a boolean; write true or false
          char          | ab         | is not one character
          Duration      | 1.5        | is not a duration, such as 250ms
          TimeUnit      | SECOND     | TimeUnit has no constant "SECOND". The closest is SECONDS.
          List<Integer> | 4;x        | x' is not a whole number
          Pose          | 1          | a Pose is written as x;y
          Runnable      | go         | no text converts to Runnable. Make the parameter an Optional
          OptionalInt   | 1          | may be left unwired already. Remove @Default.
          """)
  void aBadDefaultIsRefusedAtItsParameter(String type, String text, String reason) {
    rejects(
            "record Pose(double x, double y) {}",
            "@Action void go(",
            "@Default(\"" + text + "\") " + type + " value) {}")
        .at("value")
        .saying(reason);
  }
}
