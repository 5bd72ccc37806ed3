package dev.espalier.internal.run;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.IDLE;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.WAITING;

import dev.espalier.internal.model.Site;
import dev.espalier.internal.platform.Platform;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a run's clean-ups going after their nodes were halted, and says who must wait for them.
 *
 * <p>They start in the order of the halts, which is innermost first. Branches that a parallel ran
 * side by side do not wait for each other's.
 */
public final class CleanUps {
  private CleanUps() {}

  /** Lists those that are due or under way. */
  public static List<CleanUp> of(Run run) {
    Notes notes = run.notesIfAny();
    return notes == null ? List.of() : notes.cleanUps;
  }

  /** Lists those that have failed at the start of the tick under way. */
  public static List<CleanUp> justFailed(Run run) {
    Notes notes = run.notesIfAny();
    return notes == null ? List.of() : notes.failed;
  }

  public static void add(Run run, Site owner) {
    List<CleanUp> all = run.notes().cleanUps;
    // One that is left by another clean-up is waited for by all who wait for that.
    CleanUp outer = around(run, owner);
    all.add(outer == null ? all.size() : all.indexOf(outer), new CleanUp(owner));
    run.mailbox().signal();
  }

  /** Puts back a saved one, after those that came before it. */
  public static void restore(
      Run run, Site owner, boolean over, @Nullable Throwable failure, List<Site> waiters) {
    CleanUp cleanUp = new CleanUp(owner);
    cleanUp.failure = failure;
    if (!over) {
      run.notes().cleanUps.add(cleanUp);
    }
    waiters.forEach(site -> Waits.replace(run, site.id, cleanUp));
  }

  /** Gives the clean-up that a node is part of, if that has outlived its owner's run. */
  public static @Nullable CleanUp around(Run run, Site site) {
    List<CleanUp> all = of(run);
    CleanUp innermost = null;
    for (int i = 0; site.inCleanUp && i < all.size(); i++) {
      CleanUp each = all.get(i);
      if (each.root.contains(site) && (innermost == null || innermost.root.contains(each.root))) {
        innermost = each;
      }
    }
    return innermost;
  }

  /** Gives the first clean-up that must be over before a node starts. */
  static @Nullable CleanUp inTheWayOf(Run run, Site site) {
    List<CleanUp> all = of(run);
    for (int i = 0; i < all.size(); i++) {
      if (isInTheWay(run, all.get(i), site)) {
        return all.get(i);
      }
    }
    return null;
  }

  /** Gives the first clean-up that is left from a node or from one below it. */
  public static @Nullable CleanUp leftBy(Run run, Site site) {
    List<CleanUp> all = of(run);
    for (int i = 0; i < all.size(); i++) {
      if (site.contains(all.get(i).owner)) {
        return all.get(i);
      }
    }
    return null;
  }

  /** A node of an earlier clean-up waits only for what that clean-up has itself left behind. */
  private static boolean isInTheWay(Run run, CleanUp cleanUp, Site site) {
    if (cleanUp.root.contains(site) || cleanUp.owner.runsBeside(site)) {
      return false;
    }
    List<CleanUp> all = of(run);
    for (int i = 0; i < all.size() && !all.get(i).equals(cleanUp); i++) {
      if (all.get(i).root.contains(site) && !all.get(i).root.contains(cleanUp.owner)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Holds back a node that is about to start.
   *
   * @param awaited what it must wait for, if anything
   * @return IDLE if it may start, and else the status that has been stored for it
   */
  public static int admit(Run run, Site site, @Nullable CleanUp awaited) {
    Notes notes = run.notesIfAny();
    if (notes == null) {
      return IDLE;
    }
    CleanUp last = Waits.of(run, site.id) instanceof CleanUp cleanUp ? cleanUp : null;
    for (int i = 0; i < notes.failed.size(); i++) {
      CleanUp failed = notes.failed.get(i);
      // Were the owner to start again, a fallback would go round for ever and never fail.
      if (site.id == failed.owner.id
          || (!failed.heeded && !site.inCleanUp && !failed.owner.runsBeside(site))) {
        failed.heeded = true;
        last = failed;
      }
    }
    if (last != null && last.failure != null) {
      Waits.end(run, site.id);
      return run.fail(site.id, last.failure);
    }
    if (awaited != null) {
      run.settle(site.id, RUNNING | WAITING);
      Waits.begin(run, site, awaited);
      return RUNNING;
    }
    if (last != null) {
      Waits.end(run, site.id);
    }
    return IDLE;
  }

  /** Halts a clean-up for good, or drops one that has not started. */
  public static void cut(Run run, CleanUp cleanUp, Site by) {
    fail(run, cleanUp, new CleanUp.Unfinished(cleanUp.owner, "gave way to " + by.plan.name()));
    run.halt(cleanUp.root.id);
  }

  /** Ends a clean-up, and has those who wait for it fail. */
  private static void fail(Run run, CleanUp cleanUp, Throwable cause) {
    cleanUp.failure = cause;

    for (Site site : run.program.layout.sites) {
      if (Waits.of(run, site.id) instanceof CleanUp && isInTheWay(run, cleanUp, site)) {
        Waits.replace(run, site.id, cleanUp);
        cleanUp.heeded = true;
      }
    }
    remove(run, cleanUp);
  }

  private static void remove(Run run, CleanUp cleanUp) {
    run.notes().cleanUps.remove(cleanUp);
    run.mailbox().signal();
  }

  /** Forgets them all, once their nodes have been halted. */
  static void dropAll(Run run) {
    Notes notes = run.notesIfAny();
    if (notes != null && run.program.layout.hasCleanUps) {
      notes.cleanUps.clear();
      notes.failed.clear();
      run.mailbox().signal();
    }
  }

  private static void tick(Run run, Notes notes) {
    // One that is added on the way goes on in the next tick, as after any other halt.
    List<CleanUp> round = notes.round;
    round.clear();
    for (int i = 0; i < notes.cleanUps.size(); i++) {
      round.add(notes.cleanUps.get(i));
    }
    for (int i = 0; i < round.size(); i++) {
      CleanUp cleanUp = round.get(i);
      if (cleanUp.failure != null
          || (!run.isRunning(cleanUp.root.id) && inTheWayOf(run, cleanUp.root) != null)) {
        continue;
      }
      CleanUp.Owner owner =
          (CleanUp.Owner) Objects.requireNonNull(run.program.haltables[cleanUp.owner.id]);
      int status = owner.tickCleanUp(run);
      if (status == FAILURE) {
        fail(run, cleanUp, owner.causeOfFailure(run));
        notes.failed.add(cleanUp);
      } else if (status != RUNNING) {
        remove(run, cleanUp);
      }
    }
  }

  /** Ticks the clean-ups and then the root, so that who waited can start in the same tick. */
  record First(Step root) implements Step {
    @Override
    public int tick(Run run) {
      Notes notes = run.notesIfAny();
      if (notes == null) {
        return root.tick(run);
      }
      CleanUps.tick(run, notes);
      int status;
      if (notes.settling) {
        status = notes.cleanUps.isEmpty() ? run.statusOf(0) : RUNNING;
      } else {
        status = root.tick(run);
      }
      for (int i = 0; i < notes.failed.size(); i++) {
        CleanUp failed = notes.failed.get(i);
        if (!failed.heeded && run.program.answers.drives()) {
          Platform.warn(
              "Nothing was waiting when " + failed.describe() + " failed.", failed.failure);
        }
      }
      notes.failed.clear();
      return status == IDLE ? FAILURE : status;
    }
  }
}
