package dev.espalier.internal.record;

import dev.espalier.debug.Recording;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a state and the events after it, or of the latest of those.
 *
 * @param serial counts a recording's segments, so that a missing one is noticed
 * @param sealed whether no more events will follow in it
 * @param from how many of its first bytes this copy leaves out
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Segment(
    long serial, long firstTick, long lastTick, boolean sealed, int from, byte[] bytes) {
  /** Gives the ticks that were dropped since the previous segment, or since the start if null. */
  Optional<Recording.Gap> gapAfter(@Nullable Segment previous) {
    return (previous == null ? serial == 0 : previous.sealed && serial == previous.serial + 1)
        ? Optional.empty()
        : Optional.of(new Recording.Gap(previous == null ? 0 : previous.lastTick, firstTick));
  }

  int end() {
    return from + bytes.length;
  }
}
