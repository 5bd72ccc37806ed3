package dev.espalier.internal.life;

import dev.espalier.internal.model.Site;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.run.CleanUps;
import dev.espalier.internal.run.Cursor;
import dev.espalier.internal.run.Halting;
import dev.espalier.internal.run.Keys;
import dev.espalier.internal.run.Mailbox;
import dev.espalier.internal.run.Notes;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Waits;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.CutByPause;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.WeakTable;
import dev.espalier.internal.trace.Move;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Knows every run that has ticked, and which objects more than one of them drives.
 *
 * <p>Most objects are driven by one tree, which then needs no lock to take an actuator. When a
 * second tree comes, both are told that they {@linkplain Run#sharesActuators share}. Objects are
 * filed by their identity hash, so two that have the same merely send their trees the slower way.
 */
public final class Roster {
  /** Guards these tables, and the table of who holds which actuator. */
  public static final Object LOCK = new Object();

  /** A run's entries: one for each object that it was the first to drive, and at least one. */
  private static final WeakTable<Run> RUNS = new WeakTable<>();

  private static final WeakTable<Object> SHARED = new WeakTable<>();

  static {
    // What any tree needs to be halted, interrupted, paused or stopped.
    // The JIT loads the classes in a method's signature, and ports have this one in theirs.
    Preload.classes(Optional.class);
    Preload.classes(
        Codes.class,
        Cursor.class,
        Halting.class,
        Waits.class,
        Move.class,
        Fault.class,
        Mailbox.class,
        Notes.class,
        Requests.class,
        Ownership.class,
        Settling.class,
        CleanUps.class,
        Keys.class,
        CutByPause.class,
        Step.Haltable.InPause.class,
        Settling.Poll.class);
  }

  private Roster() {}

  /** Is called before a run's first tick. */
  static void enrol(Run run) {
    synchronized (LOCK) {
      run.presence = new Run.Presence(run, RUNS);
      RUNS.add(run.presence, System.identityHashCode(run));
      for (Object owner : run.program.fixedOwners) {
        join(run, run.resolve(owner), true);
      }
    }
    if (Exit.holds(run)) {
      Exit.ask(run);
    }
  }

  /** Has a run enter each actuator that it takes from now on, and those that it holds already. */
  public static void share(Run run) {
    synchronized (LOCK) {
      if (!run.sharesActuators) {
        run.sharesActuators = true;
        // An action is marked RUNNING before it reads that flag, so it sees the flag or is seen.
        Ownership.synchroniseWith(run.ticker);
        for (Site site : run.program.layout.sites) {
          Step.Haltable step = run.program.haltables[site.id];
          if (step != null) {
            step.enterActuators(run);
          }
        }
      }
    }
  }

  static List<Run> allRuns() {
    Set<Run> runs = new LinkedHashSet<>();
    synchronized (LOCK) {
      for (var entry = RUNS.first(); entry != null; entry = RUNS.after(entry)) {
        Run run = entry.get();
        if (run != null) {
          runs.add(run);
        }
      }
    }
    return new ArrayList<>(runs);
  }

  /**
   * Notes that a run drives an object.
   *
   * @param lasting whether the run has only a few such objects in its life. Others are noted in a
   *     way that ends with the object, and not with the run
   */
  public static void join(Run run, Object object, boolean lasting) {
    int hash = System.identityHashCode(object);
    synchronized (LOCK) {
      if (!isShared(object, hash)) {
        Run other = firstUser(hash);
        if (run.equals(other)) {
          return;
        }
        if (other == null && lasting) {
          RUNS.add(spareEntry(run), hash);
          return;
        }
        SHARED.add(new WeakTable.Entry<>(object, SHARED), hash);
        if (other != null) {
          share(other);
        }
      }
      share(run);
    }
  }

  @SuppressWarnings("ReferenceEquality") // Two equal motors are still two motors.
  private static boolean isShared(Object object, int hash) {
    for (var entry = SHARED.chain(hash); entry != null; entry = entry.next) {
      if (entry.get() == object) {
        return true;
      }
    }
    return false;
  }

  /** Drops a closed run on the way, so that the next tree on its robot has that to itself. */
  private static @Nullable Run firstUser(int hash) {
    for (var entry = RUNS.chain(hash); entry != null; entry = entry.next) {
      Run run = entry.hash == hash ? entry.get() : null;
      if (run != null && Lifecycle.isClosed(run) && !run.sharesActuators) {
        RUNS.remove(entry);
        return firstUser(hash);
      }
      if (run != null) {
        return run;
      }
    }
    return null;
  }

  /** Gives the run's first entry, if no object has that yet. */
  private static WeakTable.Entry<Run> spareEntry(Run run) {
    Run.Presence first = Objects.requireNonNull(run.presence);
    if (first.hash != System.identityHashCode(run)) {
      return new WeakTable.Entry<>(run, RUNS);
    }
    RUNS.remove(first);
    return first;
  }
}
