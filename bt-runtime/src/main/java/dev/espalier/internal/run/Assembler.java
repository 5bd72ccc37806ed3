package dev.espalier.internal.run;

import dev.espalier.Key;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Storage;
import dev.espalier.internal.state.Dice;
import dev.espalier.internal.state.Generator;
import dev.espalier.internal.state.KeySlot;
import dev.espalier.internal.state.Readers;
import dev.espalier.internal.state.Schema;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds the code of a tree: a cell for each key, then a step for each site. The specialiser
 * overrides how steps are finished, and must leave the schema as it is here.
 */
public class Assembler implements Readers.Cells {
  public final Layout layout;
  public final Schema schema;
  public final Answers answers;

  /** The objects whose actuators the tree drives, as far as they are the same in every run. */
  public final Set<Object> fixedOwners = Collections.newSetFromMap(new IdentityHashMap<>());

  public final Program.Events events;
  final Map<Object, KeySlot> keys = new LinkedHashMap<>();
  final Step.@Nullable Haltable[] haltables;

  // What all of the tree's nodes share. The first node to need each makes it.
  @Nullable Inboxes inboxes;
  @Nullable Generator generator;
  private final Map<Class<?>, Object> shared = new HashMap<>();

  private final Map<Site, Integer> ages = new HashMap<>();
  private final Step[] steps;

  /** Counts the earlier ticks of a node's run, as far as anything needs to tell them apart. */
  private record Aged(int id, int slot, Step step) implements Step {
    private static final int OLDEST = 2;

    @Override
    public int tick(Run run) {
      run.state[slot] = (byte) (run.isRunning(id) ? Math.min(run.state[slot] + 1, OLDEST) : 0);
      return step.tick(run);
    }
  }

  /** Reports each change of a key. */
  private record Change(Key<?> key, int index) implements Storage.Signal {
    @Override
    public void fire(Frame frame) {
      Run run = (Run) frame;
      run.listeners.keyChanged(key, run.listeners.traceFor(run), index);
    }
  }

  protected Assembler(Layout layout, Program.Events events, Answers answers) {
    this.answers = answers;
    this.layout = layout;
    this.events = events;
    schema = new Schema(layout);
    steps = new Step[layout.sites.length];
    haltables = new Step.Haltable[steps.length];
    if (!layout.keys().isEmpty()) {
      Keys.preload();
    }
    for (KeySpec<?> key : layout.keys()) {
      Storage.Signal change =
          events.keyChanges()
              ? new Change(events.keys().get(keys.size()), keys.size())
              : KeySlot.SILENT;
      keys.put(key.id(), KeySlot.create(key, change, layout.nodesMayChange(key), schema.of(key)));
    }
  }

  public final Step assemble() {
    // Backwards through the layout, so that children come before their parent.
    for (int id = steps.length - 1; id >= 0; id--) {
      Site site = layout.sites[id];
      Step step = answers.step(new Assembly(this, site));
      if (step instanceof Step.Haltable haltable) {
        haltables[id] = haltable;
      }
      Integer age = ages.isEmpty() ? null : ages.get(site);
      step = age == null ? step : new Aged(id, age, step);
      steps[id] =
          answers.around(site, finish(site, layout.hasCleanUps ? Gate.before(site, step) : step));
    }
    Step root = layout.hasCleanUps ? new CleanUps.First(steps[0]) : steps[0];
    return events.treeTicks() ? new Watched.Ticks(root, layout.hasCleanUps) : root;
  }

  /** Gives what a site's parent calls. */
  protected Step finish(Site site, Step step) {
    if (!events.nodeTicks() || !site.shown) {
      return trace(site, step, step);
    }
    Watched watched = Watched.of(site, step);
    return watched.around(trace(site, step, watched.step()));
  }

  /**
   * Has a site show its changes, if the program is traced.
   *
   * @param plain the site's step as it was made. An action's records its answers itself
   */
  protected Step trace(Site site, Step plain, Step step) {
    if (!events.traced()) {
      return step;
    }
    return Traced.of(site, step, Answers.isAsked(site.plan) && !(plain instanceof Step.Prepared));
  }

  /** Says whether {@link #apart} does anything. */
  public boolean specialises() {
    return false;
  }

  /** Marks code that seldom runs, and that is best kept out of its caller's compiled code. */
  public Step apart(Step step) {
    return step;
  }

  /** Gives the finished step of a site that is further down than the one being built. */
  public final Step stepOf(Site site) {
    return steps[site.id];
  }

  /**
   * Gives the byte that is 0 in the first tick of a site's run, 1 in the second, and then 2.
   *
   * @param site the one being built, or one above it
   */
  public final int ageOf(Site site) {
    return ages.computeIfAbsent(site, unused -> schema.of(site, Schema.Content.PROGRESS).newByte());
  }

  /**
   * Gives the one object of a class that all of this tree's nodes work from, if there is one yet.
   */
  public final <T> @Nullable T shared(Class<T> type) {
    return type.cast(shared.get(type));
  }

  /** Makes this the one object of its class, and returns it. */
  public final <T> T share(T object) {
    shared.put(object.getClass(), object);
    return object;
  }

  public final Dice dice() {
    return answers.dice(this);
  }

  /** Gives the generator that all of this tree's nodes share. A tree that never asks has none. */
  final Dice generator() {
    if (generator == null) {
      generator = Generator.reserve(schema.of(layout.sites[0]));
    }
    return generator;
  }

  @Override
  @SuppressWarnings("unchecked") // The wiring check allows a key only one type.
  public final <T> Cell<T> cell(KeySpec<T> key) {
    Cell<?> standIn = answers.cell(this, key);
    return (Cell<T>)
        (standIn != null ? standIn : key.viewOf(Objects.requireNonNull(keys.get(key.id())).cell()));
  }
}
