package dev.espalier.engine;

import static dev.espalier.engine.Codes.IDLE;
import static dev.espalier.engine.Codes.PAUSED;
import static dev.espalier.engine.Codes.RUNNING;
import static dev.espalier.engine.Codes.WAITING;

import org.jspecify.annotations.Nullable;

/**
 * Halts nodes, children before parents. No node halts another itself, so none can forget to.
 *
 * <p>A site is marked IDLE before its hooks run, so it is halted once whatever they do, and what
 * one hook throws is kept until the others have run.
 */
final class Halting {
  private Halting() {}

  static void halt(Run run, Site site) {
    throwIfAny(visit(run, site, false, null));
  }

  /** Halts the child that a chain was running, so that no other of them reads as cut short. */
  static void haltPrevious(Run run, Site chain, int previous) {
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
      fault = visit(run, child, true, fault);
    }
    throwIfAny(fault);
  }

  /**
   * A parent stores RUNNING only as it returns, so after a throw every site has to be looked at.
   */
  static Fault haltEverything(Run run, Fault fault) {
    visit(run, run.program.layout.sites[0], true, fault);
    run.settle(0, IDLE);
    return fault;
  }

  /** Halts the running actions, and leaves them marked as the places where their parents are. */
  static void pauseActions(Run run) {
    Fault fault = null;
    for (Site site : run.program.layout.sites) {
      if (run.state[site.id] == RUNNING && run.program.haltables[site.id] instanceof ActionStep) {
        fault = visit(run, site, false, fault);
        run.settle(site.id, RUNNING | PAUSED);
      }
    }
    throwIfAny(fault);
  }

  private static @Nullable Fault visit(
      Run run, Site site, boolean everywhere, @Nullable Fault earlier) {
    int state = run.state[site.id];
    boolean running = (state & RUNNING) != 0;
    Fault fault = earlier;
    if (running || everywhere) {
      for (Site child : site.children) {
        if (running) {
          forgetHalt(run, child);
        }
        fault = visit(run, child, everywhere, fault);
      }
    }
    return running ? stop(run, site, state, fault) : fault;
  }

  private static @Nullable Fault stop(Run run, Site site, int state, @Nullable Fault earlier) {
    run.settle(site.id, Codes.HALTED | Chain.cursorBits(site, state));
    Step.Haltable step = run.program.haltables[site.id];
    if (step != null && (state & PAUSED) != 0) {
      return earlier;
    }
    Fault fault = earlier;
    try {
      if (step != null && (state & WAITING) == 0) {
        step.halt(run);
      }
    } catch (Throwable thrown) {
      fault = Fault.join(fault, Fault.at(site.id, thrown));
    }
    try {
      if (site.shown) {
        run.observer.nodeHalted(site.number);
      }
    } catch (Throwable thrown) {
      fault = Fault.join(fault, Fault.at(site.id, thrown));
    }
    return fault;
  }

  static void throwIfAny(@Nullable Fault fault) {
    if (fault != null) {
      throw fault;
    }
  }
}
