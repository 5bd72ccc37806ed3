package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.xml.Rig.main;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Nav2NodesTest {
  private static final String THREE = "<Act name='a'/><Act name='b'/><Act name='c'/>";

  @Test
  void recoveryRetriesOnceByDefault() {
    Rig rig = Rig.of("<RecoveryNode><Act name='work'/><Act name='fix'/></RecoveryNode>", "work:F");
    assertThat(rig.tick()).isEqualTo("work:start:F fix:start:S -> R");
    assertThat(rig.tick()).isEqualTo("work:start:F -> F");
  }

  @Test
  void roundRobinFailsOnceEveryChildHasHadItsTurn() {
    Rig rig = Rig.of("<RoundRobin>" + THREE + "</RoundRobin>", "b:F");
    assertThat(rig.tick()).isEqualTo("a:start:S -> S");
    assertThat(rig.tick()).isEqualTo("b:start:F c:start:S -> S");
    assertThat(rig.tick()).isEqualTo("-> F");
    assertThat(rig.tick()).isEqualTo("a:start:S -> S");
  }

  @ParameterizedTest
  @ValueSource(strings = {"true", "{wrap}"})
  void roundRobinCanWrapAround(String wrap) {
    Rig rig =
        Rig.of(
            "<RoundRobin wrap_around='" + wrap + "'>" + THREE + "</RoundRobin>",
            "a:SF",
            "b:F",
            "c:SF");
    rig.set("wrap", true).tick();
    assertThat(rig.tick()).isEqualTo("b:start:F c:start:S -> S");
    assertThat(rig.tick()).isEqualTo("a:start:F b:start:F c:start:F -> F");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "_skipIf='false'"})
  void aPipelineReplansAtTheRateWhileItFollows(String condition) {
    Rig rig =
        Rig.of(
            "<PipelineSequence><RateController hz='2' "
                + condition
                + "><Act name='plan'/></RateController><Act name='follow'/></PipelineSequence>",
            "plan:RS",
            "follow:RRRRS");
    assertThat(rig.tick()).isEqualTo("plan:start:R -> R");
    assertThat(rig.tickAfter(100)).isEqualTo("plan:run:S follow:start:R -> R");
    assertThat(rig.tickAfter(499)).isEqualTo("follow:run:R -> R");
    assertThat(rig.tickAfter(1)).isEqualTo("plan:start:R follow:run:R -> R");
    assertThat(rig.tick()).isEqualTo("plan:run:S follow:run:R -> R");
    assertThat(rig.tick()).isEqualTo("follow:run:S -> S");
    assertThat(rig.tick()).isEqualTo("plan:start:R -> R");
  }

  @Test
  void aParentThatResetsItsChildrenStartsARateControllerAfresh() {
    Rig rig =
        Rig.of("<Sequence><RateController hz='1'><Act name='plan'/></RateController></Sequence>");
    rig.tick();
    assertThat(rig.tick()).isEqualTo("plan:start:S -> S");
  }

  @Test
  void aUsersNodeTakesThePlaceOfNav2s() {
    Rig rig =
        new Rig().with(nodes -> nodes.with("RoundRobin", element -> element.child().invert()));
    assertThat(rig.load(main("<RoundRobin><Act name='a'/></RoundRobin>")).tick())
        .isEqualTo("a:start:S -> F");
  }
}
