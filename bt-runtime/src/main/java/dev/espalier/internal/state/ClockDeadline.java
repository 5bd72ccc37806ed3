package dev.espalier.internal.state;

import dev.espalier.ports.Deadline;
import dev.espalier.ports.Frame;

/** A moment on the tree's clock, in one of a run's numbers. */
public record ClockDeadline(int slot) implements Deadline {
  public static Deadline reserve(Schema.Slots slots) {
    return new ClockDeadline(slots.add(Schema.Array.NUMBERS, Schema.Content.DEADLINE));
  }

  @Override
  public void set(Frame frame, long nanos) {
    ((State) frame).numbers[slot] = frame.nanoTime() + nanos;
  }

  /** Compares a difference, which stays right when the clock or the deadline wraps. */
  @Override
  public boolean hasPassed(Frame frame) {
    return frame.nanoTime() - ((State) frame).numbers[slot] >= 0;
  }
}
