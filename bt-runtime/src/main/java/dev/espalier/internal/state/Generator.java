package dev.espalier.internal.state;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A tree's random generator, SplitMix64, whose whole state is one of the run's numbers. It is
 * written out here so that a seed gives the same run on every JVM, and on Android.
 */
public record Generator(int slot) implements Dice {
  private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

  public static Generator reserve(Schema.Slots slots) {
    return new Generator(slots.add(Schema.Array.NUMBERS, Schema.Content.GENERATOR));
  }

  /** Scrambles the seed, or else two that are a step apart would give one sequence, shifted. */
  public void seed(State run, @Nullable Long seed) {
    run.numbers[slot] = seed == null ? ThreadLocalRandom.current().nextLong() : mix(seed);
  }

  @Override
  public double fraction(State run) {
    return (next(run) >>> 11) * 0x1.0p-53;
  }

  @Override
  public int below(State run, int bound) {
    return (int) (((next(run) >>> 32) * bound) >>> 32);
  }

  private long next(State run) {
    long state = run.numbers[slot] + GOLDEN_GAMMA;
    run.numbers[slot] = state;
    return mix(state);
  }

  private static long mix(long bits) {
    long z = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}
