package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.FAILURE;

import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembler;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.spi.Binding;
import dev.espalier.spi.CommandNode;
import java.util.Arrays;

/**
 * The condition of an {@code until} or a {@code waitUntil}, which is not asked before the commands
 * that it may speak of have executed. Until then, "at the goal" would speak of the last goal.
 *
 * <p>The rule goes by the tree's shape alone, so that a replay, which has no scheduler, follows it.
 *
 * @param age the slot that counts the earlier ticks of the node that starts those commands
 * @param ticks how many of that node's ticks pass without asking
 */
public record NotAtStart(int age, int ticks, Step condition) implements Step {
  /** Gives a node's first child, held back if there is a command below the node or beside it. */
  static Branch conditionOf(Assembly a) {
    Commands commands = a.assembler.shared(Commands.class);
    if (commands == null) {
      commands = a.assembler.share(new Commands(a.assembler));
    }
    int toExecute = commands.deferred ? 1 : 0;
    if (commands.areIn(a.site)) {
      return heldBack(a, a.site, toExecute);
    }
    for (Site branch = a.site; branch.parent != null; branch = branch.parent) {
      Site fork = branch.parent;
      if (fork.plan.has(Trait.CONCURRENT) && commands.areBeside(branch, fork)) {
        // A later branch has its turn after the asking. What an until would stop must not run on.
        boolean overtakes = commands.last[fork.id] > branch.index && a.site.children.length == 1;
        return heldBack(a, fork, overtakes ? toExecute + 1 : toExecute);
      }
    }
    return a.child(0);
  }

  private static Branch heldBack(Assembly a, Site starter, int ticks) {
    Branch asked = a.child(0);
    return ticks == 0
        ? asked
        : new Branch(asked.id(), new NotAtStart(a.assembler.ageOf(starter), ticks, asked.step()));
  }

  @Override
  public int tick(Run run) {
    return run.state[age] >= ticks ? condition.tick(run) : FAILURE;
  }

  /** Where a tree's commands are. */
  private static final class Commands {
    private static final int NONE = -1;

    /** By site, the first and the last of its children that is a command or has one below it. */
    private final int[] first;

    private final int[] last;
    private boolean deferred;

    Commands(Assembler assembler) {
      Site[] sites = assembler.layout.sites;
      first = new int[sites.length];
      last = new int[sites.length];
      Arrays.fill(last, NONE);
      for (int id = sites.length - 1; id >= 0; id--) {
        Site site = sites[id];
        deferred |= is(site, CommandNode.Deferred.class);
        if (site.parent != null && (areIn(site) || is(site, CommandNode.class))) {
          first[site.parent.id] = site.index;
          last[site.parent.id] = Math.max(last[site.parent.id], site.index);
        }
      }
    }

    private static boolean is(Site site, Class<?> marker) {
      return site.plan.code() instanceof Binding binding && binding.isA(marker);
    }

    boolean areIn(Site site) {
      return last[site.id] != NONE;
    }

    boolean areBeside(Site branch, Site fork) {
      return areIn(fork) && (first[fork.id] < branch.index || last[fork.id] > branch.index);
    }
  }
}
