package dev.espalier.ports;

import org.jspecify.annotations.Nullable;

/**
 * Lets a node write one of its outputs while it is ticked. The primitive setters do not box; use
 * the one that matches the port's type.
 *
 * <pre>{@code
 * OutPort<Pose> goal = setup.cell(GOAL);
 * Behavior chooseDock = (frame, starting) -> {
 *   goal.set(frame, DOCK);
 *   return SUCCESS;
 * };
 * }</pre>
 *
 * @param <T> the type of the value
 */
@FunctionalInterface
public interface OutPort<T> {
  /** Writes a value, which must not be null. */
  void set(Frame frame, T value);

  /** {@return whether {@link #set} takes this value: null will do only if the port is not wired} */
  default boolean accepts(@Nullable T value) {
    return value != null;
  }

  /** Writes to a port of {@code Double}. */
  default void setDouble(Frame frame, double value) {
    setBoxed(frame, value);
  }

  /** Writes to a port of {@code Float}. */
  default void setFloat(Frame frame, float value) {
    setBoxed(frame, value);
  }

  /** Writes to a port of {@code Long}. */
  default void setLong(Frame frame, long value) {
    setBoxed(frame, value);
  }

  /** Writes to a port of {@code Integer}. */
  default void setInt(Frame frame, int value) {
    setBoxed(frame, value);
  }

  /** Writes to a port of {@code Boolean}. */
  default void setBoolean(Frame frame, boolean value) {
    setBoxed(frame, value);
  }

  @SuppressWarnings("unchecked") // The caller chose the setter by the port's type.
  private void setBoxed(Frame frame, Object value) {
    set(frame, (T) value);
  }
}
