package dev.espalier.ports;

import java.util.Optional;

/**
 * Lets a node read one of its inputs while it is ticked. The primitive getters do not box.
 *
 * <pre>{@code
 * InPort<Pose> goal = setup.input(GOAL);
 * Behavior isHome = (frame, starting) -> goal.get(frame).equals(DOCK) ? SUCCESS : FAILURE;
 * }</pre>
 *
 * @param <T> the type of the value
 */
@FunctionalInterface
public interface InPort<T> {
  /** {@return the value; if there is none, the tree stops} */
  T get(Frame frame);

  /** {@return whether there is a value} */
  default boolean isSet(Frame frame) {
    return true;
  }

  /** {@return the value, if there is one} */
  default Optional<T> find(Frame frame) {
    return isSet(frame) ? Optional.of(get(frame)) : Optional.empty();
  }

  /** {@return the value of a port of {@code Double} or {@code Float}} */
  default double getDouble(Frame frame) {
    return ((Number) get(frame)).doubleValue();
  }

  /** {@return the value of a port of {@code Long}} */
  default long getLong(Frame frame) {
    return ((Number) get(frame)).longValue();
  }

  /** {@return the value of a port of {@code Integer}} */
  default int getInt(Frame frame) {
    return ((Number) get(frame)).intValue();
  }

  /** {@return the value of a port of {@code Boolean}} */
  default boolean getBoolean(Frame frame) {
    return (Boolean) get(frame);
  }
}
