package dev.espalier.engine;

import dev.espalier.ports.InPort;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Knows every run that has ticked, and which objects more than one of them drives.
 *
 * <p>Most objects are driven by one tree, which then needs no lock to take an actuator. When a
 * second tree comes, both start to go through {@link Holders}. Objects are filed by their identity
 * hash, so two that share one merely send their trees the slower way.
 */
final class Users {
  /** Guards these tables and those of {@link Holders}. */
  static final Object LOCK = new Object();

  /** A run's entries: one for each object that it was the first to drive, and at least one. */
  private static final WeakTable<Run> RUNS = new WeakTable<>();

  private static final WeakTable<Object> SHARED = new WeakTable<>();

  /** A run's first entry, by which the exit finds it. */
  static final class Presence extends WeakTable.Entry<Run> {
    /** The run, while it must be halted at exit even if the program has let go of it. */
    @Nullable Run kept;

    Presence(Run run) {
      super(run, RUNS);
    }
  }

  private Users() {}

  /** Is called before a run's first tick. */
  static void enrol(Run run) {
    synchronized (LOCK) {
      run.presence = new Presence(run);
      RUNS.add(run.presence, System.identityHashCode(run));
      for (Object owner : run.program.fixedOwners) {
        join(run, owner, true);
      }
    }
    if (Exit.holds(run)) {
      Exit.ask(run);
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
  static void join(Run run, Object object, boolean lasting) {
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
          Holders.admit(other);
        }
      }
      Holders.admit(run);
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
    Presence first = Objects.requireNonNull(run.presence);
    if (first.hash != System.identityHashCode(run)) {
      return new WeakTable.Entry<>(run, RUNS);
    }
    RUNS.remove(first);
    return first;
  }

  /** Joins the object that a port gives, unless it is the one that the port gave last time. */
  record Join(InPort<?> owner, int lastSlot) implements Preparation {
    @Override
    @SuppressWarnings("ReferenceEquality") // As above.
    public void apply(Run run) {
      Object object = owner.get(run);
      if (object != run.references[lastSlot]) {
        join(run, object, run.references[lastSlot] == null);
        run.references[lastSlot] = object;
      }
    }
  }
}
