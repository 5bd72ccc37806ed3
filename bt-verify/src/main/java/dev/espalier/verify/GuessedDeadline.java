package dev.espalier.verify;

import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.Timer;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Schema;
import dev.espalier.ports.Deadline;
import dev.espalier.ports.Frame;
import java.time.Duration;

/**
 * A timer that may be up whenever it is asked, except by the call that has just set it: time stands
 * still in a tick. No time is kept, so states do not differ by it.
 */
final class GuessedDeadline implements Deadline {
  /** What a slot holds until its node returns, or the tick ends. Then it is zero again. */
  private static final long JUST_SET = 1;

  private static final long JUST_SET_TO_NOW = 2;

  /** Longer than any robot lives, and so how a file says "no limit". */
  private static final long FOR_EVER = Duration.ofDays(36_500).toNanos();

  private final Guesses guesses;
  private final Site site;
  private final int slot;
  private final boolean known;
  private final boolean constant;
  private long nanos;
  private int setInTick;

  GuessedDeadline(Guesses guesses, Assembly node) {
    this.guesses = guesses;
    site = node.site;
    slot = node.slots().add(Schema.Array.NUMBERS, Schema.Content.DEADLINE);
    known = !guesses.knowledge.hasUnknownPort(site);
    constant =
        (!site.plan.has(Trait.CUSTOM) || site.plan.has(Trait.PURE))
            && site.plan.ports().stream()
                .allMatch(port -> port.source() instanceof Source.Constant);
    // With a guessed memory, a timer may be asked before it was ever set.
    if (guesses.memory.isGuessed(site)
        && site.plan.ports().get(0).source() instanceof Source.Constant<?> port
        && port.value() instanceof Duration duration) {
      nanos = Timer.nanosOf(duration);
    }
  }

  @Override
  public void set(Frame frame, long nanos) {
    this.nanos = nanos;
    ((Run) frame).numbers[slot] = !known ? 0 : nanos > 0 ? JUST_SET : JUST_SET_TO_NOW;
    setInTick = guesses.story == null ? 0 : guesses.story.ticks();
  }

  @Override
  public boolean hasPassed(Frame frame) {
    long held = ((Run) frame).numbers[slot];
    if (held != 0) {
      return held == JUST_SET_TO_NOW;
    }
    if (constant && (nanos == 0 || nanos > FOR_EVER)) {
      return nanos == 0;
    }
    boolean passed = guesses.choose(2) == 1;
    Story story = guesses.story;
    if (story != null) {
      if (known) {
        story.timeline.add(
            new Timeline.Reading(
                site.plan.name(), Math.min(nanos, FOR_EVER), setInTick, story.ticks(), passed));
      } else {
        guesses.assume("the duration of " + site.plan.name());
      }
      if (passed) {
        story.tell("time is up for " + site.plan.name());
      }
    }
    return passed;
  }
}
