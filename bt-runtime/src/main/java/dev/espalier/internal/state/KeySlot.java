package dev.espalier.internal.state;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Storage;
import dev.espalier.internal.state.Schema.Array;
import dev.espalier.internal.state.Schema.Content;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import java.util.NoSuchElementException;

/**
 * A key's place in the state.
 *
 * @param givenSlot where the last value from outside is kept for {@code reset()}, or -1 if no node
 *     can overwrite it
 */
public record KeySlot(KeySpec<?> key, Class<?> rawType, Cell<Object> cell, int givenSlot) {
  public static final Storage.Signal SILENT = new Silent();

  private record Silent() implements Storage.Signal {
    @Override
    public void fire(Frame frame) {}
  }

  @SuppressWarnings("unchecked") // Values are checked against the key's type before they are set.
  public static KeySlot create(
      KeySpec<?> key, Storage.Signal change, boolean nodesMayChange, Schema.Slots slots) {
    Storage<?> storage = key.storage();
    Cell<?> cell = storage != null ? storage.create(slots, change) : plainCell(key, change, slots);
    return new KeySlot(
        key,
        key.rawType(),
        (Cell<Object>) cell,
        nodesMayChange ? slots.add(Array.REFERENCES, Content.GIVEN) : -1);
  }

  /** Makes the cell that a key with no storage of its own has. */
  public static Cell<?> plainCell(KeySpec<?> key, Storage.Signal change, Schema.Slots slots) {
    Primitive primitive = Primitive.of(key.type());
    return primitive == null
        ? new ReferenceCell<>(key.name(), slots.add(Array.REFERENCES, Content.DATA), change)
        : new NumberCell(key.name(), primitive, slots.newNumber(), slots.newByte(), change);
  }

  static Fault unset(String name) {
    return new Fault(new NoSuchElementException(unsetMessage(name)));
  }

  public static String unsetMessage(String name) {
    return "the key '"
        + name
        + "' has no value. Set it first, or read it in a way that allows for that.";
  }
}
