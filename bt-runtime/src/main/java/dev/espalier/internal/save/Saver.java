package dev.espalier.internal.save;

import static dev.espalier.internal.save.SavedState.NO_VALUE;

import dev.espalier.internal.model.InboxSpec;
import dev.espalier.internal.model.Scratch;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.CauseInto;
import dev.espalier.internal.run.CleanUp;
import dev.espalier.internal.run.CleanUps;
import dev.espalier.internal.run.Cursor;
import dev.espalier.internal.run.InboxQueue;
import dev.espalier.internal.run.Inspection;
import dev.espalier.internal.run.Mailbox;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Waits;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.Schema.Array;
import dev.espalier.internal.state.Schema.Content;
import dev.espalier.internal.state.Schema.Slot;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a run's state as a pause would leave it. The run itself is not touched. */
public final class Saver {
  private final Run run;
  private final long time;
  private final Values values;
  private final Inventory inventory;

  private Saver(Run original) {
    time = original.nanoTime();
    values = Values.of(original);
    inventory = new Inventory(original.program);
    run = original.copyAsIfPaused();
  }

  /**
   * Is called between ticks.
   *
   * @throws Unfit if a value cannot be stored
   */
  public static SavedState save(Run run) {
    try {
      return new Saver(run).read(run.mailbox());
    } catch (Fault fault) {
      throw new Unfit("a posted value does not fit its key: " + fault.thrown(), fault.thrown());
    }
  }

  private SavedState read(Mailbox mailbox) {
    // Keys first, since a value that a loop holds too is best known by its key.
    List<SavedState.OfKey> keys = new KeySaver(run, values, inventory).save();
    return new SavedState(
        time,
        mailbox.isPaused(),
        mailbox.stopped,
        stopReason(mailbox),
        Inventory.read(run, inventory.generator),
        inventory.skeleton,
        inventory.sites.stream().map(this::node).toList(),
        keys,
        inventory.inboxes.stream().map(this::inbox).toList(),
        cleanUps(),
        new SavedState.OfActuators(
            inventory.layoutOfActuators(), Inventory.read(run, inventory.actuators)));
  }

  private static String stopReason(Mailbox mailbox) {
    Fault fault = mailbox.notes.fault;
    return fault != null
        ? "a bug had stopped it when it was saved: " + fault.thrown()
        : Objects.requireNonNullElse(mailbox.stopReason, "");
  }

  private SavedState.OfNode node(Site site) {
    boolean chain = site.plan.has(Trait.CHAIN);
    int status = run.state[site.id] & 0xff;
    int decider = run.program.schema.deciderOf(site);
    int child =
        chain
            ? positionOf(Chains.placeOf(run, site), site)
            : decider < 0 ? SavedState.NO_CHILD : (int) run.numbers[decider];
    try {
      return new SavedState.OfNode(
          chain ? status & ~Cursor.BITS : status,
          child,
          remembers(site),
          Inventory.read(run, inventory.slotsOf(site, Array.BYTES)),
          Inventory.read(run, inventory.slotsOf(site, Array.NUMBERS)),
          inventory.slotsOf(site, Array.REFERENCES).stream()
              .map(slot -> encode(objectIn(slot, site), Object.class))
              .toList(),
          chain || status != (Codes.FAILURE | Codes.CAUSED) ? NO_VALUE : causeOf(site));
    } catch (Unfit unfit) {
      throw unfit.about("what " + inventory.skeleton.path(inventory.nodeOf(site)) + " holds");
    }
  }

  private int positionOf(Site child, Site parent) {
    return Arrays.binarySearch(
        inventory.skeleton.childrenOf(inventory.nodeOf(parent)), inventory.nodeOf(child));
  }

  private @Nullable Object objectIn(Slot slot, Site site) {
    Object object = run.references[slot.index()];
    boolean stale = slot.content() == Content.PROGRESS && !run.isRunning(site.id);
    return stale || object instanceof Scratch ? null : object;
  }

  private boolean remembers(Site site) {
    boolean remembers = false;
    for (Slot slot : inventory.slotsOf(site)) {
      if (slot.content() == Content.DEADLINE && !site.plan.has(Trait.CUSTOM)) {
        // A built-in with a timer, such as a cooldown, has forgotten once that is up.
        if (time - Inventory.read(run, slot) >= 0) {
          return false;
        }
      } else if (slot.content() == Content.DATA && slot.array() == Array.REFERENCES) {
        Object object = objectIn(slot, site);
        remembers |= object != null && !List.of().equals(object);
      } else if (slot.content() == Content.DATA) {
        remembers |= Inventory.read(run, slot) != 0;
      }
    }
    return remembers;
  }

  /** A stand-in will do for an exception, unless a key that cannot hold one may yet be given it. */
  private byte[] causeOf(Site site) {
    Throwable cause = Inspection.cause(run, site);
    Class<?> needed = Throwable.class;
    for (Site above = site.parent; above != null; above = above.parent) {
      if (above.plan.kind().equals(CauseInto.KIND) && run.isRunning(above.id)) {
        Class<?> type = CauseInto.keyOf(above.plan).rawType();
        needed = type.isInstance(cause) && needed.isAssignableFrom(type) ? type : needed;
      }
    }
    return encode(cause, needed);
  }

  private byte[] encode(@Nullable Object value, Type type) {
    return value == null ? NO_VALUE : values.encode(value, type);
  }

  private SavedState.OfInbox inbox(Slot slot) {
    InboxSpec<?> inbox = (InboxSpec<?>) slot.owner();
    try {
      return new SavedState.OfInbox(
          inbox.name(),
          InboxQueue.at(run, slot.index()).peekAll().stream()
              .map(value -> encode(value, inbox.type()))
              .toList());
    } catch (Unfit unfit) {
      throw unfit.about("the inbox '" + inbox.name() + "'");
    }
  }

  private List<SavedState.OfCleanUp> cleanUps() {
    Map<CleanUp, List<Integer>> waiters = new LinkedHashMap<>();
    CleanUps.of(run).forEach(cleanUp -> waiters.put(cleanUp, new ArrayList<>()));
    int underWay = waiters.size();
    for (Site site : inventory.sites) {
      if (Waits.of(run, site.id) instanceof CleanUp awaited) {
        waiters.computeIfAbsent(awaited, over -> new ArrayList<>()).add(inventory.nodeOf(site));
      }
    }
    List<SavedState.OfCleanUp> all = new ArrayList<>();
    waiters.forEach(
        (cleanUp, nodes) ->
            all.add(
                new SavedState.OfCleanUp(
                    inventory.nodeOf(cleanUp.owner),
                    all.size() >= underWay,
                    encode(cleanUp.failure(), Throwable.class),
                    nodes)));
    return all;
  }
}
