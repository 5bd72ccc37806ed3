package dev.espalier.internal.jit;

import static dev.espalier.internal.state.Codes.IDLE;
import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;
import dev.espalier.internal.state.Schema;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Jumps over a deep nest of sequences and fallbacks, straight to the child that is running.
 *
 * <p>Chains with memory do nothing on the way down to a running child, or on the way back while it
 * stays RUNNING. So each child that leads out of the nest notes when it runs, and the top ticks
 * that exit directly. Once the exit finishes, its result is parked, and a normal descent picks it
 * up in place of a second tick. This class is a template.
 */
final class Shortcut implements Step {

  private static final @Nullable Nest FIXED = Templates.data(MethodHandles.lookup(), Nest.class);

  record Nest(int slot, Step top, Branch firstExit, List<Branch> exits) {}

  private final Nest nest;

  Shortcut(Nest nest) {
    this.nest = nest;
  }

  @Override
  public int tick(Run run) {
    Nest k = FIXED != null ? FIXED : nest;
    int index = (int) run.numbers[k.slot()];
    // The plain code does not keep the slot, so it may name an exit that is not running.
    if (run.isRunning(index == 0 ? k.firstExit().id() : k.exits().get(index).id())) {
      int status =
          index == 0 ? k.firstExit().step().tick(run) : k.exits().get(index).step().tick(run);
      if (status == RUNNING) {
        return RUNNING;
      }
      run.parked = (byte) status;
    }
    return k.top().tick(run);
  }

  /** A child that leads out of the nest. */
  record Exit(int slot, int index, Step step) implements Step {
    @Override
    public int tick(Run run) {
      int status = run.parked;
      if (status != IDLE) {
        run.parked = IDLE;
        return status;
      }
      status = step.tick(run);
      if (status == RUNNING) {
        run.numbers[slot] = index;
      }
      return status;
    }
  }

  /** Wraps the steps of each nest that has a slot for this, as they are built, children first. */
  static final class Finder {
    private final Specialiser specialiser;
    private final int[] topOf;
    private final Map<Integer, Parts> nests = new HashMap<>();

    private record Parts(int slot, List<Branch> exits) {}

    Finder(Specialiser specialiser, Schema schema) {
      this.specialiser = specialiser;
      topOf = new int[specialiser.layout.sites.length];
      for (Site site : specialiser.layout.sites) {
        topOf[site.id] =
            site.parent != null && site.parent.plan.isSequential()
                ? topOf[site.parent.id]
                : site.id;
      }
      for (Schema.Slot slot : schema.slots()) {
        if (slot.content() == Schema.Content.CACHE
            && slot.owner() instanceof Site top
            && top.plan.isSequential()) {
          nests.put(top.id, new Parts(slot.index(), new ArrayList<>()));
        }
      }
    }

    Step wrap(Site site, Step step) {
      Parts parts = nests.get(topOf[site.id]);
      if (parts != null && topOf[site.id] == site.id) {
        Nest nest = new Nest(parts.slot, step, parts.exits.get(0), List.copyOf(parts.exits));
        return specialiser.copy(new Shortcut(nest), nest);
      }
      if (parts != null && !site.plan.isSequential() && !site.plan.has(Trait.INSTANT)) {
        Step anchored = specialiser.apart(step);
        parts.exits.add(new Branch(site.id, anchored));
        return new Exit(parts.slot, parts.exits.size() - 1, anchored);
      }
      return step;
    }
  }
}
