package dev.espalier.verify;

import dev.espalier.internal.text.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Looks for times at which a story's ticks could come, so that each real timer does as the story
 * says.
 */
final class Timeline {
  /** The least time between two ticks, from a robot's usual period down to none. */
  private static final long[] PERIODS = {20_000_000, 1_000_000, 0};

  /** A timer that was set in one tick, and found to be up or not in another. Ticks count from 1. */
  record Reading(String timer, long nanos, int set, int asked, boolean passed) {}

  /** One tick comes at least this long after another, which may be a negative time. */
  private record Gap(int from, int to, long least) {}

  private final List<Reading> readings = new ArrayList<>();

  void add(Reading reading) {
    readings.add(reading);
  }

  boolean hasTimers() {
    return !readings.isEmpty();
  }

  /**
   * Gives the earliest time of each tick, by its number, unless the durations rule the story out.
   */
  long @Nullable [] times(int ticks) {
    for (long period : PERIODS) {
      List<Gap> gaps = new ArrayList<>();
      for (int tick = 2; tick <= ticks; tick++) {
        gaps.add(new Gap(tick - 1, tick, period));
      }
      for (Reading each : readings) {
        gaps.add(
            each.passed
                ? new Gap(each.set, each.asked, each.nanos)
                : new Gap(each.asked, each.set, 1 - each.nanos));
      }
      gaps.sort(Comparator.comparingInt(Gap::from));
      long[] times = earliest(gaps, ticks);
      if (times != null) {
        return times;
      }
    }
    return null;
  }

  /** Bellman and Ford's method: times that still move after a round for each tick never settle. */
  private static long @Nullable [] earliest(List<Gap> gaps, int ticks) {
    long[] times = new long[ticks + 1];
    for (int round = 0; round <= ticks; round++) {
      boolean moved = false;
      for (Gap gap : gaps) {
        if (times[gap.from] > Long.MAX_VALUE / 2) {
          return null;
        }
        if (times[gap.to] < times[gap.from] + gap.least) {
          times[gap.to] = times[gap.from] + gap.least;
          moved = true;
        }
      }
      if (!moved) {
        return times;
      }
    }
    return null;
  }

  /** Says in what order the story has its timers come due. */
  String order() {
    Map<List<Object>, Reading> latest = new LinkedHashMap<>();
    readings.forEach(each -> latest.put(List.of(each.timer, each.nanos, each.set), each));
    return latest.values().stream()
        .sorted(Comparator.comparingInt(Reading::asked).thenComparing(each -> !each.passed))
        .map(
            each ->
                each.timer
                    + " ("
                    + Text.duration(Duration.ofNanos(each.nanos))
                    + " from tick "
                    + each.set
                    + ") is "
                    + (each.passed ? "up" : "not yet up")
                    + " in tick "
                    + each.asked)
        .collect(Collectors.joining("; "));
  }
}
