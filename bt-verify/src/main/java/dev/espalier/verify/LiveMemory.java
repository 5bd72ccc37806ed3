package dev.espalier.verify;

import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.RoundRobin;
import dev.espalier.internal.nodes.RunOnce;
import dev.espalier.internal.nodes.Timeout;
import dev.espalier.internal.run.Cursor;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.LongUnaryOperator;

/**
 * Says how much of what a node remembers between its runs can still matter. Each difference that
 * cannot would double the states for nothing.
 */
final class LiveMemory {
  private final Guesses guesses;
  private final Run run;
  private final Position position;

  /** The slot in which each {@code runOnce} notes that it has run, unless that is guessed. */
  private final Map<Site, Integer> hasRun = new HashMap<>();

  /** Tells how far the tick under way has come. */
  interface Position {
    /** Gives the child that leads to the node about to be ticked, or -1. */
    int towards(Site site);
  }

  LiveMemory(Guesses guesses, Run run, Position position) {
    this.guesses = guesses;
    this.run = run;
    this.position = position;
    for (Schema.Slot slot : run.program.schema.slots()) {
      if (slot.owner() instanceof Site site
          && site.plan.kind().equals(RunOnce.KIND)
          && !guesses.memory.isGuessed(site)) {
        hasRun.put(site, slot.index());
      }
    }
  }

  /** Gives a function from a slot's value, which is not zero, to as much of it as matters now. */
  LongUnaryOperator of(Schema.Slot slot) {
    if (!(slot.owner() instanceof Site owner)) {
      return LongUnaryOperator.identity();
    }
    LongUnaryOperator meaning = meaningFor(owner);
    BooleanSupplier[] reasons = reasonsToForget(owner).toArray(BooleanSupplier[]::new);
    return value -> {
      for (BooleanSupplier reason : reasons) {
        if (reason.getAsBoolean()) {
          return 0;
        }
      }
      return meaning.applyAsLong(value);
    };
  }

  private static LongUnaryOperator meaningFor(Site owner) {
    if (owner.plan.kind().equals(RoundRobin.KIND)) {
      return place -> place % owner.children.length;
    }
    return owner.plan.kind().equals(RunOnce.KIND) && alwaysSkips(owner)
        ? result -> 1
        : LongUnaryOperator.identity();
  }

  private static boolean alwaysSkips(Site runOnce) {
    return runOnce.plan.ports().stream()
        .allMatch(port -> port.source().equals(new Source.Constant<>(true)));
  }

  private List<BooleanSupplier> reasonsToForget(Site owner) {
    List<BooleanSupplier> reasons = new ArrayList<>();
    if (guesses.memory.isGuessed(owner)) {
      reasons.add(() -> !run.isRunning(owner.id) && position.towards(owner) < 0);
    }
    // A clean-up goes on after the nodes above it have moved on.
    for (Site branch = owner; !owner.inCleanUp && branch.parent != null; branch = branch.parent) {
      Site above = branch.parent;
      Integer slot = hasRun.get(above);
      if (slot != null) {
        reasons.add(() -> run.state[slot] != 0);
      } else if (above.plan.isSequential() && isEnteredOnce(above)) {
        int index = branch.index;
        reasons.add(() -> placeOf(above) > index);
      }
    }
    return reasons;
  }

  private int placeOf(Site chain) {
    int towards = position.towards(chain);
    return towards < 0 && run.isRunning(chain.id) ? Cursor.of(run, chain.id) : towards;
  }

  /** Says whether a node has at most one run in the tree's life. */
  private boolean isEnteredOnce(Site site) {
    for (Site branch = site; branch.parent != null; branch = branch.parent) {
      if (!entersOnce(branch.parent, branch.index)) {
        return false;
      }
    }
    return guesses.query.once();
  }

  private static boolean entersOnce(Site parent, int child) {
    if (!parent.plan.has(Trait.REACTIVE)) {
      return parent.plan.isSequential() || parent.plan.kind().equals(Timeout.KIND);
    }
    // A guard that runs would halt the last child, which would then begin again.
    for (int i = 0; i < child; i++) {
      if (!parent.children[i].plan.has(Trait.INSTANT)) {
        return false;
      }
    }
    return parent.plan.has(Trait.CHAIN) && child == parent.children.length - 1;
  }
}
