package dev.espalier.ports;

import java.lang.reflect.Type;

/**
 * The storage of one blackboard entry.
 *
 * @param <T> the type of the value
 */
public interface Cell<T> extends InPort<T>, OutPort<T> {
  /** Removes the value. */
  void unset(Frame frame);

  /**
   * Gives the value for a caller whose key has this type. A loosely typed cell converts it.
   *
   * @hidden
   */
  default Object getAs(Frame frame, Type wanted) {
    return get(frame);
  }
}
