package dev.espalier.internal.save;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.HALTED;
import static dev.espalier.internal.state.Codes.IDLE;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SKIPPED;

import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.Chain;
import dev.espalier.internal.run.Cursor;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Codes;

/** A chain's place as one child of all, however the chain is cut into groups. */
final class Chains {
  private Chains() {}

  /** Gives the child that a chain came to. */
  static Site placeOf(Run run, Site chain) {
    Site child = chain;
    do {
      child = child.children[Cursor.of(run, child.id)];
    } while (child.plan.has(Trait.GROUP));
    return child;
  }

  /** Stores a chain's status and place, and its groups'. Its children have their statuses. */
  static void store(Run run, Site chain, int status, Site place) {
    int index = chain.children.length - 1;
    while (chain.children[index].id > place.id) {
      index--;
    }
    for (Site child : chain.children) {
      if (child.plan.has(Trait.GROUP) && child.index == index) {
        // A rival for an actuator may have halted the group and not its chain.
        store(run, child, status == RUNNING && !run.isRunning(place.id) ? HALTED : status, place);
      } else if (child.plan.has(Trait.GROUP) && child.index < index) {
        storePassed(run, child);
      } else if (child.plan.has(Trait.GROUP) && status == (FAILURE | HALTED)) {
        storeHalted(run, child);
      }
    }
    Cursor.store(run, chain.id, index, status);
  }

  private static void storePassed(Run run, Site group) {
    for (Site child : group.children) {
      if (child.plan.has(Trait.GROUP)) {
        storePassed(run, child);
      }
    }
    int status = run.allChildrenSkipped(group.id) ? SKIPPED : ((Chain) group.plan.kind()).passes();
    Cursor.store(run, group.id, group.children.length - 1, status);
  }

  /** Lets {@code explain()} see the child that the chain's failure cut short. */
  private static void storeHalted(Run run, Site group) {
    for (Site child : group.children) {
      if (child.plan.has(Trait.GROUP)) {
        storeHalted(run, child);
      }
      if (run.state[group.id] == IDLE && Codes.isHalted(run.state[child.id])) {
        Cursor.store(run, group.id, child.index, HALTED);
      }
    }
  }
}
