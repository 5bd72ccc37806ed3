package dev.espalier.internal.state;

import dev.espalier.internal.model.Storage;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;

/** An object in a run's references. Null means unset. */
public record ReferenceCell<T>(String name, int slot, Storage.Signal change) implements Cell<T> {
  @Override
  public boolean isSet(Frame frame) {
    return ((State) frame).references[slot] != null;
  }

  @Override
  @SuppressWarnings("unchecked") // Only set() fills the slot.
  public T get(Frame frame) {
    Object value = ((State) frame).references[slot];
    if (value == null) {
      throw KeySlot.unset(name);
    }
    return (T) value;
  }

  @Override
  public void set(Frame frame, T value) {
    if (value == null) {
      throw new Fault(new NullPointerException("the key '" + name + "' cannot hold null"));
    }
    ((State) frame).references[slot] = value;
    change.fire(frame);
  }

  @Override
  public void unset(Frame frame) {
    ((State) frame).references[slot] = null;
    change.fire(frame);
  }
}
