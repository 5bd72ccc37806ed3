package dev.espalier.internal.jit;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.internal.run.Program.Root;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Codes;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;

final class HandoverTest {
  private static final long PLAIN_NANOS = 100;

  private long now;
  private Root chosen;

  /** A form whose tick takes a time that depends on how often it has run. */
  private final class Form extends Root {
    private final LongUnaryOperator nanos;
    long ticks;

    Form(LongUnaryOperator nanos) {
      this.nanos = nanos;
    }

    @Override
    public int tick(Run run) {
      now += nanos.applyAsLong(ticks++);
      return Codes.SUCCESS;
    }
  }

  private long ticksUntilChosen(Form specialised) {
    Handover handover =
        new Handover(
            new Form(ticks -> PLAIN_NANOS), specialised, winner -> chosen = winner, () -> now);
    long ticks = 0;
    for (; chosen == null && ticks < 10_000_000; ticks++) {
      assertThat(handover.tick(null)).isEqualTo(Codes.SUCCESS);
    }
    assertThat(chosen).isSameInstanceAs(specialised);
    return ticks;
  }

  @Test
  void aFormThatStartsFiftyTimesSlowerCostsAtMostTwiceThePlainTime() {
    Form specialised = new Form(ticks -> ticks < 5_000 ? 50 * PLAIN_NANOS : 20);
    long ticks = ticksUntilChosen(specialised);
    assertThat(specialised.ticks).isGreaterThan(5_000);
    assertThat(now).isAtMost(2 * PLAIN_NANOS * ticks);
  }

  @Test
  void aFormThatIsFasterAtOnceTakesOverAfterItsWins() {
    Form specialised = new Form(ticks -> 20);
    ticksUntilChosen(specialised);
    assertThat(specialised.ticks).isEqualTo(Handover.TURN * Handover.WINS_NEEDED);
  }

  @Test
  void aLostTurnStartsTheCountOfWinsAgain() {
    Form specialised = new Form(ticks -> ticks / Handover.TURN == 3 ? 150 : 20);
    ticksUntilChosen(specialised);
    assertThat(specialised.ticks).isEqualTo(Handover.TURN * (4 + Handover.WINS_NEEDED));
  }

  @Test
  void theHandoverEndsEvenIfNeitherFormIsFaster() {
    Form specialised = new Form(ticks -> PLAIN_NANOS + 1);
    ticksUntilChosen(specialised);
    assertThat(specialised.ticks).isEqualTo(Handover.TURN * Handover.MAX_TURNS);
  }
}
