package dev.espalier.engine;

import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import dev.espalier.ports.Storage;

/** An object in a run's references. Null means unset. */
record ReferenceCell<T>(String name, int slot, Storage.Signal change) implements Cell<T> {
  @Override
  public boolean isSet(Frame frame) {
    return ((Run) frame).references[slot] != null;
  }

  @Override
  @SuppressWarnings("unchecked") // Only set() fills the slot.
  public T get(Frame frame) {
    Object value = ((Run) frame).references[slot];
    if (value == null) {
      throw Entry.unset(name);
    }
    return (T) value;
  }

  @Override
  public void set(Frame frame, T value) {
    if (value == null) {
      throw new Fault(new NullPointerException("the key '" + name + "' cannot hold null"));
    }
    ((Run) frame).references[slot] = value;
    change.fire(frame);
  }

  @Override
  public void unset(Frame frame) {
    ((Run) frame).references[slot] = null;
    change.fire(frame);
  }
}
