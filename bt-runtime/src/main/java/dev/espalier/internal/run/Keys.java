package dev.espalier.internal.run;

import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Storage;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.Generator;
import dev.espalier.internal.state.KeySlot;
import dev.espalier.internal.state.Schema;
import dev.espalier.internal.text.Text;
import dev.espalier.internal.trace.Move;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A run's blackboard, as it is used from outside the tree. */
public final class Keys {
  /** A value for a key. */
  public record Value(KeySpec<?> key, Object value) {}

  static {
    // A reset goes through the keys, and a tick through what was posted.
    var unused = new LinkedHashMap<>().values().iterator();
  }

  private Keys() {}

  /** Loads what only a tree with keys needs, so that no tick has to. */
  static void preload() {
    Preload.classes(Value.class, Storage.Loose.class);
  }

  public static Object get(Run run, KeySpec<?> key) {
    Object value = find(run, key);
    if (value == null) {
      throw new NoSuchElementException(KeySlot.unsetMessage(key.name()));
    }
    return value;
  }

  public static @Nullable Object find(Run run, KeySpec<?> key) {
    KeySlot entry = entryOf(run, key);
    if (entry != null) {
      if (!entry.cell().isSet(run)) {
        return null;
      }
      return entry.cell() instanceof Storage.Loose loose
          ? loose.getAs(run, key.type())
          : entry.cell().get(run);
    }
    Value other = others(run).get(key.id());
    return other == null ? null : checked(key, key.rawType(), other.value());
  }

  /** Writes a value that a reset puts back. */
  public static void give(Run run, KeySpec<?> key, Object value) {
    KeySlot entry = entryOf(run, key);
    if (entry == null) {
      run.notes().otherEntries.put(key.id(), new Value(key, checked(key, key.rawType(), value)));
      run.listeners.keyChanged(Bridge.api().key(key));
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

  private static void keepForReset(Run run, KeySlot entry, Object value) {
    if (entry.givenSlot() >= 0) {
      run.references[entry.givenSlot()] = value;
      Notes notes = run.notesIfAny();
      if (notes != null) {
        notes.posted.remove(entry.key().id());
      }
    }
  }

  /** Checks a value on the posting thread, where a mistake can be reported to its maker. */
  public static void post(Run run, KeySpec<?> key, Object value) {
    KeySlot entry = entryOf(run, key);
    checked(key, entry == null ? key.rawType() : entry.rawType(), value);
    run.mailbox().post(new Value(key, value));
  }

  /** Writes what has been posted. A listener that throws at one value loses none of the others. */
  public static void deliverPosts(Run run) {
    Fault fault = null;
    // With no iterator, since each tick comes here while a stop is awaited.
    List<Value> posts = run.mailbox().takePosts();
    for (int i = 0; i < posts.size(); i++) {
      fault = write(run, posts.get(i), true, fault);
    }
    Halting.throwIfAny(fault);
  }

  private static @Nullable Fault write(
      Run run, Value value, boolean posted, @Nullable Fault earlier) {
    KeySlot entry = entryOf(run, value.key());
    try {
      if (entry == null || entry.givenSlot() < 0) {
        give(run, value.key(), value.value());
        return earlier;
      }
      try {
        entry.cell().set(run, value.value());
      } finally {
        if (posted && entry.cell().isSet(run)) {
          notePost(run, entry);
        }
      }
      return earlier;
    } catch (Throwable thrown) {
      return Fault.join(earlier, Fault.of(thrown));
    }
  }

  /** Gives a key's cell, even if no node mentions the key. */
  public static Cell<Object> cell(Run run, KeySpec<?> key) {
    KeySlot entry = entryOf(run, key);
    return entry == null ? new Other(key) : entry.cell();
  }

  private record Other(KeySpec<?> key) implements Cell<Object> {
    @Override
    public boolean isSet(Frame frame) {
      return others((Run) frame).containsKey(key.id());
    }

    @Override
    public Object get(Frame frame) {
      return Keys.get((Run) frame, key);
    }

    @Override
    public void set(Frame frame, Object value) {
      give((Run) frame, key, value);
    }

    @Override
    public void unset(Frame frame) {
      Run run = (Run) frame;
      run.notes().otherEntries.remove(key.id());
      run.listeners.keyChanged(Bridge.api().key(key));
    }
  }

  /** Gives the shared key with this name, or one that takes any value if the tree has none. */
  public static KeySpec<?> named(Run run, String name) {
    KeySlot entry = run.program.keys.get(name);
    return entry == null ? KeySpec.of(name, Object.class, false) : entry.key();
  }

  public static Map<String, Object> snapshot(Run run) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (KeySlot entry : run.program.keys.values()) {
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
  public static void clearWhatNodesKept(Run run) {
    Notes notes = run.notes();
    List<Value> given = new ArrayList<>();

    for (KeySlot entry : run.program.keys.values()) {
      Object value = find(run, entry.key());
      if (entry.givenSlot() >= 0) {

        if (!holdsPost(run, entry)) {
          notes.posted.remove(entry.key().id());
          value = run.references[entry.givenSlot()];
        }
      }
      if (value != null) {
        given.add(new Value(entry.key(), value));
      }
    }

    run.listeners.moving(Move.CLEAR);
    Arrays.fill(run.state, (byte) 0);
    Generator dice = run.program.dice;
    long generator = dice == null ? 0 : run.numbers[dice.slot()];
    Arrays.fill(run.numbers, 0);
    if (dice != null) {
      run.numbers[dice.slot()] = generator;
    }
    for (Schema.Slot slot : run.program.schema.slots()) {
      boolean kept =
          slot.content() == Schema.Content.GIVEN
              || slot.content() == Schema.Content.CACHE
              || slot.content() == Schema.Content.INBOX;
      if (slot.array() == Schema.Array.REFERENCES && !kept) {
        run.references[slot.index()] = null;
      }
    }
    notes.causes.clear();
    Fault fault = null;
    for (Value value : given) {
      fault = write(run, value, false, fault);
    }
    Halting.throwIfAny(fault);
  }

  /** Says whether a key still has the value that was last posted to it. */
  public static boolean holdsPost(Run run, KeySlot entry) {
    Object posted = run.notes().posted.get(entry.key().id());
    return posted != null && entry.cell().isSet(run) && entry.cell().get(run).equals(posted);
  }

  /** Notes that a key's present value was posted. */
  public static void notePost(Run run, KeySlot entry) {
    run.notes().posted.put(entry.key().id(), entry.cell().get(run));
  }

  /** Gives the keys that nodes use, by their ids. */
  public static Map<Object, KeySlot> slots(Run run) {
    return run.program.keys;
  }

  /** Gives the values of all other keys, by their ids. */
  public static Map<Object, Value> others(Run run) {
    Notes notes = run.notesIfAny();
    return notes == null ? Map.of() : notes.otherEntries;
  }

  private static @Nullable KeySlot entryOf(Run run, KeySpec<?> key) {
    KeySlot entry = run.program.keys.get(key.id());
    if (entry != null && entry.key().storage() == null && !entry.key().type().equals(key.type())) {
      throw new IllegalArgumentException(
          String.format(
              "the key '%s' is a %s in this tree, not a %s. Use one Key for both.",
              key.name(), Text.typeName(entry.key().type()), Text.typeName(key.type())));
    }
    return entry;
  }

  private static Object checked(KeySpec<?> key, Class<?> type, Object value) {
    if (!type.isInstance(value)) {
      Objects.requireNonNull(value, () -> "the key '" + key.name() + "' cannot hold null");
      throw new IllegalArgumentException(
          String.format(
              "the key '%s' holds a %s, but the value is a %s",
              key.name(), Text.typeName(type), Text.typeName(value.getClass())));
    }
    return value;
  }
}
