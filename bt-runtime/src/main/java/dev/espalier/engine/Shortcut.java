package dev.espalier.engine;

import static dev.espalier.engine.Codes.IDLE;
import static dev.espalier.engine.Codes.RUNNING;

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
  private static final int WORTH_IT_AT_DEPTH = 4;
  private static final @Nullable Nest FIXED = Specialiser.data(MethodHandles.lookup(), Nest.class);

  record Nest(int id, int slot, Step top, Step firstExit, List<Step> exits) {}

  private final Nest nest;

  Shortcut(Nest nest) {
    this.nest = nest;
  }

  @Override
  public int tick(Run run) {
    Nest k = FIXED != null ? FIXED : nest;
    if (run.isRunning(k.id())) {
      int exit = (int) run.numbers[k.slot()];
      int status = exit == 0 ? k.firstExit().tick(run) : k.exits().get(exit).tick(run);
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

  /** Finds a layout's deep nests, and wraps their steps as these are built, children first. */
  static final class Finder {
    private final Assembler assembler;
    private final int[] topOf;
    private final Map<Integer, Parts> nests = new HashMap<>();

    private record Parts(int slot, List<Step> exits) {}

    Finder(Assembler assembler) {
      this.assembler = assembler;
      Site[] sites = assembler.layout.sites;
      topOf = new int[sites.length];
      int[] depth = new int[sites.length];
      for (Site site : sites) {
        Site parent = site.parent;
        boolean inside = parent != null && parent.plan.isSequential();
        topOf[site.id] = parent != null && inside ? topOf[parent.id] : site.id;
        depth[site.id] = parent != null && inside ? depth[parent.id] + 1 : 0;
        if (isExit(site) && depth[site.id] >= WORTH_IT_AT_DEPTH) {
          nests.computeIfAbsent(
              topOf[site.id], unused -> new Parts(assembler.slots.newNumber(), new ArrayList<>()));
        }
      }
    }

    private static boolean isExit(Site site) {
      return !site.plan.isSequential() && !site.plan.has(Plan.Trait.INSTANT);
    }

    Step wrap(Site site, Step step) {
      Parts parts = nests.get(topOf[site.id]);
      if (parts != null && topOf[site.id] == site.id) {
        Nest nest =
            new Nest(site.id, parts.slot, step, parts.exits.get(0), List.copyOf(parts.exits));
        return assembler.specialise(new Shortcut(nest), nest);
      }
      if (parts != null && isExit(site)) {
        Step anchored = assembler.unit(step);
        parts.exits.add(anchored);
        return new Exit(parts.slot, parts.exits.size() - 1, anchored);
      }
      return step;
    }
  }
}
