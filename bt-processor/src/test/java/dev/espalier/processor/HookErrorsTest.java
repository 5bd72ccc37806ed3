package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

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
        .saying(
            "for onEnd of clear(). Name one that it has, or write it as a default method of Arm.");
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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Action(until = \"done\", onHalt = Action.NOTHING) void stow() {} boolean done() { return true; }",
        "@Action(everyTick = true, onHalt = Action.NOTHING) void stow() {}",
        "@Action(onHalt = \"stop\") CompletionStage<Void> stow() { return null; } void stop() {}",
        "@Action(onEnd = \"stop\") Future<?> stow() { return null; } void stop() {}",
        "@Action @AdaptWith(Steps.class) String stow() { return null; }"
            + " static class Steps { static Activity adapt(String text) { return null; } }"
      })
  void aHookIsNoLongAction(String stow) {
    rejects("@Action(onEnd = \"stow\") void pick() {}", stow)
        .at("pick()")
        .saying(
            "onEnd of pick() names stow(), which is a long action: a hook would start it, and nothing would wait for it or stop it. Name a method that acts at once, or run stow() as a node of the tree.");
  }

  @Test
  void aLongActionIsSeenThroughOverridesAndMirrors() {
    String spins = "@Action(everyTick = true, onHalt = Action.NOTHING) ";
    rejectsFile(
            "class Base { " + spins + "void stow() {} }",
            "class Arm extends Base { @Override void stow() {}",
            "@Action(onStart = \"stow\") void pick() {} }")
        .at("pick()")
        .saying("onStart of pick() names stow(), which is a long action");
    rejectsFile(
            "class Base { @Action(onEnd = \"stow\") void pick() {} void stow() {} } class Arm extends Base { @Override "
                + spins
                + "void stow() {} }")
        .saying("onEnd of pick() names stow(), which is a long action");
    rejectsFile(
            "class Base { @Action(blocking = true) void stow() {} }",
            "class Arm extends Base { @Override void stow() {}",
            "@Action(onEnd = \"stow\") void pick() {} }")
        .at("pick()")
        .saying("names stow(), which is blocking");
    rejectsFile(
            "@NodesFor(BitSet.class) interface Arm { " + spins + "void clear();",
            "@Action(onEnd = \"clear\") void set(int bit); void clear(int other); }")
        .at("set(")
        .saying("names clear(), which is a long action");
  }

  @Test
  void aHookReturnsNoStatus() {
    rejects("@Action(onEnd = \"stow\") void pick() {}", "Status stow() { return null; }")
        .saying(
            "onEnd of pick() names stow(), which returns Status, but a hook is called once and never ticked again. Name a method that acts at once and returns void, or run stow() as a node of the tree.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Runnable", "Optional<Activity>", "Future<Callable<String>>"})
  void aHookReturnsNoWork(String type) {
    rejects("@Action(onEnd = \"stow\") void pick() {}", type + " stow() { return null; }")
        .saying(
            "names stow(), which returns "
                + type
                + ": calling it would build that work and never run it");
  }

  @Test
  void aOneTickActionIsNeverHalted() {
    String never =
        "@Action start() ends in the tick in which it starts, so no halt would ever call its onHalt, \"stop\". To keep it running until it is halted, add until or everyTick. To undo it after later nodes, remove onHalt and put finallyDo on their sequence.";
    rejects("@Action(onHalt = \"stop\") void start() {}", "void stop() {}").saying(never);
    rejects(
            "@Action(onHalt = \"stop\") boolean start() throws IllegalStateException { return true; }",
            "void stop() {}")
        .saying(never);
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void hooksThatActAtOnceAreAcceptedAndCalled(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add(
                "robot.Base",
                "class Base { @Action(everyTick = true, onHalt = Action.NOTHING) void hold() {} }")
            .add(
                "robot.Arm",
                """
                class Arm extends Base implements Runnable {
                  final List<String> calls = new ArrayList<>();
                  @Action(onHalt = "hold") void open() throws java.io.IOException { throw new java.io.IOException(); }
                  @Action(onHalt = "self", onEnd = "ask", failOn = IllegalStateException.class) void shut() { throw new IllegalStateException(); }
                  @Override @Action void hold() { calls.add("hold"); }
                  Arm self() { calls.add("self"); return this; }
                  FutureTask<Void> ask() { calls.add("ask"); return null; }
                  @Override public void run() {}
                }
                """)
            .add(
                "robot.Main",
                """
                class Main {
                  static Object run() {
                    var arm = new Arm();
                    Tree.of(fallback(ArmNodes.of(arm).open(), ArmNodes.of(arm).shut())).tick();
                    return arm.calls;
                  }
                }
                """);

    assertThat(project.build().run("robot.Main")).isEqualTo("[hold, self, ask]");
  }
}
