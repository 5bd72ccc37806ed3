package dev.espalier.engine;

import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import dev.espalier.ports.LongVariable;
import dev.espalier.ports.Memory;
import dev.espalier.ports.Storage;
import dev.espalier.ports.Variable;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hands out places in the three arrays of a run. */
public final class Slots implements Memory {
  int bytes;
  int numbers;
  int references;
  private final Map<Lane, Integer> lanes = new HashMap<>();

  private record Lane(int lane, int ordinal, boolean number) {}

  Slots(int reservedBytes, int reservedNumbers) {
    numbers = reservedNumbers;
    bytes = reservedBytes;
  }

  public int newByte() {
    return bytes++;
  }

  public int newNumber() {
    return numbers++;
  }

  public int newReference() {
    return references++;
  }

  /** Gives a slot that actions share if they are never active together, to keep instances small. */
  int inLane(int lane, int ordinal, boolean number) {
    return lanes.computeIfAbsent(
        new Lane(lane, ordinal, number), unused -> number ? newNumber() : newReference());
  }

  boolean hasShapeOf(Slots other) {
    return bytes == other.bytes && numbers == other.numbers && references == other.references;
  }

  /** Makes the cell that a key with no storage of its own has. */
  public Cell<?> plainCell(KeySpec<?> key, Storage.Signal changed) {
    return Entry.plainCell(key, changed, this);
  }

  @Override
  public LongVariable longVariable() {
    return new NumberSlot(newNumber());
  }

  @Override
  public <T> Variable<T> variable() {
    return new ReferenceSlot<>(newReference());
  }

  private record NumberSlot(int slot) implements LongVariable {
    @Override
    public long get(Frame frame) {
      return ((Run) frame).numbers[slot];
    }

    @Override
    public void set(Frame frame, long value) {
      ((Run) frame).numbers[slot] = value;
    }
  }

  record ReferenceSlot<T>(int slot) implements Variable<T> {
    @Override
    @SuppressWarnings("unchecked") // Only set() fills the slot.
    public @Nullable T get(Frame frame) {
      return (T) ((Run) frame).references[slot];
    }

    @Override
    public void set(Frame frame, @Nullable T value) {
      ((Run) frame).references[slot] = value;
    }
  }
}
