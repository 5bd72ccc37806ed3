package dev.espalier.engine;

import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A run's blackboard, as it is used from outside the tree. */
public final class Entries {
  /** A value for a key. */
  record Value(KeySpec<?> key, Object value) {}

  private Entries() {}

  public static Object get(Run run, KeySpec<?> key) {
    Object value = find(run, key);
    if (value == null) {
      throw new NoSuchElementException(Entry.unsetMessage(key.name()));
    }
    return value;
  }

  public static @Nullable Object find(Run run, KeySpec<?> key) {
    Entry entry = entryOf(run, key);
    if (entry != null) {
      return entry.cell().isSet(run) ? entry.cell().getAs(run, key.type()) : null;
    }
    Value other = others(run).get(key.id());
    return other == null ? null : checked(key, key.rawType(), other.value());
  }

  /** Gives a key its first value, before the run has an observer. */
  public static void give(Run run, KeySpec<?> key, Object value) {
    Entry entry = entryOf(run, key);
    if (entry == null) {
      run.notes().otherEntries.put(key.id(), new Value(key, checked(key, key.rawType(), value)));
      try {
        run.observer.otherKeyChanged(key);
      } catch (Throwable thrown) {
        throw new Fault(thrown);
      }
      return;
    }
    try {
      entry.cell().set(run, checked(key, entry.rawType(), value));
    } catch (Fault listenerFailed) {
      keepForReset(run, entry, value);
      throw listenerFailed;
    }
    keepForReset(run, entry, value);
  }

  private static void keepForReset(Run run, Entry entry, Object value) {
    if (entry.givenSlot() >= 0) {
      run.references[entry.givenSlot()] = value;
      Notes notes = run.notesIfAny();
      if (notes != null) {
        notes.posted.remove(entry.key().id());
      }
    }
  }

  public static void set(Run run, KeySpec<?> key, Object value) {
    try {
      give(run, key, value);
    } catch (Fault listenerFailed) {
      Lifecycle.betweenTicks(run, unused -> Halting.throwIfAny(listenerFailed));
    }
  }

  /** Checks a value on the posting thread, where a mistake can be reported to its maker. */
  public static void post(Run run, KeySpec<?> key, Object value) {
    Entry entry = entryOf(run, key);
    checked(key, entry == null ? key.rawType() : entry.rawType(), value);
    run.mailbox().post(new Value(key, value));
  }

  /** Writes what has been posted. A listener that throws at one value loses none of the others. */
  static void deliverPosts(Run run) {
    Fault fault = null;
    for (Value post : run.mailbox().takePosts()) {
      fault = write(run, post, true, fault);
    }
    Halting.throwIfAny(fault);
  }

  private static @Nullable Fault write(
      Run run, Value value, boolean posted, @Nullable Fault earlier) {
    Entry entry = entryOf(run, value.key());
    try {
      if (entry == null || entry.givenSlot() < 0) {
        give(run, value.key(), value.value());
        return earlier;
      }
      try {
        entry.cell().set(run, value.value());
      } finally {
        if (posted && entry.cell().isSet(run)) {
          run.notes().posted.put(entry.key().id(), entry.cell().get(run));
        }
      }
      return earlier;
    } catch (Throwable thrown) {
      return Fault.join(earlier, Fault.of(thrown));
    }
  }

  /** Gives a key's cell, even if no node mentions the key. */
  public static Cell<Object> cell(Run run, KeySpec<?> key) {
    Entry entry = entryOf(run, key);
    return entry == null ? new Other(key) : entry.cell();
  }

  private record Other(KeySpec<?> key) implements Cell<Object> {
    @Override
    public boolean isSet(Frame frame) {
      return others((Run) frame).containsKey(key.id());
    }

    @Override
    public Object get(Frame frame) {
      return Entries.get((Run) frame, key);
    }

    @Override
    public void set(Frame frame, Object value) {
      give((Run) frame, key, value);
    }

    @Override
    public void unset(Frame frame) {
      Run run = (Run) frame;
      run.notes().otherEntries.remove(key.id());
      run.observer.otherKeyChanged(key);
    }
  }

  /** Gives the shared key with this name, or one that takes any value if the tree has none. */
  public static KeySpec<?> named(Run run, String name) {
    Entry entry = run.program.entries.get(name);
    return entry == null ? KeySpec.of(name, Object.class, false) : entry.key();
  }

  public static Map<String, Object> snapshot(Run run) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (Entry entry : run.program.entries.values()) {
      if (!entry.key().isLocal() && entry.cell().isSet(run)) {
        values.put(entry.key().name(), entry.cell().get(run));
      }
    }
    for (Value other : others(run).values()) {
      if (!other.key().isLocal()) {
        values.put(other.key().name(), other.value());
      }
    }
    return values;
  }

  /**
   * Wipes the run's state, and puts back what came from outside. A posted value is a message: once
   * a node has replaced or removed it, it is used up.
   */
  static void clearWhatNodesKept(Run run) {
    Notes notes = run.notes();
    List<Value> given = new ArrayList<>();
    Map<Integer, @Nullable Object> keptSlots = new HashMap<>();
    for (Entry entry : run.program.entries.values()) {
      Object value = find(run, entry.key());
      if (entry.givenSlot() >= 0) {
        keptSlots.put(entry.givenSlot(), run.references[entry.givenSlot()]);
        if (value == null || !entry.cell().get(run).equals(notes.posted.get(entry.key().id()))) {
          notes.posted.remove(entry.key().id());
          value = run.references[entry.givenSlot()];
        }
      }
      if (value != null) {
        given.add(new Value(entry.key(), value));
      }
    }
    run.program.caches.forEach(slot -> keptSlots.put(slot, run.references[slot]));
    Arrays.fill(run.state, (byte) 0);
    Arrays.fill(run.numbers, 0);
    Arrays.fill(run.references, null);
    keptSlots.forEach((slot, value) -> run.references[slot] = value);
    notes.causes.clear();
    Fault fault = null;
    for (Value value : given) {
      fault = write(run, value, false, fault);
    }
    Halting.throwIfAny(fault);
  }

  private static Map<Object, Value> others(Run run) {
    Notes notes = run.notesIfAny();
    return notes == null ? Map.of() : notes.otherEntries;
  }

  private static @Nullable Entry entryOf(Run run, KeySpec<?> key) {
    Entry entry = run.program.entries.get(key.id());
    if (entry != null && entry.key().storage() == null && !entry.key().type().equals(key.type())) {
      throw new IllegalArgumentException(
          "the key '%s' is a %s in this tree, not a %s. Use one Key for both."
              .formatted(key.name(), entry.key().type().getTypeName(), key.type().getTypeName()));
    }
    return entry;
  }

  private static Object checked(KeySpec<?> key, Class<?> type, Object value) {
    if (!type.isInstance(value)) {
      Objects.requireNonNull(value, () -> "the key '" + key.name() + "' cannot hold null");
      throw new IllegalArgumentException(
          "the key '%s' holds a %s, but the value is a %s"
              .formatted(key.name(), type.getTypeName(), value.getClass().getTypeName()));
    }
    return value;
  }
}
