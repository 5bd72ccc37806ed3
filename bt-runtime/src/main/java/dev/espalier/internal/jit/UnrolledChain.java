package dev.espalier.internal.jit;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SKIPPED;
import static dev.espalier.internal.state.Codes.STATUS_BITS;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.nodes.Chain;
import dev.espalier.internal.run.Cursor;
import dev.espalier.internal.run.Halting;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The form of a {@link Chain} that the JIT can inline whole. It is a template.
 *
 * <p>Each child has a field and a call of its own instead of a loop, so that in a copy of this
 * class every child is a constant that the JIT inlines. Each method fetches the links itself: as an
 * argument they would be no constant whenever the JIT compiles that method alone.
 */
final class UnrolledChain implements Step {
  private static final int CURSOR_SHIFT = Cursor.SHIFT;
  private static final @Nullable Links FIXED = Templates.data(MethodHandles.lookup(), Links.class);

  static Step of(Site site, Chain kind, Specialiser specialiser) {
    int last = site.children.length - 1;
    Step[] c = new Step[Layout.CHAIN_WIDTH];
    Arrays.setAll(c, i -> specialiser.stepOf(site.children[Math.min(i, last)]));
    Step haltPrevious =
        run -> {
          Halting.haltPrevious(run, site);
          return Codes.IDLE;
        };
    Links links =
        new Links(
            site.id,
            (RUNNING | SUCCESS | FAILURE) & ~kind.passes(),
            site.plan.isSequential(),
            last,
            Screen.of(site, specialiser),
            specialiser.apart(haltPrevious),
            c[0],
            c[1],
            c[2],
            c[3],
            c[4],
            c[5],
            c[6],
            c[7]);
    return specialiser.copy(new UnrolledChain(links), links);
  }

  record Links(
      int id,
      int stops,
      boolean remembers,
      int last,
      Step screen,
      Step haltPrevious,
      Step c0,
      Step c1,
      Step c2,
      Step c3,
      Step c4,
      Step c5,
      Step c6,
      Step c7) {}

  private final Links links;

  UnrolledChain(Links links) {
    this.links = links;
  }

  @Override
  public int tick(Run run) {
    Links k = FIXED != null ? FIXED : links;
    byte[] state = run.state;
    int id = k.id();
    boolean remembers = k.remembers();
    int before = state[id];
    int from = remembers && (before & RUNNING) != 0 ? before >> CURSOR_SHIFT : k.screen().tick(run);
    if (from > k.last()) {
      state[id] = (byte) (k.last() << CURSOR_SHIFT | FAILURE);
      return FAILURE;
    }
    int after = k.last() < 2 ? tickTwo(run, from) : tickEight(run, from);
    if (!remembers && before > (after | STATUS_BITS) && (before & RUNNING) != 0) {
      k.haltPrevious().tick(run);
      after = Cursor.afterHalting(after);
    }
    if ((after & SKIPPED) != 0) {
      after = afterSkippedLast(run, after);
    }
    state[id] = (byte) after;
    return after & STATUS_BITS;
  }

  /** A chain whose last child was skipped has passed, unless all the others were skipped too. */
  private int afterSkippedLast(Run run, int after) {
    Links k = FIXED != null ? FIXED : links;
    return run.allChildrenSkipped(k.id())
        ? after
        : after ^ (SKIPPED | ((SUCCESS | FAILURE) & ~k.stops()));
  }

  /** Spares the commonest chains from using up the JIT's inlining budget on six absent children. */
  private int tickTwo(Run run, int from) {
    Links k = FIXED != null ? FIXED : links;
    if (from == 0) {
      int status = k.c0().tick(run);
      if ((status & k.stops()) != 0 || k.last() == 0) {
        return status;
      }
    }
    return 1 << CURSOR_SHIFT | k.c1().tick(run);
  }

  @SuppressWarnings("fallthrough")
  private int tickEight(Run run, int from) {
    Links k = FIXED != null ? FIXED : links;
    int stops = k.stops();
    int last = k.last();
    int status;
    switch (from) {
      case 0:
        if (((status = k.c0().tick(run)) & stops) != 0) {
          return status;
        }
      // fall through
      case 1:
        if (((status = k.c1().tick(run)) & stops) != 0) {
          return 1 << CURSOR_SHIFT | status;
        }
      // fall through
      case 2:
        if (((status = k.c2().tick(run)) & stops) != 0 || last == 2) {
          return 2 << CURSOR_SHIFT | status;
        }
      // fall through
      case 3:
        if (((status = k.c3().tick(run)) & stops) != 0 || last == 3) {
          return 3 << CURSOR_SHIFT | status;
        }
      // fall through
      case 4:
        if (((status = k.c4().tick(run)) & stops) != 0 || last == 4) {
          return 4 << CURSOR_SHIFT | status;
        }
      // fall through
      case 5:
        if (((status = k.c5().tick(run)) & stops) != 0 || last == 5) {
          return 5 << CURSOR_SHIFT | status;
        }
      // fall through
      case 6:
        if (((status = k.c6().tick(run)) & stops) != 0 || last == 6) {
          return 6 << CURSOR_SHIFT | status;
        }
      // fall through
      default:
        return 7 << CURSOR_SHIFT | k.c7().tick(run);
    }
  }

  /**
   * Gives the index of a chain's running child, or a number past every index. It has no branch,
   * which in a swarm would be one more to mispredict.
   */
  static int runningChild(Run run, int id) {
    int state = run.state[id];
    return (state & Cursor.BITS) >> CURSOR_SHIFT | (~state & RUNNING) * Layout.CHAIN_WIDTH;
  }
}
