package dev.espalier.internal.jit;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.IDLE;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.Chain;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Traced;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * Passes quickly over the leading children of a fallback that are idle and whose guards fail. Its
 * result is not a status, but the index of the child at which the fallback must go on: one past the
 * last, if all have failed.
 *
 * <p>In a chain, the path of a failed guard and the path through the guarded branch meet again
 * before the next child. After each such meeting the JIT must reload whatever the guards read and
 * write, which took most of the time in a long list of priorities. Here a guard either fails or
 * ends the screen, so the code is one straight line. It learns from the chain which child is
 * running, as a load of each child's status would have to wait for the stores to the bytes beside
 * it. This class is a template.
 */
final class Screen implements Step {
  private static final int WORTH_IT_FROM = 2;
  private static final Step NONE = run -> 0;
  private static final @Nullable Gates FIXED = Templates.data(MethodHandles.lookup(), Gates.class);

  /** A sequence, by its id, and the first child that guards it. */
  record Gate(int id, Step guard) {
    boolean isShut(Run run) {
      int status = guard.tick(run);
      if (status != FAILURE) {
        run.screened = (byte) status;
        return false;
      }
      run.settle(id, FAILURE);
      return true;
    }
  }

  record Gates(
      int chain,
      int count,
      Gate g0,
      Gate g1,
      Gate g2,
      Gate g3,
      Gate g4,
      Gate g5,
      Gate g6,
      Gate g7) {}

  /** A guard in its sequence. If the screen has just asked it, that answer stands. */
  record Guard(Step step) implements Step {
    @Override
    public int tick(Run run) {
      int status = run.screened;
      run.screened = IDLE;
      return status != IDLE ? status : step.tick(run);
    }
  }

  /** A guard whose sequence, which is not ticked if the guard fails, must show that failure. */
  record TracedGuard(int sequence, Step guard) implements Step {
    @Override
    public int tick(Run run) {
      int status = guard.tick(run);
      if (status == FAILURE) {
        Traced.check(run, sequence, run.settle(sequence, FAILURE));
      }
      return status;
    }
  }

  private final Gates gates;

  Screen(Gates gates) {
    this.gates = gates;
  }

  @Override
  public int tick(Run run) {
    Gates k = FIXED != null ? FIXED : gates;
    int count = k.count();
    int running = UnrolledChain.runningChild(run, k.chain());
    if (running == 0 || !k.g0().isShut(run)) {
      return 0;
    }
    if (running == 1 || !k.g1().isShut(run)) {
      return 1;
    }
    if (count == 2 || running == 2 || !k.g2().isShut(run)) {
      return 2;
    }
    if (count == 3 || running == 3 || !k.g3().isShut(run)) {
      return 3;
    }
    if (count == 4 || running == 4 || !k.g4().isShut(run)) {
      return 4;
    }
    if (count == 5 || running == 5 || !k.g5().isShut(run)) {
      return 5;
    }
    if (count == 6 || running == 6 || !k.g6().isShut(run)) {
      return 6;
    }
    return count == 7 || running == 7 || !k.g7().isShut(run) ? 7 : 8;
  }

  /** Gives the screen of a chain. One that gains nothing from it starts at its first child. */
  static Step of(Site chain, Specialiser specialiser) {
    int count = specialiser.isWatched() ? 0 : gatesOf(chain);
    if (count == 0) {
      return NONE;
    }
    Gate[] g = new Gate[8];
    for (int i = 0; i < g.length; i++) {
      Site sequence = chain.children[Math.min(i, count - 1)];
      Step guard = ((Guard) specialiser.stepOf(sequence.children[0])).step();
      g[i] =
          new Gate(
              sequence.id,
              specialiser.events.traced() ? new TracedGuard(sequence.id, guard) : guard);
    }
    Gates gates = new Gates(chain.id, count, g[0], g[1], g[2], g[3], g[4], g[5], g[6], g[7]);
    return specialiser.copy(new Screen(gates), gates);
  }

  static boolean isGuard(Site site) {
    Site sequence = site.parent;
    return site.index == 0
        && sequence != null
        && sequence.parent != null
        && sequence.index < gatesOf(sequence.parent);
  }

  private static int gatesOf(Site chain) {
    int count = 0;
    while (passes(chain, FAILURE)
        && count < chain.children.length
        && passes(chain.children[count], SUCCESS)
        && chain.children[count].children[0].plan.has(Trait.INSTANT)) {
      count++;
    }
    return count < WORTH_IT_FROM ? 0 : count;
  }

  private static boolean passes(Site site, int status) {
    return site.plan.kind() instanceof Chain chain && chain.passes() == status;
  }
}
