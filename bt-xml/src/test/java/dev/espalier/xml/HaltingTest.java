package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.xml.Rig.errors;
import static dev.espalier.xml.Rig.main;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.TickException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The laws of ticking hold for the nodes that only XML has. */
class HaltingTest {
  private static final String FETCH = "<Act name='fetch' _onHalted='halts += 1'/>";
  private static final String OTHER = "<AlwaysSuccess/>";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Sequence",
        "Fallback",
        "ReactiveSequence",
        "ReactiveFallback",
        "AsyncSequence",
        "AsyncFallback",
        "SequenceWithMemory",
        "SequenceStar",
        "Parallel",
        "ParallelAll",
        "IfThenElse +",
        "WhileDoElse +",
        "TryCatch +",
        "Switch2 variable='a' case_1='a' ++",
        "RecoveryNode +",
        "PipelineSequence",
        "RoundRobin",
        "RateController",
        "Inverter",
        "ForceSuccess",
        "ForceFailure",
        "KeepRunningUntilFailure",
        "Repeat num_cycles='2'",
        "RetryUntilSuccessful num_attempts='2'",
        "RunOnce",
        "RunOnce then_skip='false'",
        "Precondition if='true'",
        "LoopInt queue='1'",
        "LoopDouble queue='1'",
        "LoopBool queue='1'",
        "LoopString queue='a'",
        "SkipUnlessUpdated entry='halts'",
        "WaitValueUpdate entry='halts'",
        "Timeout msec='9'",
        "Delay delay_msec='0'"
      })
  void anAbandonedActionIsHaltedOnceUnderEveryParent(String parent) {
    String open = parent.replace("+", "");
    String siblings = OTHER.repeat(parent.length() - open.length());
    String around = "<" + open + ">" + FETCH + siblings + "</" + open.split(" ", -1)[0] + ">";
    Rig rig =
        Rig.of(
            "<ReactiveFallback><ReactiveSequence><Check name='wanted'/>"
                + around
                + "</ReactiveSequence><Act name='idle'/></ReactiveFallback>",
            "wanted:SF",
            "fetch:R",
            "idle:R");
    assertThat(rig.set("halts", 0L).tick()).isEqualTo("wanted:S fetch:start:R -> R");
    assertThat(rig.tick()).isEqualTo("wanted:F fetch:halt idle:start:R -> R");
    assertThat(rig.halt()).isEqualTo("idle:halt");
    assertThat(rig.get("halts")).isEqualTo(1L);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"<Act name='scan'/>", "<Check name='sensor'/>", "<Script code='missing + 1'/>"})
  void anExceptionHaltsEveryRunningActionOnce(String thrower) {
    Rig rig =
        Rig.of(
            "<Parallel><Act name='drive'/><Act name='lift'/>" + thrower + "</Parallel>",
            "drive:R",
            "lift:R",
            "scan:!",
            "sensor:!");
    assertThat(rig.fault()).contains("Parallel/");
    rig.tree.close();
    assertThat(rig.takeEvents().stream().filter(event -> event.matches("(drive|lift):halt")))
        .containsExactly("drive:halt", "lift:halt");
  }

  @Test
  void aHaltScriptThatThrowsDoesNotSpareTheOtherActions() {
    Rig rig =
        Rig.of(
            "<Parallel><Act name='drive' _onHalted='missing += 1'/><Act name='lift'/></Parallel>",
            "drive:R",
            "lift:R");
    rig.tick();
    assertThat(assertThrows(TickException.class, rig.tree::halt))
        .hasMessageThat()
        .contains("'missing' does not exist");
    assertThat(rig.takeEvents()).containsExactly("drive:halt", "lift:halt");
  }

  @Test
  void aCatchThatRunsOnHaltIsItselfHalted() {
    Rig rig =
        Rig.of(
            "<TryCatch catch_on_halt='true'><Act name='work'/><Act name='tidy'/></TryCatch>",
            "work:R",
            "tidy:R");
    rig.tick();
    assertThat(rig.halt()).isEqualTo("work:halt tidy:start:R tidy:halt");
  }

  @Test
  void parallelFailsOnceSuccessIsOutOfReach() {
    Rig rig =
        Rig.of(
            "<Parallel success_count='2' failure_count='3'><Act name='a'/><Act name='b'/><Act name='c'/></Parallel>",
            "a:RF",
            "b:RF",
            "c:R");
    rig.tick();
    assertThat(rig.tick()).isEqualTo("a:run:F b:run:F c:halt -> F");
  }

  @Test
  void parallelCountsASkippedChildTowardsAll() {
    Rig rig =
        Rig.of(
            "<Parallel success_count='-1'><Act name='a' _skipIf='true'/><Act name='b'/></Parallel>",
            "b:RS");
    rig.tick();
    assertThat(rig.tick()).isEqualTo("b:run:S -> S");
  }

  @Test
  void parallelRefusesAnImpossibleThresholdAndDecidesZeroAtOnce() {
    String body = "<Parallel success_count='%d'><Act name='a'/><Act name='b'/></Parallel>";
    assertThat(errors(main(body.formatted(3)))).contains("3 is more than its 2 children can reach");
    assertThat(Rig.of(body.formatted(0), "a:R").tick()).isEqualTo("a:start:R a:halt -> S");
  }

  @Test
  void parallelAllWaitsForEveryChildBeforeItFails() {
    Rig rig =
        Rig.of(
            "<ParallelAll max_failures='1'><Act name='a'/><Act name='b'/></ParallelAll>",
            "a:F",
            "b:RS");
    assertThat(rig.tick()).isEqualTo("a:start:F b:start:R -> R");
    assertThat(rig.tick()).isEqualTo("b:run:S -> F");
  }

  @Test
  void aSkippedLoopKeepsItsCountUntilAParentResetsIt() {
    String loop =
        "<Inverter><Repeat num_cycles='2'><Act name='a' _skipIf='off'/></Repeat></Inverter>";
    assertThat(afterASkip(Rig.of(loop)).tick()).isEqualTo("a:start:S -> F");
    assertThat(
            afterASkip(Rig.of("<KeepRunningUntilFailure>" + loop + "</KeepRunningUntilFailure>"))
                .tick())
        .isEqualTo("a:start:S -> F");
    assertThat(afterASkip(Rig.of("<Sequence>" + loop + "</Sequence>")).tick())
        .isEqualTo("a:start:S -> R");
    Rig halted = afterASkip(Rig.of(loop));
    halted.halt();
    assertThat(halted.tick()).isEqualTo("a:start:S -> R");
  }

  private static Rig afterASkip(Rig rig) {
    rig.set("off", 0).tick();
    rig.set("off", 1).tick();
    return rig.set("off", 0);
  }
}
