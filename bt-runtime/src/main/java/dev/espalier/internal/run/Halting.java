package dev.espalier.internal.run;

import static dev.espalier.internal.state.Codes.IDLE;
import static dev.espalier.internal.state.Codes.PAUSED;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.WAITING;

import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.trace.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Halts nodes, children before parents. No node halts another itself, so none can forget to.
 *
 * <p>A site is marked IDLE before its hooks run, so it is halted once whatever they do, and what
 * one hook throws is kept until the others have run.
 */
public final class Halting {
  /** How far a halt reaches: to what is running, below parents that are. */
  private static final int ACTIVE = 0;

  /** To what is running, wherever it is. */
  private static final int ANYWHERE = 1;

  /** To clean-ups too, which the other two leave to go on. */
  private static final int CLEAN_UPS_TOO = 2;

  private Halting() {}

  public static void halt(Run run, Site site) {
    run.checkNotAbandoned();
    throwIfAny(visit(run, site, ACTIVE, null, null));
  }

  /** Halts the root, and leaves clean-ups to go on. */
  public static void haltButCleanUp(Run run) {
    run.listeners.moving(Move.HALT);
    run.program.schema.rewind(run);
    run.halt(0);
    run.forget(0);
  }

  /** Halts the child that a chain was running, so that no other of them reads as cut short. */
  public static void haltPrevious(Run run, Site chain) {
    int previous = Cursor.of(run, chain.id);
    for (Site child : chain.children) {
      if (child.index != previous) {
        forgetHalt(run, child);
      }
    }
    halt(run, chain.children[previous]);
  }

  private static void forgetHalt(Run run, Site site) {
    if (Codes.isHalted(run.state[site.id])) {
      run.settle(site.id, IDLE);
    }
  }

  static void haltAllBelow(Run run, Site site) {
    Fault fault = null;
    for (Site child : site.children) {
      fault = visit(run, child, ANYWHERE, null, fault);
    }
    throwIfAny(fault);
  }

  /**
   * A parent stores RUNNING only as it returns, so after a throw every site has to be looked at.
   */
  public static @Nullable Fault haltEverything(Run run, @Nullable Fault earlier) {
    return haltEverything(run, null, earlier);
  }

  /** Does the same, but lists the halted sites in place of telling listeners of them. */
  public static @Nullable Fault haltSilently(Run run, List<Site> halted) {
    return haltEverything(run, halted, null);
  }

  private static @Nullable Fault haltEverything(
      Run run, @Nullable List<Site> halted, @Nullable Fault earlier) {
    run.listeners.moving(Move.HALT_ALL);
    run.program.schema.rewind(run);
    Fault fault = visit(run, run.program.layout.sites[0], CLEAN_UPS_TOO, halted, earlier);
    CleanUps.dropAll(run);
    run.settle(0, IDLE);
    return fault;
  }

  /** May be asked by any thread, which then gets a recent answer. */
  public static boolean isAnyHookDue(Run run) {
    for (Site site : run.program.layout.sites) {
      int state = run.state[site.id];
      if (run.program.haltables[site.id] != null
          && !site.plan.has(Trait.CLEANS_UP)
          && (state == RUNNING || isEndDue(state))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isEndDue(int state) {
    return (state & (RUNNING | Codes.END_DUE)) == Codes.END_DUE;
  }

  /** Runs the stop hooks that are due, and leaves their nodes marked as their parents' places. */
  public static void pauseActions(Run run) {
    run.listeners.moving(Move.PAUSE);
    Fault fault = pause(run, run.program.layout.sites[0], null);
    List<CleanUp> cleanUps = CleanUps.of(run);
    for (int i = 0; i < cleanUps.size(); ) {
      CleanUp cleanUp = cleanUps.get(i);
      fault = pause(run, cleanUp.root, fault);
      // Halting a finallyDo in it may have put more clean-ups ahead of it.
      i += cleanUps.get(i).equals(cleanUp) ? 1 : 0;
    }
    throwIfAny(fault);
  }

  private static @Nullable Fault pause(Run run, Site site, @Nullable Fault earlier) {
    Step.Haltable step = run.state[site.id] == RUNNING ? run.program.haltables[site.id] : null;
    Fault fault = earlier;
    if (step != null && step.inPause() == Step.Haltable.InPause.IS_HALTED) {
      fault = visit(run, site, ACTIVE, null, fault);
      run.settle(site.id, RUNNING | PAUSED);
      return fault;
    }
    for (Site child : site.children) {
      fault = run.isRunning(child.id) ? pause(run, child, fault) : fault;
    }
    if (step != null && step.inPause() == Step.Haltable.InPause.KEEPS_PLACE_AFTER_HOOK) {
      run.settle(site.id, RUNNING | WAITING);
      return undo(run, site, step, fault);
    }
    return fault;
  }

  private static @Nullable Fault visit(
      Run run, Site site, int reach, @Nullable List<Site> halted, @Nullable Fault earlier) {
    boolean running = run.isRunning(site.id);
    Fault fault = earlier;
    boolean cleansUp = site.plan.has(Trait.CLEANS_UP);
    if (running || reach != ACTIVE) {
      for (Site child : site.children) {
        if (cleansUp && child.index == 1 && reach != CLEAN_UPS_TOO) {
          break;
        }
        if (running) {
          forgetHalt(run, child);
        }
        fault = visit(run, child, reach, halted, fault);
      }
    }
    // Read only now: while a child's hook was stuck, another thread may have halted this site.
    int state = run.state[site.id];
    if ((state & RUNNING) != 0) {
      return stop(run, site, cleansUp && reach == CLEAN_UPS_TOO ? WAITING : state, halted, fault);
    }
    return halted != null && isEndDue(state) ? finishHalt(run, site, fault) : fault;
  }

  private static @Nullable Fault stop(
      Run run, Site site, int state, @Nullable List<Site> halted, @Nullable Fault earlier) {
    if (site.children.length == 0 && state == RUNNING && run.program.haltables[site.id] != null) {
      run.ending = site.id;
    }
    run.settle(site.id, Codes.HALTED | (site.plan.has(Trait.CHAIN) ? state & Cursor.BITS : 0));
    Waits.end(run, site.id);
    Step.Haltable step = run.program.haltables[site.id];
    if (step != null && (state & PAUSED) != 0) {
      return earlier;
    }
    Fault fault = step != null && (state & WAITING) == 0 ? undo(run, site, step, earlier) : earlier;
    if (halted == null) {
      return report(run, site, fault);
    }
    halted.add(site);
    return fault;
  }

  private static @Nullable Fault undo(
      Run run, Site site, Step.Haltable step, @Nullable Fault earlier) {
    try {
      if (!run.isCopy() || !step.hasHook()) {
        step.halt(run);
      }
      return earlier;
    } catch (Throwable thrown) {
      return Fault.join(earlier, Fault.at(site.id, thrown));
    }
  }

  /** Runs the {@code onEnd} of an action whose {@code onHalt} is stuck on another thread. */
  private static @Nullable Fault finishHalt(Run run, Site site, @Nullable Fault earlier) {
    try {
      Step.Haltable step = run.program.haltables[site.id];
      if (step != null) {
        step.finishHalt(run);
      }
      return earlier;
    } catch (Fault fault) {
      return Fault.join(earlier, fault);
    }
  }

  public static @Nullable Fault report(Run run, Site site, @Nullable Fault earlier) {
    try {
      if (site.shown) {
        run.listeners.nodeHalted(site.number);
      }
      return earlier;
    } catch (Throwable thrown) {
      return Fault.join(earlier, Fault.at(site.id, thrown));
    }
  }

  public static void throwIfAny(@Nullable Fault fault) {
    if (fault != null) {
      throw fault;
    }
  }
}
