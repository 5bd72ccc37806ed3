package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class HookErrorsTest extends Rejections {
  @Test
  void anUnknownHookGetsTheNearestName() {
    rejects("@Action(onHalt = \"stpo\") void raise() {}", "void stop() {}")
        .saying("Arm has no method \"stpo\" for onHalt of raise(). The closest is stop().");
    rejects("@Action(onStart = \"calibrate\") void raise() {}")
        .saying("Add that method, or name another.");
  }

  @Test
  void aHookIsANameAndNotAnExpression() {
    rejects("@Action(onHalt = \"stop()\") void raise() {}", "void stop() {}")
        .saying("onHalt of raise() is \"stop()\", but it takes the bare name of one method");
    rejects("@Action(until = \"left() < 1\", onHalt = Action.NOTHING) void raise() {}")
        .saying("such as \"atGoal\" or \"!isBusy\"");
  }

  @Test
  void nobodyIsToldToAddAMethodToAJar() {
    rejectsFile(
            "@NodesFor(BitSet.class) interface Arm {",
            "@Action(onEnd = \"powerDown\") void clear(); }")
        .saying("for onEnd of clear(). Name one that it has.");
  }

  @Test
  void aHookMustBeCallable() {
    rejects("@Action(onEnd = \"stop\") void raise() {}", "private void stop() {}")
        .saying("onEnd of raise() names stop(), which generated code in package robot cannot call");
    rejects("@Action(onEnd = \"stop\") static void raise() {}", "void stop() {}")
        .saying("onEnd of static raise() names stop(), which needs an object");
  }

  @Test
  void aHooksParametersMatchTheActionsByNameAndType() {
    rejects("@Action(onEnd = \"stop\") void run(int channel) {}", "void stop(int chanel) {}")
        .saying(
            "whose parameter chanel is not one of the action's. A hook takes some of the action's parameters, matched by name. The closest is channel.");
    rejects("@Action(onEnd = \"stop\") void run(int channel) {}", "void stop(String channel) {}")
        .saying("takes channel as String, but the action has it as int");
    rejects(
            "@Action(onEnd = \"stop\") void run(int a, long b) {}",
            "void stop(int a) {} void stop(long b) {}")
        .saying("could mean stop(int) or stop(long)");
  }

  @Test
  void untilMustAnswerYesOrNo() {
    rejects(
            "@Action(until = \"!left\", onHalt = Action.NOTHING) void go() {}",
            "double left() { return 0; }")
        .saying("until of go() names left(), which must return boolean, not double");
  }

  @Test
  void aHookThatWouldNotStopAnythingIsRefused() {
    rejects("@Action(onEnd = \"setPower\") void setPower(double power) {}")
        .saying("names the action itself");
    rejects("@Action(onEnd = \"stow\") void go() {}", "Activity stow() { return null; }")
        .saying("calling it would build that work and never run it");
    rejects("@Action(onEnd = \"park\") void go() {}", "@Action(blocking = true) void park() {}")
        .at("go()")
        .saying("which is blocking, but hooks run on the ticking thread");
    rejects("@Action(onEnd = Action.NOTHING) void go() {}")
        .saying("Action.NOTHING is only for onHalt");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aHookFromAJarWithoutNamesIsNeverGuessed(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add(
                "vendor.Relay",
                "public interface Relay { void on(int channel); void off(int channel); }")
            .build()
            .add(
                "robot.Relays",
                """
                @NodesFor(vendor.Relay.class) interface Relays {
                  @Action(onEnd = "off") void on(int channel);
                }
                """);

    assertThat(project.errors("robot.Relays").get(0).text())
        .contains(
            "whose parameter names are not in its class file. Declare it again, with names, in Relays.");
  }
}
