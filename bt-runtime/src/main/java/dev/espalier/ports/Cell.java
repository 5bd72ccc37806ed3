package dev.espalier.ports;

/**
 * Lets a custom node both read and write the value of one key.
 *
 * <pre>{@code
 * Cell<Integer> count = setup.cell(COUNT);
 * Behavior countUp = (frame, starting) -> {
 *   count.set(frame, count.find(frame).orElse(0) + 1);
 *   return SUCCESS;
 * };
 * }</pre>
 *
 * @param <T> the type of the value
 */
public interface Cell<T> extends InPort<T>, OutPort<T> {
  /** Removes the value. */
  void unset(Frame frame);
}
