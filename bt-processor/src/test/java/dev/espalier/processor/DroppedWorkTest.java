package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A result that is work to be run needs an adapter or a key. */
final class DroppedWorkTest {
  static final String DROPPED =
      " returns work to be run, and would succeed without running it. Name an adapter for its"
          + " return type with @AdaptWith, or store the result in a key.";

  private static final List<String> WORK =
      List.of(
          "Runnable",
          "Callable<String>",
          "Flow.Publisher<String>",
          "Optional<Runnable>",
          "CompletionStage<Optional<Command>>",
          "Command",
          "Blink",
          "Routine",
          "Trajectory",
          "Order",
          "io.reactivex.Completable",
          "io.reactivex.rxjava3.core.SingleSource",
          "io.smallrye.mutiny.Uni",
          "Source",
          "<C extends Command> C");
  private static final List<String> DATA =
      List.of(
          "Thread",
          "TimerTask",
          "SubmissionPublisher<String>",
          "Motor",
          "Arm",
          "Supplier<String>",
          "Object",
          "double");

  @TempDir Path folder;

  /** Builds a tree of each type's action, out of the plugin's sight, and lists the refusals. */
  private String refusals(Compiler compiler, List<String> types) {
    String actions =
        IntStream.range(0, types.size())
            .mapToObj(
                i ->
                    "@Action(onHalt = Action.NOTHING) %s get%02d() { throw new Error(); }"
                        .formatted(types.get(i), i))
            .collect(joining("\n"));
    return new Project(compiler, folder)
        .add("io.reactivex.Completable", "public abstract class Completable {}")
        .add("io.reactivex.rxjava3.core.SingleSource", "public interface SingleSource {}")
        .add("io.smallrye.mutiny.Uni", "public interface Uni {}")
        .add("org.reactivestreams.Publisher", "public interface Publisher {}")
        .add("robot.Source", "class Source implements org.reactivestreams.Publisher {}")
        .add(
            "robot.Command",
            "abstract class Command { void execute() {} boolean isFinished() { return false; } }")
        .add("robot.Blink", "class Blink extends Command {}")
        .add(
            "robot.Routine",
            "interface Routine { class Coroutine {} void run(Coroutine coroutine); String name(); }")
        .add(
            "robot.Trajectory",
            "interface Trajectory { class TelemetryPacket {} boolean run(TelemetryPacket packet); }")
        .add("robot.Order", "interface Order { void execute(); }")
        .add("robot.Motor", "interface Motor { void run(double speed); void run(); }")
        .add(
            "robot.Arm",
            "class Arm implements Runnable { @Override public void run() {}\n" + actions + "}")
        .add(
            "robot.Main",
            """
            class Main {
              static Object run() {
                var refusals = new StringBuilder();
                for (var binding : ArmNodes.of(new Arm()).bindings()) {
                  try {
                    TreeDefinition.of(binding.toNode());
                  } catch (WiringException e) {
                    refusals.append(e.problems().get(0).message()).append("\\n");
                  }
                }
                return refusals;
              }
            }
            """)
        .build()
        .run("robot.Main");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aTreeThatWouldDropWorkIsRefused(Compiler compiler) {
    assertThat(refusals(compiler, WORK).lines().toList())
        .isEqualTo(
            IntStream.range(0, WORK.size())
                .mapToObj(i -> "get%02d".formatted(i) + DROPPED)
                .toList());
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void handlesDevicesAndDataNeedNoKey(Compiler compiler) {
    assertThat(refusals(compiler, DATA)).isEmpty();
  }

  private Project mission(Compiler compiler, String statements) {
    return new Project(compiler, folder)
        .add(
            "robot.Runs",
            "class Runs { static boolean adapt(Runnable work) { work.run(); return true; } }")
        .add(
            "robot.Arm",
            """
            class Arm {
              static final Key<Runnable> JOB = Key.of("job", Runnable.class);
              int runs;
              @Action Runnable plan() { return () -> runs++; }
              @Action(blocking = true) Runnable search() { return null; }
              @Action @AdaptWith(Runs.class) Runnable close() { return plan(); }
              @Action void perform(Runnable job) { job.run(); }
              static Object run() {
                var robot = new Arm();
                var arm = ArmNodes.of(robot);
                %s
                return robot.runs;
              }
            }
            """
                .formatted(statements));
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aKeyOrAnAdapterTakesTheWork(Compiler compiler) {
    String tree =
        "var plan = arm.plan(); Tree.of(sequence(plan.into(JOB), arm.perform(JOB), arm.close())).tick();";

    assertThat(mission(compiler, tree).build().run("robot.Arm")).isEqualTo("2");
  }

  @Test
  void javacRefusesTheNodeWhereItIsUsed() {
    var errors =
        mission(Compiler.JAVAC, "Tree.of(arm.plan());\nNode later = arm.search().retry(2);")
            .errors();

    assertThat(errors.stream().map(Project.Finding::text).toList())
        .containsExactly("plan" + DROPPED, "search" + DROPPED);
    assertThat(errors.stream().map(Project.Finding::line).toList())
        .containsExactly("Tree.of(arm.plan());", "Node later = arm.search().retry(2);");
  }
}
