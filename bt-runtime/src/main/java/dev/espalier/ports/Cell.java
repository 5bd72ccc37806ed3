package dev.espalier.ports;

/**
 * The storage of one blackboard entry.
 *
 * @param <T> the type of the value
 */
public interface Cell<T> extends InPort<T>, OutPort<T> {
  /** Removes the value. */
  void unset(Frame frame);
}
