package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code stopped}, and stop hooks that return a future. */
final class SlowStopsTest extends Rejections {
  private static final String STILL = "boolean isStill() { return true; } void stop() {}";

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void theRuntimeIsGivenTheQuestionAndTheFutures(Compiler compiler) {
    String source =
        new Project(compiler, folder)
            .add(
                "robot.Arm",
                """
                class Arm {
                  final BooleanSupplier resting = () -> true;
                  @Action(onHalt = "stop", stopped = "!isMoving") Status turn(int joint) { return null; }
                  @Action(blocking = true, stopped = "resting") void home() {}
                  @Action(onHalt = "cancel", onEnd = "release") Status reach() { return null; }
                  @Action(onHalt = Action.NOTHING) CompletionStage<Void> cancel() { return null; }
                  @Action(onStart = "release", onHalt = "stop") Status wave() { return null; }
                  Future<?> release() { return null; }
                  boolean isMoving(int joint) throws java.io.IOException { return false; }
                  void stop() {}
                }
                """)
            .build()
            .generated("robot.ArmNodes");

    assertThat(source).contains("return !arm.get(frame).isMoving(joint.getInt(frame));");
    assertThat(source).contains("PortSpec.input(\"joint\", Integer.class).held()");
    assertThat(source).contains("return arm.get(frame).resting.getAsBoolean();");
    assertThat(source).containsMatch("beginHalt\\(Frame frame\\) \\{\\s+return \\S+cancel\\(\\);");
    assertThat(source).containsMatch("beginEnd\\(Frame frame\\) \\{\\s+return \\S+release\\(\\);");
    assertThat(source.lines().filter(line -> line.contains("SLOW_STOP")).count()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Action(onHalt = \"stop\", stopped = \"isStill\") Status go() { return Status.RUNNING; }",
        "@Action(everyTick = true, onEnd = \"stop\", stopped = \"isStill\") void go() {}",
        "@Action(onHalt = Action.NOTHING, stopped = \"isStill\") Future<?> go() { return new CompletableFuture<>(); }",
        "@Action(stopped = \"isStill\") Activity go() { return () -> Status.RUNNING; }",
        "@Action(onHalt = \"cancel\") Status go() { return Status.RUNNING; }",
        "@Action(everyTick = true, onEnd = \"cancel\") void go() {}"
      })
  void theNextActionStartsOnlyOnceTheHaltedOneIsStill(String go) {
    var project =
        new Project(Compiler.JAVAC, folder)
            .add(
                "robot.Base",
                """
                @Uses("wheels") class Base {
                  final CompletableFuture<Void> still = new CompletableFuture<>();
                  boolean low;
                  boolean docking;
                  %s
                  @Action Status dock() { docking = true; return Status.SUCCESS; }
                  @Condition boolean isLow() { return low; }
                  boolean isStill() { return still.isDone(); }
                  Future<?> cancel() { return still; }
                  void stop() {}
                }
                """
                    .formatted(go))
            .add(
                "robot.Main",
                """
                class Main {
                  static Object run() {
                    var base = new Base();
                    var nodes = BaseNodes.of(base);
                    try (var tree = Tree.of(reactiveFallback(sequence(nodes.isLow(), nodes.dock()), nodes.go()))) {
                      tree.tick();
                      base.low = true;
                      String stopping = tree.tick() + " " + tree.tick() + " " + base.docking;
                      base.still.complete(null);
                      return stopping + ", " + tree.tick();
                    }
                  }
                }
                """);

    assertThat(project.build().run("robot.Main")).isEqualTo("RUNNING RUNNING false, SUCCESS");
  }

  @Test
  void aOneTickActionIsNeverStopping() {
    rejects("@Action(onEnd = \"stop\", stopped = \"isStill\") void go() {}", STILL)
        .saying(
            "@Action go() ends in the tick in which it starts, so no halt would ever ask its stopped, \"isStill\". To wait for that method, name it in until. Otherwise remove stopped.");
  }

  @Test
  void somethingMustBeginTheStop() {
    rejects("@Action(stopped = \"isStill\") Status go() { return null; }", STILL)
        .saying(
            "@Action go() has stopped = \"isStill\" and no stop hook, so a halt would wait for a stop that nothing began. Name a method in onHalt or onEnd, or remove stopped.");
    rejects(
            "@Action(everyTick = true, onHalt = Action.NOTHING, stopped = \"isStill\") void go() {}",
            STILL)
        .saying("and no stop hook");
    rejects("@Action(until = \"isStill\", stopped = \"isStill\") void go() {}", STILL)
        .saying("so a halt must stop it");
  }

  @Test
  void stoppedNamesAQuestion() {
    String go = "@Action(onHalt = \"stop\", stopped = \"%s\") Status go() { return null; }";
    rejects(go.formatted("stop"), STILL)
        .saying(
            "stopped of go() names stop(), which must return boolean, not void. Name a method that says whether the work has come to rest.");
    rejects(go.formatted("isStil"), STILL).saying("for stopped of go(). The closest is isStill().");
    rejects(go.formatted("speed() == 0"), STILL).saying("such as \"isStill\" or \"!isMoving\"");
  }

  @Test
  void onlyAStopWaitsForItsHooksFuture() {
    rejects(
            "@Action(onStart = \"ask\") void go() {}",
            "@Action(onHalt = Action.NOTHING) Future<?> ask() { return null; }")
        .at("go()")
        .saying("onStart of go() names ask(), which is a long action");
  }
}
