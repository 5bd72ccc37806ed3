package dev.espalier.examples.course;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.examples.Console;
import dev.espalier.testing.ManualClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CourseTest {
  private final List<String> log = new ArrayList<>();
  private final Robot robot = new Robot(new ManualClock(), log::add);

  /** Step 2 runs in real time, so the tests below run its tree on a manual clock. */
  static List<Named<Consumer<String[]>>> steps() {
    return List.of(
        Named.of("first tree", Step1FirstTree::main),
        Named.of("failure", Step3Failure::main),
        Named.of("pre-emption", Step4Preemption::main),
        Named.of("testing", Step5Testing::main),
        Named.of("custom node", Step6CustomNode::main),
        Named.of("swarm", Step7Swarm::main));
  }

  @ParameterizedTest
  @MethodSource("steps")
  void aStepPrintsWhatTheTutorialShows(Consumer<String[]> main) throws IOException {
    String tutorial = String.join("\n", Files.readAllLines(Path.of("../docs/tutorial.md")));

    assertThat(tutorial).contains("```text\n" + String.join("\n", Console.linesOf(main)) + "\n```");
  }

  @Test
  void fetchDrivesToWhereTheCameraSawTheCup() {
    robot.camera.putCupAt(new Pose(0, 4));

    robot.run(Step2Fetch.fetch(robot));

    assertThat(log)
        .containsExactly(
            " 0.0 s  driving to (0.0, 4.0) at 0.8 m/s",
            " 5.0 s  stopped at (0.0, 4.0)",
            " 5.0 s  gripped",
            " 5.0 s  SUCCESS")
        .inOrder();
  }

  @Test
  void withNoCupFetchFailsAndNothingMoves() {
    robot.camera.putCupAt(null);

    robot.run(Step2Fetch.fetch(robot));

    assertThat(log).containsExactly(" 0.0 s  FAILURE");
  }

  @Test
  void aLowBatteryStopsFetchOnTheWay() {
    robot.battery.setLevel(0.3);

    robot.run(Step2Fetch.fetch(robot));

    assertThat(log).containsAtLeast(" 1.3 s  stopped at (1.0, 0.0)", " 1.3 s  FAILURE").inOrder();
  }
}
