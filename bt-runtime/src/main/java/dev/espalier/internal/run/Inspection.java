package dev.espalier.internal.run;

import static dev.espalier.internal.state.Codes.CAUSED;
import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.HALTED;
import static dev.espalier.internal.state.Codes.IDLE;
import static dev.espalier.internal.state.Codes.PAUSED;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.isHalted;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.state.Decider;
import dev.espalier.internal.state.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what a run's nodes last did, without calling any of the user's code. */
public final class Inspection {
  private Inspection() {}

  /**
   * Gives a node's status. A parent that starts or halts does not spend time on wiping all below
   * it, so a stored result counts only if each ancestor's current run came this way.
   */
  public static int status(Run run, Site site) {
    if (run.isRunning(site.id)) {
      boolean paused = !site.plan.has(Trait.CHAIN) && (run.state[site.id] & PAUSED) != 0;
      return paused ? IDLE : RUNNING;
    }
    for (Site child = site;
        child.parent != null && !isCleaningUp(run, child);
        child = child.parent) {
      if (run.statusOf(child.parent.id) == IDLE || isPastTheCursor(run, child.parent, child)) {
        return IDLE;
      }
    }
    return run.statusOf(site.id);
  }

  /**
   * Gives a node's status, but sees into a branch that was cut short by its parent's failure. What
   * was running there is HALTED, and the rest is as it stood.
   *
   * @param top an ancestor that is known to have taken part, above which nothing need be looked at
   */
  public static int lastStatus(Run run, Site site, Site top) {
    if (run.isRunning(site.id)) {
      return status(run, site);
    }
    for (Site child = site;
        child.id != top.id && child.parent != null && !isCleaningUp(run, child);
        child = child.parent) {
      if (!tookPart(run, child.parent, child)) {
        return IDLE;
      }
    }
    return isHalted(run.state[site.id]) ? HALTED : run.statusOf(site.id);
  }

  /** A running clean-up's results stand, though its ancestors may have been halted. */
  private static boolean isCleaningUp(Run run, Site site) {
    return site.inCleanUp && run.isRunning(site.id);
  }

  private static boolean tookPart(Run run, Site parent, Site child) {
    int above = run.state[parent.id];
    boolean halted = isHalted(run.state[child.id]);
    if (isPastTheCursor(run, parent, child)) {
      return halted && (above & HALTED) != 0;
    }
    return halted ? (above & FAILURE) != 0 || isHalted(above) : above != IDLE;
  }

  private static boolean isPastTheCursor(Run run, Site parent, Site child) {
    return parent.plan.has(Trait.CHAIN) && child.index > Cursor.of(run, parent.id);
  }

  /** Gives the exception behind the FAILURE that a node last stored, if there was one. */
  public static @Nullable Throwable cause(Run run, Site site) {
    Site face = site.face();
    return face.plan.has(Trait.CHAIN) ? null : cause(run, face.id);
  }

  static @Nullable Throwable cause(Run run, int leaf) {
    return run.state[leaf] == (FAILURE | CAUSED) ? run.notes().causes.get(leaf) : null;
  }

  /**
   * Gives the exception behind the FAILURE that a node has just returned: its own, or that of the
   * node below it that decided. It is for the thread that ticks, as it may make that exception.
   */
  public static @Nullable Throwable causeBehind(Run run, Site site) {
    if (run.statusOf(site.id) != FAILURE) {
      return null;
    }
    Site failed = sourceOfFailure(run, site);
    Throwable cause = ownCause(run, failed);
    return cause == null ? makeOwnCause(run, failed) : cause;
  }

  /** Follows a FAILURE down to the node where it began. */
  public static Site sourceOfFailure(Run run, Site site) {
    Site failed = site;
    while (true) {
      Site child = ownCause(run, failed) == null ? decidingChild(run, failed) : null;
      if (child == null) {
        return failed;
      }
      failed = child;
    }
  }

  private static @Nullable Throwable ownCause(Run run, Site site) {
    return site.plan.has(Trait.CHAIN) ? null : cause(run, site.id);
  }

  /** Of children that take turns, the last to fail decided; of those side by side, the first. */
  private static @Nullable Site decidingChild(Run run, Site parent) {
    int slot = run.program.schema.deciderOf(parent);
    if (slot >= 0) {
      int noted = (int) run.numbers[slot];
      return noted == Decider.NOBODY || run.statusOf(parent.children[noted].id) != FAILURE
          ? null
          : parent.children[noted];
    }
    Site decider = null;
    for (Site child : parent.children) {
      if (run.statusOf(child.id) == FAILURE && !isPastTheCursor(run, parent, child)) {
        if (parent.plan.has(Trait.CONCURRENT)) {
          return child;
        }
        decider = child;
      }
    }
    return decider;
  }

  /** Keeps what it makes, so that all who ask about one failure get the same exception. */
  private static @Nullable Throwable makeOwnCause(Run run, Site site) {
    Throwable cause = site.plan.kind().newCause(site.plan);
    if (cause != null) {
      run.fail(site.id, cause);
    }
    return cause;
  }

  /** Says what a node waits for, if it is RUNNING only because it may not start yet. */
  public static @Nullable String awaited(Run run, Site site) {
    Waits.Awaited awaited = Waits.of(run, site.face().id);
    return awaited != null && run.isRunning(site.face().id) ? awaited.describe() : null;
  }

  public static List<Straggler> stops(Run run) {
    Mailbox mailbox = run.mailboxIfAny();
    return mailbox == null ? List.of() : List.<Straggler>of(mailbox.stops());
  }

  /** Gives the fault that stopped the run, until it is reset. */
  public static @Nullable Fault fault(Run run) {
    Notes notes = run.notesIfAny();
    return notes == null ? null : notes.fault;
  }

  /** Says why the run holds, if neither a bug nor a plain {@code requestStop()} stopped it. */
  public static @Nullable String stopReason(Run run) {
    return run.mailbox().stopReason;
  }

  /** Gives a source's present value, unless it has none or only the user's code can tell. */
  public static @Nullable Object peek(Run run, Source<?> source) {
    if (source instanceof Source.Constant<?> constant) {
      return constant.value();
    }
    if (source instanceof Source.OrElse<?> orElse) {
      Object value = Keys.find(run, orElse.key());
      return value == null ? orElse.fallback() : value;
    }
    return source instanceof KeySpec<?> key ? Keys.find(run, key) : null;
  }
}
