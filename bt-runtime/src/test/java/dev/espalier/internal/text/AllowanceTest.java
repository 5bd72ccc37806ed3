package dev.espalier.internal.text;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class AllowanceTest {
  private static final long MILLI = 1_000_000;
  private long now;
  private final Allowance allowance = new Allowance(() -> now);

  @Test
  void slowCodeGetsAboutAHundredthOfTheTimeHoweverLongItWasIdle() {
    now += 3_600_000 * MILLI;
    long spent = 0;
    for (long end = now + 100_000 * MILLI; now < end; now += 20 * MILLI) {
      if (!allowance.isSpent()) {
        allowance.charge(10 * MILLI);
        allowance.answeredInTime();
        spent += 10;
      }
    }

    assertThat(spent).isWithin(30L).of(250 + 1_000);
  }

  @Test
  void quickCodeIsForgivenTheStallsOfABusyMachine() {
    for (int call = 0; call < 100_000; call++) {
      allowance.charge(call % 100 == 0 ? 5 * MILLI : 0);
      allowance.answeredInTime();
    }

    assertThat(allowance.isSpent()).isFalse();
  }
}
