package dev.espalier.internal.save;

import static dev.espalier.internal.save.SavedState.NO_VALUE;
import static dev.espalier.internal.save.SavedState.TO_BE_SUPPLIED;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Storage;
import dev.espalier.internal.run.Keys;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.save.SavedState.OfKey;
import dev.espalier.internal.save.SavedState.PortOf;
import dev.espalier.internal.save.SavedState.Writer;
import dev.espalier.internal.state.KeySlot;
import dev.espalier.internal.state.Schema.Content;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a run's keys. They are stored by value, so that an edit may change how a key is kept. */
final class KeySaver {
  private final Run run;
  private final Values values;
  private final Inventory inventory;
  private final Map<Object, List<PortOf>> usesOfLocals = new HashMap<>();

  KeySaver(Run run, Values values, Inventory inventory) {
    this.run = run;
    this.values = values;
    this.inventory = inventory;
    for (Site site : inventory.sites) {
      for (PortUse port : site.plan.ports()) {
        KeySpec<?> key = port.source().key();
        if (key != null && key.isLocal()) {
          usesOfLocals
              .computeIfAbsent(key.id(), unused -> new ArrayList<>())
              .add(new PortOf(inventory.nodeOf(site), port.name()));
        }
      }
    }
  }

  List<OfKey> save() {
    List<OfKey> all = new ArrayList<>();
    for (KeySlot slot : Keys.slots(run).values()) {
      if (slot.cell() instanceof Storage.Loose loose && loose.isFixed()) {
        continue;
      }
      OfKey key = used(slot);
      if (key.value().length > 0 || key.given().length > 0 || key.writeCount() != 0) {
        all.add(key);
      }
    }
    // The tree's types say nothing of these keys. The builder that restores them will.
    values.writesAnyClass = true;
    for (Keys.Value other : Keys.others(run).values()) {
      all.add(unused(other.key(), other.value()));
    }
    values.writesAnyClass = false;
    return all;
  }

  @SuppressWarnings("ReferenceEquality") // A node that wrote an equal object has still written it.
  private OfKey used(KeySlot slot) {
    KeySpec<?> key = slot.key();
    Object value = slot.cell().isSet(run) ? slot.cell().get(run) : null;
    Object given = slot.givenSlot() < 0 ? value : run.references[slot.givenSlot()];
    Writer writer =
        Keys.holdsPost(run, slot)
            ? Writer.POST
            : value != null && value == given ? Writer.CALLER : Writer.NODE;
    List<Long> writeCount = Inventory.read(run, inventory.numbersOf(key, Content.WRITE_COUNT));
    return new OfKey(
        key.name(),
        true,
        usesOfLocals.getOrDefault(key.id(), List.of()),
        writer,
        encode(key, value, writer != Writer.NODE),
        writer == Writer.CALLER ? NO_VALUE : encode(key, given, true),
        writeCount.isEmpty() ? 0 : writeCount.get(0),
        Inventory.read(run, inventory.numbersOf(key, Content.DATA)));
  }

  private OfKey unused(KeySpec<?> key, Object value) {
    if (key.isLocal()) {
      throw new Unfit(
          "the key '"
              + key.name()
              + "' is local and no port names it, so no other tree could find it. Name it in a port, or share it");
    }
    return new OfKey(
        key.name(),
        false,
        List.of(),
        Writer.CALLER,
        encode(key, value, true),
        NO_VALUE,
        0,
        List.of());
  }

  private byte[] encode(KeySpec<?> key, @Nullable Object value, boolean fromOutside) {
    try {
      return value == null ? NO_VALUE : values.encode(value, key.type());
    } catch (Unfit unfit) {
      // A codec that throws is a bug, and no sign that the caller means to supply the value.
      if (fromOutside && unfit.getCause() == null) {
        return TO_BE_SUPPLIED;
      }
      throw unfit.about("the key '" + key.name() + "'");
    }
  }
}
