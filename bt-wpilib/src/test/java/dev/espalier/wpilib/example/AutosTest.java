package dev.espalier.wpilib.example;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.wpilibmodel.Match;
import edu.wpi.first.wpilibj2.command.CommandScheduler;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AutosTest {
  private final CommandScheduler scheduler = CommandScheduler.getInstance();
  private final Intake intake = new Intake();

  @AfterEach
  void clear() {
    scheduler.clear();
  }

  private void loop(int times) {
    for (int i = 0; i < times; i++) {
      Match.micros += 20_000;
      scheduler.run();
    }
  }

  @Test
  void collectsUntilThePieceIsInAndThenEjectsForASecond() {
    scheduler.schedule(Autos.collectAndScore(intake));
    loop(10);
    assertThat(intake.roller.power).isEqualTo(0.8);
    intake.beamBroken = true;
    loop(50);
    assertThat(intake.roller.power).isEqualTo(-1.0);
    loop(1);
    assertThat(intake.roller.power).isEqualTo(0.0);
    assertThat(scheduler.requiring(intake)).isNull();
  }

  @Test
  void teleopFreesTheIntakeAfterAFailedCycleAndTakesTheNextPress() {
    boolean[] pressed = {false};
    scheduler.schedule(Autos.teleop(intake, () -> pressed[0]));
    for (int press = 0; press < 2; press++) {
      pressed[0] = true;
      loop(2);
      pressed[0] = false;
      assertThat(intake.roller.power).isEqualTo(0.8);
      loop(110);
      assertThat(intake.roller.power).isEqualTo(0.0);
      assertThat(scheduler.requiring(intake)).isNull();
    }
  }

  @Test
  void theDashboardShowsWhatRuns() {
    Map<String, String> shown = new HashMap<>();
    scheduler.schedule(Autos.watched(IntakeNodes.of(intake).collect(), shown::put));
    assertThat(shown).containsEntry("Auto/running", "collect");
  }
}
