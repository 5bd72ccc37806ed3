package dev.espalier.engine;

import dev.espalier.ports.Cell;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds one form of a program: a cell for each key, then a step for each site. */
final class Assembler {
  final Layout layout;
  final Slots slots;
  final Map<Object, Entry> entries = new LinkedHashMap<>();
  final Step.@Nullable Haltable[] haltables;
  final @Nullable Subject[] subjects;
  private final boolean observed;
  private final @Nullable Specialiser specialiser;
  private final Step[] steps;

  Assembler(Layout layout, boolean observed, @Nullable Specialiser specialiser) {
    this.layout = layout;
    this.observed = observed;
    this.specialiser = specialiser;
    int sites = layout.sites.length;
    slots = new Slots(sites + layout.actuators.bytes());
    steps = new Step[sites];
    haltables = new Step.Haltable[sites];
    subjects = new Subject[sites];
    for (KeySpec<?> key : layout.keys()) {
      int number = observed ? entries.size() : Entry.UNWATCHED;
      entries.put(key.id(), Entry.create(key, number, layout.nodesMayChange(key), slots));
    }
  }

  Step assemble(Function<Plan, Logic> logicOf) {
    Shortcut.Finder shortcuts = new Shortcut.Finder(this);
    // Backwards through the pre-order, so that children come before their parent.
    for (int id = steps.length - 1; id >= 0; id--) {
      Site site = layout.sites[id];
      Step step = logicOf.apply(site.plan).build(new Assembly(this, site));
      if (step instanceof Step.Haltable haltable) {
        haltables[id] = haltable;
      }
      // A listener hears of every node on the way down, so it rules out shortcuts.
      steps[id] = !observed ? shortcuts.wrap(site, step) : site.shown ? watch(site, step) : step;
    }
    return anchor(observed ? new Watched.Root(steps[0]) : steps[0]);
  }

  private Step watch(Site site, Step step) {
    Watched.Subject subject =
        new Watched.Subject(site.id, site.number, site.children.length == 0, step);
    return specialise(new Watched(subject), subject);
  }

  Branch branch(Site site) {
    return new Branch(site.id, steps[site.id]);
  }

  /** Gives a step a class of its own, if this is the specialised form and it has none yet. */
  Step anchor(Step step) {
    return specialiser == null || step.getClass().isHidden()
        ? step
        : specialiser.copy(new Anchor(step), step);
  }

  Step specialise(Step step, Object data) {
    return specialiser == null ? step : specialiser.copy(step, data);
  }

  @SuppressWarnings("unchecked") // The wiring check allows a key only one type.
  <T> Cell<T> cell(KeySpec<T> key) {
    Entry entry = Objects.requireNonNull(entries.get(key.id()));
    return (Cell<T>) key.view().apply(entry.cell());
  }
}
