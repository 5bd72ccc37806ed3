package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.xml.Rig.errors;
import static dev.espalier.xml.Rig.main;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimersTest {
  @Test
  void sleepSucceedsOnTheFirstTickAfterItsTime() {
    Rig rig = Rig.of("<Sleep msec='100'/>");
    assertThat(rig.tick()).isEqualTo("-> R");
    assertThat(rig.tickAfter(99)).isEqualTo("-> R");
    assertThat(rig.tickAfter(1)).isEqualTo("-> S");
    assertThat(rig.tick()).isEqualTo("-> R");
    assertThat(Rig.of("<Sleep msec='0'/>").tick()).isEqualTo("-> S");
  }

  @Test
  void aHaltCancelsADelayAndTheNextRunWaitsAgain() {
    Rig rig = Rig.of("<Delay delay_msec='100'><Act name='a'/></Delay>", "a:RS");
    rig.tick();
    rig.tickAfter(60);
    rig.halt();
    assertThat(rig.tickAfter(10)).isEqualTo("-> R");
    assertThat(rig.tickAfter(99)).isEqualTo("-> R");
    assertThat(rig.tickAfter(1)).isEqualTo("a:start:R -> R");
    assertThat(rig.tick()).isEqualTo("a:run:S -> S");
    assertThat(rig.tick()).isEqualTo("-> R");
  }

  @Test
  void timeoutHaltsItsChildWithoutTickingIt() {
    Rig rig = Rig.of("<Timeout msec='100'><Act name='a'/></Timeout>", "a:R");
    rig.tick();
    assertThat(rig.tickAfter(99)).isEqualTo("a:run:R -> R");
    assertThat(rig.tickAfter(1)).isEqualTo("a:halt -> F");
    assertThat(rig.tick()).isEqualTo("a:start:R -> R");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "{limit}"})
  void aTimeoutOfZeroIsNoLimit(String limit) {
    Rig rig = Rig.of("<Timeout msec='" + limit + "'><Act name='a'/></Timeout>", "a:R");
    rig.set("limit", 0).tick();
    assertThat(rig.tickAfter(Duration.ofDays(3650).toMillis())).isEqualTo("a:run:R -> R");
  }

  @Test
  void aTimeMayComeFromAScriptATextOrADuration() {
    for (Object time : List.of(250, 250.0, "250", Duration.ofMillis(250))) {
      Rig rig = Rig.of("<Sleep msec='{t}'/>").set("t", time);
      rig.tick();
      assertThat(rig.tickAfter(249)).isEqualTo("-> R");
      assertThat(rig.tickAfter(1)).isEqualTo("-> S");
    }
  }

  @Test
  void aNegativeOrMissingTimeIsRefused() {
    assertThat(errors(main("<Sleep msec='-1'/>")))
        .contains("<Sleep msec>: '-1' is not between 0 and");
    assertThat(errors(main("<Timeout><Act/></Timeout>")))
        .contains("<Timeout> needs the port 'msec'");
  }
}
