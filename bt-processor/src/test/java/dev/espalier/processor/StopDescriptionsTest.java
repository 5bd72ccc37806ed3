package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What generated nodes tell the runtime about their actuators, and how to stop them. */
final class StopDescriptionsTest extends Rejections {
  private static final Pattern FACT =
      Pattern.compile("(?<=Feature\\.)(?!INSTANT|INFALLIBLE)\\w+|(uses|claims\\w*|held)\\(.*\\)");

  /** Lists the features, claims and held ports of one node. */
  private static List<String> facts(Project project, String nodes, String node) {
    return FACT.matcher(description(project, nodes, node))
        .results()
        .map(MatchResult::group)
        .toList();
  }

  private static String description(Project project, String nodes, String node) {
    String source = project.generated(nodes);
    int start = source.indexOf("NodeType.action(" + node + "Node.class");
    return source.substring(start, source.indexOf(".build()", start));
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void featuresSayHowAnActionStops(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add(
                "robot.Steps",
                "class Steps { static Activity adapt(String text) { return null; } }")
            .add(
                "robot.Arm",
                """
                class Arm {
                  @Action(blocking = true, interrupt = false, onHalt = "stop") void send() {}
                  @Action(blocking = true, interrupt = true) void sleep() {}
                  @Action void stop() {}
                  @Action @AdaptWith(Steps.class) String wave() { return ""; }
                  @Action(onHalt = Action.NOTHING) CompletionStage<Void> ask() { return null; }
                  @Action(onHalt = Action.NOTHING) Future<?> poll() { return null; }
                }
                """)
            .build();

    assertThat(facts(project, "robot.ArmNodes", "Send"))
        .containsExactly(
            "BLOCKING", "UNINTERRUPTED", "STOP_HOOK", "HALT_HOOK_ONLY", "claims(\"stop()\")");
    assertThat(facts(project, "robot.ArmNodes", "Sleep")).containsExactly("BLOCKING");
    assertThat(facts(project, "robot.ArmNodes", "Stop"))
        .containsExactly("STOP_METHOD", "claims(\"stop()\")");
    assertThat(facts(project, "robot.ArmNodes", "Wave")).containsExactly("SKIPPABLE", "ACTIVITY");
    assertThat(description(project, "robot.ArmNodes", "Ask")).doesNotContain("Feature");
    assertThat(description(project, "robot.ArmNodes", "Poll")).doesNotContain("Feature");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void anEmptyUsesClaimsNothing(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add(
                "robot.Arm",
                """
                @Uses("arm") class Arm { @Action(onEnd = "log") @Uses({}) void think() {} void log() {} }
                """)
            .add(
                "robot.Agent",
                """
                @Uses({}) class Agent {
                  @Action(onEnd = "log") void think() {}
                  @Action @Uses("pen") void log() {}
                  @Action(onEnd = "rest") @Uses("legs") void walk() {}
                  @Action void rest() {}
                }
                """)
            .build();

    assertThat(facts(project, "robot.ArmNodes", "Think"))
        .containsExactly("STOP_HOOK", "NO_ACTUATOR");
    assertThat(facts(project, "robot.AgentNodes", "Think"))
        .containsExactly("STOP_HOOK", "NO_ACTUATOR");
    assertThat(facts(project, "robot.AgentNodes", "Log"))
        .containsExactly("STOP_METHOD", "uses(\"pen\", \"robot.Agent\")");
    assertThat(facts(project, "robot.AgentNodes", "Walk"))
        .containsExactly("STOP_HOOK", "uses(\"legs\", \"robot.Agent\")", "claims(\"rest()\")");
    assertThat(facts(project, "robot.AgentNodes", "Rest"))
        .containsExactly("STOP_METHOD", "NO_ACTUATOR");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aNameBelongsToTheHighestTypeThatDeclaresIt(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add("robot.Base", "class Base { @Action @Uses(\"wheels\") void roll() {} }")
            .build()
            .add(
                "robot.Cart",
                "@Uses(\"wheels\") class Cart extends Base { @Action @Uses(\"horn\") void go() {} }")
            .add(
                "robot.Bits",
                "@NodesFor(BitSet.class) @Uses(\"bits\") interface Bits { @Action void clear(); }")
            .build("robot.Cart", "robot.Bits");

    assertThat(facts(project, "robot.CartNodes", "Go"))
        .containsExactly("uses(\"horn\", \"robot.Cart\")", "uses(\"wheels\", \"robot.Base\")");
    assertThat(facts(project, "robot.BitSetNodes", "Clear"))
        .containsExactly("uses(\"bits\", \"java.util.BitSet\")");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aStaticStopMethodBelongsToItsClass(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add("vendor.Hidden", "class Hidden { public static void cut() {} }")
            .add(
                "vendor.Bus",
                "public class Bus extends Hidden { public Bus() {} @Action public static void off(int pin) {} }")
            .add(
                "robot.Arm",
                """
                class Arm extends vendor.Bus {
                  @Action(onEnd = "off") void on(int pin) {}
                  @Action(onEnd = "cut") static void power() {}
                }
                """)
            .build();

    String off = "claimsStatic(Bus.class, \"off(int)\", \"pin\")";
    assertThat(facts(project, "robot.ArmNodes", "On")).contains(off);
    assertThat(facts(project, "robot.ArmNodes", "Off")).contains(off);
    assertThat(facts(project, "robot.ArmNodes", "Power"))
        .contains("claimsStatic(Arm.class, \"cut()\")");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void anInputIsHeldOnlyIfAStopHookTakesIt(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add(
                "robot.Arm",
                """
                class Arm {
                  @Action(until = "done", onEnd = "off") void on(Input<Integer> channel) {}
                  @Action(until = "near", onHalt = Action.NOTHING) void follow(Input<Integer> goal) {}
                  boolean done() { return false; }
                  boolean near(Input<Integer> goal) { return false; }
                  void off(Input<Integer> channel) {}
                }
                """)
            .build();

    assertThat(facts(project, "robot.ArmNodes", "On"))
        .containsExactly("held())", "STOP_HOOK", "claims(\"off(Input<Integer>)\", \"channel\")");
    assertThat(facts(project, "robot.ArmNodes", "Follow")).isEmpty();
  }

  @Test
  void onlyABlockingMethodWithAStopHookCanGoWithoutItsInterrupt() {
    rejects("@Action(interrupt = false, onEnd = \"stop\") void send() {}", "void stop() {}")
        .saying(
            "@Action send() has interrupt = false, but only a blocking method is ever interrupted. Add blocking = true, or remove interrupt.");
    rejects("@Action(blocking = true, interrupt = false) void send() {}")
        .saying(
            "@Action send() has interrupt = false and no stop hook, so a halt could not end it. Name a method that makes it return in onHalt or onEnd, or remove interrupt.");
    rejects("@Action(blocking = true, interrupt = false, onHalt = Action.NOTHING) void send() {}")
        .saying("no stop hook");
  }
}
