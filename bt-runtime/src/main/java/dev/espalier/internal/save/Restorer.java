package dev.espalier.internal.save;

import static dev.espalier.internal.save.Matching.NONE;

import dev.espalier.internal.model.InboxSpec;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Origin;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.CleanUps;
import dev.espalier.internal.run.Inboxes;
import dev.espalier.internal.run.Mailbox;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Schema.Slot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts a saved state into a run that has never ticked. After a refusal the run is of no use. */
public final class Restorer {
  private static final int MOST_NAMED = 5;

  private final Run run;
  private final SavedState state;
  private final Values values;
  private final Inventory inventory;
  private final Matching matching;

  private Restorer(Run run, SavedState state) {
    this.run = run;
    this.state = state;
    values = Values.of(run);
    inventory = new Inventory(run.program);
    matching = new Matching(state.skeleton(), inventory.skeleton);
  }

  /**
   * Restores a run.
   *
   * @param supplied the keys that its builder has set, or has declared external
   * @throws IllegalArgumentException if the state does not fit
   */
  public static void restore(Run run, SavedState state, List<KeySpec<?>> supplied) {
    try {
      new Restorer(run, state).restore(supplied);
    } catch (Unfit unfit) {
      throw new IllegalArgumentException(
          "this tree cannot take the snapshot: " + unfit.getMessage() + ".", unfit.getCause());
    }
  }

  /**
   * Lists the keys of a tree that had a value from outside, which the wiring check may count on.
   */
  public static List<KeySpec<?>> keysFromOutside(SavedState state, Plan root) {
    if (root.size() > Layout.MAX_NODES || root.depth() > Layout.MAX_DEPTH) {
      return List.of();
    }
    Set<String> names = new HashSet<>();
    for (SavedState.OfKey key : state.keys()) {
      if (key.writer() != SavedState.Writer.NODE || key.given().length > 0) {
        names.add(key.name());
      }
    }
    return new Layout(root).keys().stream().filter(key -> names.contains(key.name())).toList();
  }

  private void restore(List<KeySpec<?>> supplied) {
    refuseWhatMoved();
    supplied.forEach(key -> values.types.add(key.type()));
    values.types.addPackageAt(Origin.ofCaller());
    for (int node = state.nodes().size() - 1; node >= 0; node--) {
      try {
        if (matching.find(node) != NONE) {
          new NodeRestorer(run, values, inventory, matching, state, node).restore();
        }
      } catch (Unfit unfit) {
        throw unfit.about(state.skeleton().path(node));
      }
    }
    new KeyRestorer(run, values, inventory, matching, supplied).restore(state.keys());
    restoreInboxes();
    state.cleanUps().forEach(this::restoreCleanUp);
    Inventory.write(run, inventory.generator, state.generator());
    if (state.skeleton().parts.equals(inventory.skeleton.parts)
        && state.actuators().layout() == inventory.layoutOfActuators()) {
      Inventory.write(run, inventory.actuators, state.actuators().numbers());
    }
    restoreHolds(run.mailbox());
  }

  private void refuseWhatMoved() {
    Skeleton saved = state.skeleton();
    Set<Integer> owners = new HashSet<>();
    state.cleanUps().forEach(cleanUp -> owners.add(cleanUp.over() ? NONE : cleanUp.owner()));
    List<String> moved = new ArrayList<>();
    for (int node = 0; node < saved.size() && moved.size() < MOST_NAMED; node++) {
      SavedState.OfNode was = state.nodes().get(node);
      if (matching.find(node) == NONE && !saved.parts.get(node).wrapper()) {
        if (was.isRunning() && !hasRunningChild(node)) {
          moved.add(saved.path(node) + " was running");
        } else if (owners.contains(node) || was.remembers()) {
          moved.add(
              saved.path(node) + (was.remembers() ? " remembered something" : " was cleaning up"));
        }
      }
    }
    String lost =
        String.join(", ", moved)
            + ", and no node has that place now. A node keeps its place while it has the same kind, name and parents, and can be told from its siblings";
    if (!matching.sharesALeaf()) {
      throw new Unfit(
          "it is from another tree, whose root was "
              + saved.path(0)
              + ": "
              + (moved.isEmpty() ? "the two have no leaf in the same place" : lost));
    } else if (!moved.isEmpty()) {
      throw new Unfit(lost);
    }
  }

  private boolean hasRunningChild(int node) {
    return Arrays.stream(state.skeleton().childrenOf(node))
        .anyMatch(child -> state.nodes().get(state.skeleton().face(child)).isRunning());
  }

  private void restoreInboxes() {
    Map<String, InboxSpec<?>> byName = new HashMap<>();
    for (Slot slot : inventory.inboxes) {
      InboxSpec<?> inbox = (InboxSpec<?>) slot.owner();
      byName.put(inbox.name(), inbox);
    }
    for (SavedState.OfInbox saved : state.inboxes()) {
      try {
        saved.values().forEach(bytes -> send(byName.get(saved.name()), bytes));
      } catch (Unfit unfit) {
        throw unfit.about("the inbox '" + saved.name() + "'");
      }
    }
  }

  private void send(@Nullable InboxSpec<?> inbox, byte[] bytes) {
    if (inbox == null) {
      throw new Unfit("values were waiting in it, and this tree never reads it");
    }
    Object value = values.decode(bytes, inbox.type());
    if (value == null) {
      throw Unfit.damaged();
    }
    if (!Inboxes.send(run, inbox, value)) {
      throw new Unfit(
          "more values were waiting than the " + inbox.capacity() + " that it takes now");
    }
  }

  private void restoreCleanUp(SavedState.OfCleanUp saved) {
    int owner = matching.find(saved.owner());
    if (owner == NONE && saved.over() && saved.failure().length == 0) {
      return;
    }
    if (owner == NONE || !inventory.sites.get(owner).plan.has(Trait.CLEANS_UP)) {
      throw new Unfit(state.skeleton().path(saved.owner()) + " was cleaning up, and has moved");
    }
    CleanUps.restore(
        run,
        inventory.sites.get(owner),
        saved.over(),
        saved.failure().length == 0
            ? null
            : (Throwable) values.decode(saved.failure(), Throwable.class),
        saved.waiters().stream()
            .map(matching::find)
            .filter(node -> node != NONE)
            .map(inventory.sites::get)
            .toList());
  }

  private void restoreHolds(Mailbox mailbox) {
    mailbox.continueTime(state.time(), state.paused());
    mailbox.actionsPaused = state.paused();
    mailbox.stopped = state.stopped();
    mailbox.stopReason =
        state.stopped() && !state.stopReason().isEmpty() ? state.stopReason() : null;
    mailbox.signal();
  }
}
