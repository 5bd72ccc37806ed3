package dev.espalier.engine;

import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import dev.espalier.ports.Storage;
import java.util.NoSuchElementException;

/**
 * A key's place in a program.
 *
 * @param givenSlot where the last value from outside is kept for {@code reset()}, or -1 if no node
 *     can overwrite it
 */
record Entry(KeySpec<?> key, Class<?> rawType, Cell<Object> cell, int givenSlot) {
  static final int UNWATCHED = -1;
  static final Storage.Signal SILENT = frame -> {};

  @SuppressWarnings("unchecked") // Values are checked against the key's type before they are set.
  static Entry create(KeySpec<?> key, int number, boolean nodesMayChange, Slots slots) {
    Storage<?> storage = key.storage();
    Storage.Signal change = number == UNWATCHED ? SILENT : new Change(number);
    Cell<?> cell = storage != null ? storage.create(slots, change) : plainCell(key, change, slots);
    return new Entry(
        key, key.rawType(), (Cell<Object>) cell, nodesMayChange ? slots.newReference() : -1);
  }

  static Cell<?> plainCell(KeySpec<?> key, Storage.Signal change, Slots slots) {
    Primitive primitive = Primitive.of(key.type());
    return primitive == null
        ? new ReferenceCell<>(key.name(), slots.newReference(), change)
        : new NumberCell(key.name(), primitive, slots.newNumber(), slots.newByte(), change);
  }

  static Fault unset(String name) {
    return new Fault(new NoSuchElementException(unsetMessage(name)));
  }

  static String unsetMessage(String name) {
    return "the key '"
        + name
        + "' has no value. Set it first, or read it in a way that allows for that.";
  }

  /** Reports a change of the key with this number. */
  record Change(int number) implements Storage.Signal {

    @Override
    public void fire(Frame frame) {
      try {
        ((Run) frame).observer.keyChanged(number);
      } catch (Throwable thrown) {
        throw new Fault(thrown);
      }
    }
  }
}
