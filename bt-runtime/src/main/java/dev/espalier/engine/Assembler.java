package dev.espalier.engine;

import dev.espalier.ports.Cell;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds one form of a program: a cell for each key, then a step for each site. */
final class Assembler {
  final Layout layout;
  final Slots slots;
  final Map<Object, Entry> entries = new LinkedHashMap<>();
  final Step.@Nullable Haltable[] haltables;
  final @Nullable Subject[] subjects;

  /** Whether each tick of each node is reported, which rules out shortcuts and screens. */
  final boolean observed;

  /** The objects whose actuators the tree drives, as far as they are the same in every run. */
  final Set<Object> fixedOwners = Collections.newSetFromMap(new IdentityHashMap<>());

  /** For each other source of such objects, the slot of the one that it gave last. */
  final Map<Object, Integer> lastOwnerSlots = new LinkedHashMap<>();

  private final boolean silent;
  private final @Nullable Specialiser specialiser;
  private final Step[] steps;

  Assembler(Layout layout, Program.Events events, @Nullable Specialiser specialiser) {
    this.layout = layout;
    this.observed = events.nodeTicks();
    this.silent = !events.treeTicks();
    this.specialiser = specialiser;
    int sites = layout.sites.length;
    slots =
        new Slots(
            sites + layout.actuators.bytes(),
            (layout.isTall ? sites : 0) + layout.actuators.numbers());
    steps = new Step[sites];
    haltables = new Step.Haltable[sites];
    subjects = new Subject[sites];
    for (KeySpec<?> key : layout.keys()) {
      int number = events.keyChanges() ? entries.size() : Entry.UNWATCHED;
      entries.put(key.id(), Entry.create(key, number, layout.nodesMayChange(key), slots));
    }
  }

  Step assemble(Function<Plan, Logic> logicOf) {
    Shortcut.Finder shortcuts = new Shortcut.Finder(this);
    Partition partition = specialiser == null ? null : new Partition(layout, observed);
    // Backwards through the pre-order, so that children come before their parent.
    for (int id = steps.length - 1; id >= 0; id--) {
      Site site = layout.sites[id];
      Step step = logicOf.apply(site.plan).build(new Assembly(this, site));
      if (step instanceof Step.Haltable haltable) {
        haltables[id] = haltable;
      }
      step = layout.actuators.counting(site, step);
      boolean quick = !observed && !layout.isTall;
      step = quick && step instanceof ActionStep action ? action.lean(site.plan) : step;
      step = quick ? shortcuts.wrap(site, step) : observed && site.shown ? watch(site, step) : step;
      step =
          partition != null && partition.cutsAt(site) && !(step instanceof Shortcut.Exit)
              ? unit(step)
              : step;
      steps[id] = quick && Screen.isGuard(site) ? new Screen.Guard(step) : step;
    }
    return silent ? steps[0] : new Watched.Ticks(steps[0]);
  }

  private Step watch(Site site, Step step) {
    Watched.Subject subject = Watched.Subject.of(site, step);
    return specialise(new Watched(subject), subject);
  }

  Branch branch(Site site) {
    return new Branch(site.id, steps[site.id]);
  }

  /** In the specialised form, has the JIT compile a step by itself. */
  Root unit(Step step) {
    return (Root) specialise(new Unit(step), step);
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
