package dev.espalier.internal.save;

import static dev.espalier.internal.save.Matching.NONE;
import static dev.espalier.internal.state.Codes.CAUSED;
import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.debug.Shape;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Cursor;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.save.SavedState.OfNode;
import dev.espalier.internal.state.Schema.Array;
import dev.espalier.internal.state.Schema.Content;
import dev.espalier.internal.state.Schema.Slot;
import java.util.List;

/** Puts one saved node's status and variables into the node that matches it. */
final class NodeRestorer {
  private final Run run;
  private final Values values;
  private final Inventory inventory;
  private final Matching matching;
  private final SavedState state;
  private final OfNode saved;
  private final int[] savedChildren;
  private final Site site;
  private final int[] children;

  NodeRestorer(
      Run run, Values values, Inventory inventory, Matching matching, SavedState state, int node) {
    this.run = run;
    this.values = values;
    this.inventory = inventory;
    this.matching = matching;
    this.state = state;
    saved = state.nodes().get(node);
    savedChildren = state.skeleton().childrenOf(node);
    site = inventory.sites.get(matching.find(node));
    children = inventory.skeleton.childrenOf(matching.find(node));
  }

  /** Is called once the node's children have been restored. */
  void restore() {
    if (site.plan.has(Trait.CHAIN)) {
      restoreChain();
    } else {
      restoreStatus();
      restoreVariables();
    }
    // A wrapper that an edit has added is as far on as what it wraps.
    for (Site above = site.parent;
        above != null && above.plan.has(Trait.WRAPPER);
        above = above.parent) {
      run.settle(above.id, run.statusOf(site.id));
    }
  }

  private void restoreChain() {
    int was = Math.max(saved.child(), 0);
    int place = positionOf(was);
    if (saved.isRunning()) {
      requirePlace(was, place, !site.plan.has(Trait.REACTIVE));
    }
    Site child = inventory.sites.get(children[place == NONE ? children.length - 1 : place]);
    Chains.store(run, site, saved.status() & ~Cursor.BITS, child);
  }

  private void restoreStatus() {
    Step.Haltable step = run.program.haltables[site.id];
    if (saved.status() == RUNNING
        && step != null
        && step.inPause() != Step.Haltable.InPause.KEEPS_PLACE) {
      throw new Unfit("it was running, and has become a node that must start before it goes on");
    }
    if (saved.cause().length > 0
        && values.decode(saved.cause(), Throwable.class) instanceof Throwable cause) {
      run.fail(site.id, cause);
    } else {
      run.settle(site.id, saved.status() & ~CAUSED);
    }
    int decider = run.program.schema.deciderOf(site);
    if (decider >= 0) {
      run.numbers[decider] = positionOf(saved.child());
    }
  }

  private void restoreVariables() {
    List<Slot> numbers = inventory.slotsOf(site, Array.NUMBERS);
    List<Slot> objects = inventory.slotsOf(site, Array.REFERENCES);
    boolean matters = saved.isRunning() || saved.remembers();
    boolean holdsObjects = saved.objects().stream().anyMatch(object -> object.length > 0);
    boolean fits =
        Inventory.write(run, inventory.slotsOf(site, Array.BYTES), saved.flags())
            && Inventory.write(run, numbers, saved.numbers())
            && (!holdsObjects || objects.size() == saved.objects().size());
    if (!fits && matters) {
      throw new Unfit("it has other variables than it had when it was saved");
    }
    for (int i = 0; fits && holdsObjects && i < objects.size(); i++) {
      byte[] object = saved.objects().get(i);
      run.references[objects.get(i).index()] =
          object.length == 0 ? null : values.decode(object, Object.class);
    }
    List<Slot> places = numbers.stream().filter(run.program.schema::isPlace).toList();
    places.forEach(this::movePlace);
    if (matters
        && places.isEmpty()
        && site.plan.has(Trait.CUSTOM)
        && (holdsObjects || !numbers.isEmpty())) {
      requireSameChildren();
    }
  }

  /** Has a number that is a child's index follow that child. */
  private void movePlace(Slot slot) {
    long was = run.numbers[slot.index()];
    if (was < 0 || was > savedChildren.length || savedChildren.length == 0) {
      throw Unfit.damaged();
    }
    boolean atStart = was == 0 && !state.nodes().get(savedChildren[0]).isRunning();
    if (atStart || (slot.content() == Content.PROGRESS && !saved.isRunning())) {
      run.numbers[slot.index()] = atStart ? 0 : Math.max(0, positionOf((int) was));
    } else if (was == savedChildren.length) {
      run.numbers[slot.index()] = children.length;
    } else {
      int place = positionOf((int) was);
      requirePlace(
          (int) was,
          place,
          site.plan.has(Trait.CUSTOM) || site.plan.kind().signature().shape() == Shape.SEQUENCE);
      run.numbers[slot.index()] = place;
    }
  }

  /**
   * Where children take turns in order, one that crossed the place would run twice or not at all.
   */
  private void requirePlace(int was, int place, boolean inOrder) {
    if (place == NONE) {
      throw new Unfit("it had come to " + pathOf(was) + ", which is no longer there");
    }
    for (int i = 0; inOrder && i < savedChildren.length; i++) {
      if (positionOf(i) != NONE && (i < was) != (positionOf(i) < place)) {
        throw new Unfit(
            pathOf(i)
                + " has moved to the other side of "
                + pathOf(was)
                + ", so it would "
                + (i < was ? "run again" : "be left out"));
      }
    }
  }

  /** Nothing says which of a custom parent's variables are indexes of its children. */
  private void requireSameChildren() {
    for (int i = 0; i < savedChildren.length && savedChildren.length + children.length > 2; i++) {
      if (positionOf(i) != i) {
        throw new Unfit("its variables may count its children, and " + pathOf(i) + " has moved");
      }
    }
  }

  private int positionOf(int savedPosition) {
    return savedPosition < 0 || savedPosition >= savedChildren.length
        ? NONE
        : matching.positionOf(savedChildren[savedPosition]);
  }

  private String pathOf(int savedPosition) {
    if (savedPosition >= savedChildren.length) {
      throw Unfit.damaged();
    }
    return state.skeleton().path(savedChildren[savedPosition]);
  }
}
