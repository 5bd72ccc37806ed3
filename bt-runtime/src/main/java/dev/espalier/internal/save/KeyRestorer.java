package dev.espalier.internal.save;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.run.Keys;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.save.SavedState.OfKey;
import dev.espalier.internal.save.SavedState.PortOf;
import dev.espalier.internal.save.SavedState.Writer;
import dev.espalier.internal.state.KeySlot;
import dev.espalier.internal.state.Schema.Content;
import dev.espalier.internal.state.Schema.Slot;
import dev.espalier.ports.Cell;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts saved keys into a new run, over the values that its builder gave. */
final class KeyRestorer {
  private final Run run;
  private final Values values;
  private final Inventory inventory;
  private final Matching matching;
  private final Map<Object, KeySpec<?>> supplied = new HashMap<>();

  KeyRestorer(
      Run run, Values values, Inventory inventory, Matching matching, List<KeySpec<?>> supplied) {
    this.run = run;
    this.values = values;
    this.inventory = inventory;
    this.matching = matching;
    supplied.forEach(key -> this.supplied.put(key.id(), key));
  }

  void restore(List<OfKey> keys) {
    Set<Object> restored = new HashSet<>();
    Set<String> lostLocals = new LinkedHashSet<>();
    for (OfKey saved : keys) {
      KeySlot slot = Keys.slots(run).get(idOf(saved));
      try {
        if (slot != null && restored.add(slot.key().id())) {
          restoreUsed(saved, slot);
        } else if (slot != null) {
          throw new Unfit("it was two keys when the tree was saved");
        } else if (saved.uses().isEmpty()) {
          restoreUnused(saved);
        } else if (saved.value().length > 0) {
          lostLocals.add(withoutOwner(saved.name()));
        }
      } catch (Unfit unfit) {
        throw unfit.about("the key '" + saved.name() + "'");
      }
    }
    if (!lostLocals.isEmpty()) {
      refuseMoved(lostLocals, restored);
    }
  }

  /** A local key may go with the nodes that used it. If it turns up at new nodes, it has moved. */
  private void refuseMoved(Set<String> lost, Set<Object> known) {
    for (Site site : inventory.sites) {
      if (matching.isOld(inventory.nodeOf(site))) {
        keysOf(site).forEach(key -> known.add(key.id()));
      }
    }
    for (KeySpec<?> key : run.program.layout.keys()) {
      if (key.isLocal() && lost.contains(withoutOwner(key.name())) && !known.contains(key.id())) {
        throw new Unfit(
            "the local key '"
                + key.name()
                + "' had a value, and all the nodes that use it have moved");
      }
    }
  }

  /**
   * A subtree's key is named after its call, as in {@code Trip[2]/to}, and an edit may renumber
   * that.
   */
  private static String withoutOwner(String localName) {
    return localName.substring(localName.lastIndexOf('/') + 1);
  }

  private static Stream<KeySpec<?>> keysOf(Site site) {
    return site.plan.ports().stream()
        .<KeySpec<?>>map(port -> port.source().key())
        .filter(Objects::nonNull);
  }

  /** Gives a shared key's name, and for a local key the id of the one that a port of it has now. */
  private Object idOf(OfKey saved) {
    for (PortOf use : saved.uses()) {
      int node = matching.find(use.node());
      PortUse port = node == Matching.NONE ? null : inventory.sites.get(node).plan.port(use.port());
      KeySpec<?> key = port == null ? null : port.source().key();
      if (key != null
          && (key.isLocal()
              ? withoutOwner(key.name()).equals(withoutOwner(saved.name()))
              : key.name().equals(saved.name()))) {
        return key.id();
      }
    }
    return saved.uses().isEmpty() ? saved.name() : new Object();
  }

  private void restoreUsed(OfKey saved, KeySlot slot) {
    KeySpec<?> key = slot.key();
    Object value = decode(saved.value(), key);
    Object given = saved.writer() == Writer.CALLER ? value : decode(saved.given(), key);
    if (given != null && slot.givenSlot() >= 0) {
      run.references[slot.givenSlot()] = given;
    }
    if (value != null) {
      set(slot, value, saved);
    } else if (saved.value().length == 0) {
      slot.cell().unset(run);
    }
    Inventory.write(
        run, inventory.numbersOf(key, Content.WRITE_COUNT), List.of(saved.writeCount()));
  }

  private void set(KeySlot slot, Object value, OfKey saved) {
    Cell<Object> cell = slot.cell();
    try {
      cell.unset(run);
      cell.set(run, value);
    } catch (RuntimeException refused) {
      throw new Unfit("its value no longer fits: " + refused.getMessage(), refused);
    }
    Object kept = cell.get(run);
    List<Slot> beside = inventory.numbersOf(slot.key(), Content.DATA);
    List<Long> fresh = Inventory.read(run, beside);
    // If an edit has given the key another type, the saved numbers would be another value.
    if (Inventory.write(run, beside, saved.numbers()) && !cell.get(run).equals(kept)) {
      Inventory.write(run, beside, fresh);
    }
    if (saved.writer() == Writer.POST) {
      Keys.notePost(run, slot);
    }
  }

  private void restoreUnused(OfKey saved) {
    KeySpec<?> key =
        supplied.getOrDefault(saved.name(), KeySpec.of(saved.name(), Object.class, false));
    try {
      Object value = decode(saved.value(), key);
      if (value != null) {
        Keys.give(run, key, value);
      }
    } catch (Unfit unfit) {
      // An edit that took away the key's nodes may have taken its type, or the need for it, too.
      if (!saved.used()) {
        throw supplied.containsKey(key.id()) || isToBeSupplied(saved.value())
            ? unfit
            : new Unfit(
                unfit.getMessage()
                    + ". No node uses the key, so name it with builder.external(key)",
                unfit.getCause());
      }
    }
  }

  /** Gives null if there is no value, or if the builder's is to stay. */
  private @Nullable Object decode(byte[] bytes, KeySpec<?> key) {
    if (isToBeSupplied(bytes) && !supplied.containsKey(key.id())) {
      throw new Unfit(
          "its value came from outside and had no codec, so it was not saved. Supply it with builder.set(key, value), or give the tree that is saved a codec");
    }
    return bytes.length == 0 ? null : values.decode(bytes, key.type());
  }

  private static boolean isToBeSupplied(byte[] bytes) {
    return Arrays.equals(bytes, SavedState.TO_BE_SUPPLIED);
  }
}
