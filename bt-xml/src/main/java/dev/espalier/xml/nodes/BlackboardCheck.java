package dev.espalier.xml.nodes;

import dev.espalier.Status;
import dev.espalier.internal.model.UnknownValue;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.spi.Behavior;
import dev.espalier.spi.Child;
import dev.espalier.xml.board.Numbers;
import dev.espalier.xml.literal.BadValue;

/**
 * Compares two values on every tick, and ticks its child only if they are equal. One that is unset,
 * or is not of the type, equals nothing.
 */
public record BlackboardCheck(
    Child child, Class<?> type, InPort<?> first, InPort<?> second, InPort<Status> otherwise)
    implements Behavior {
  @Override
  public Status tick(Frame frame, boolean starting) {
    if (areEqual(frame)) {
      return child.tick(frame);
    }
    child.halt(frame);
    return otherwise.isSet(frame) ? otherwise.get(frame) : Status.FAILURE;
  }

  private boolean areEqual(Frame frame) {
    if ((first instanceof UnknownValue ? first : second) instanceof UnknownValue unknown) {
      return unknown.guess(2) == 0;
    }
    if (!first.isSet(frame) || !second.isSet(frame)) {
      return false;
    }
    try {
      if (type == Double.class) {
        return Math.abs(first.getDouble(frame) - second.getDouble(frame)) <= Numbers.TOLERANCE;
      }
      return type == Long.class
          ? first.getLong(frame) == second.getLong(frame)
          : first.get(frame).equals(second.get(frame));
    } catch (BadValue notOfTheType) {
      return false;
    }
  }
}
