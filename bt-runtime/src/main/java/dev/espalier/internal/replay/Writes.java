package dev.espalier.internal.replay;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.record.RecordedState;
import dev.espalier.internal.record.RecordedValue;
import dev.espalier.internal.run.Keys;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.trace.Sample;
import dev.espalier.ports.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a recording's writes on the keys of the replayed tree, which it finds by their names. */
final class Writes {
  final Revival revival;
  private final Run run;
  private final List<RecordedState.Slot> recorded;
  private final Map<String, List<KeySpec<?>>> byName = new HashMap<>();

  /** By recorded key, as far as they have been asked for. */
  private final List<KeySpec<?>> found = new ArrayList<>();

  private final Map<String, Integer> namesakes = new HashMap<>();
  private boolean writing;

  Writes(Run run, RecordedState state, Revival revival) {
    this.run = run;
    this.recorded = state.slots;
    this.revival = revival;
    for (KeySpec<?> key : run.program.layout.keys()) {
      byName.computeIfAbsent(key.name(), unused -> new ArrayList<>()).add(key);
    }
  }

  /** Says whether a write that is heard of now is one of these, and not a node's. */
  boolean areUnderWay() {
    return writing;
  }

  String nameOf(int index) {
    return recorded.get(index).name;
  }

  RecordedValue valueOf(int index) {
    return recorded.get(index).value;
  }

  /** Says whether a key has its recorded value already, as it may from a snapshot. */
  boolean isMade(int index) {
    Cell<Object> cell = Keys.cell(run, keyOf(index));
    return cell.isSet(run) && !Revival.differs(valueOf(index), new Sample().of(cell.get(run)));
  }

  void make(int index) {
    make(index, keyOf(index));
  }

  void make(int index, KeySpec<?> key) {
    set(key, revival.revive(valueOf(index), "the key '" + key.name() + "'"));
  }

  /** A reset would check the types of what it puts back, and the recording has those writes. */
  void unsetAll() {
    run.program.layout.keys().forEach(key -> set(key, null));
  }

  private void set(KeySpec<?> key, @Nullable Object value) {
    Cell<Object> cell = Keys.cell(run, key);
    boolean nested = writing;
    writing = true;
    try {
      if (value != null) {
        cell.set(run, value);
      } else if (cell.isSet(run)) {
        cell.unset(run);
      }
    } finally {
      writing = nested;
    }
  }

  /** Gives the key of a leaf's output that has a recorded key's name, if there is one. */
  @Nullable KeySpec<?> outputOf(Site leaf, int index) {
    KeySpec<?> named = null;
    for (PortUse port : leaf.plan.ports()) {
      KeySpec<?> key = port.source().key();
      if (key != null
          && key.name().equals(nameOf(index))
          && (port.mode().changesKey() || leaf.plan.has(Trait.CUSTOM))
          && (named == null || key.id().equals(keyOf(index).id()))) {
        named = key;
      }
    }
    return named;
  }

  /** Local keys may share a name. They then go by their order. */
  private KeySpec<?> keyOf(int index) {
    while (found.size() <= index) {
      String name = nameOf(found.size());
      List<KeySpec<?>> keys = byName.getOrDefault(name, List.of());
      int earlier = Objects.requireNonNull(namesakes.merge(name, 1, Integer::sum)) - 1;
      found.add(
          earlier < keys.size()
              ? keys.get(earlier)
              : KeySpec.of(name.isBlank() ? "?" : name, Object.class, !keys.isEmpty()));
    }
    return found.get(index);
  }
}
