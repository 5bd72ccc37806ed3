package dev.espalier.engine;

import static dev.espalier.engine.Codes.FAILURE;
import static dev.espalier.engine.Codes.RUNNING;
import static dev.espalier.engine.Codes.SKIPPED;
import static dev.espalier.engine.Codes.STATUS_BITS;
import static dev.espalier.engine.Codes.SUCCESS;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sequences and fallbacks, with memory or reactive: ticks children in order until one stops it.
 *
 * <p>Its state is one byte: the status, and above it the index of the last child ticked. Each child
 * has a field and a call of its own instead of a loop, so that in a {@link Specialiser}'s copy of
 * this class every child is a constant that the JIT inlines. Each method fetches the links itself:
 * as an argument they would be no constant whenever the JIT compiles that method alone.
 */
public final class Chain implements Step {
  private static final int WIDTH = 8;
  private static final int CURSOR_SHIFT = 4;
  private static final int CURSOR_BITS = (WIDTH - 1) << CURSOR_SHIFT;
  private static final String GROUP = "group of children";
  private static final @Nullable Links FIXED =
      Specialiser.data(MethodHandles.lookup(), Links.class);

  /**
   * Which of the four chains a node is.
   *
   * @param passes the status at which it goes on to the next child
   * @param remembers whether it resumes at the running child, and not at the first
   */
  public record Rule(int passes, boolean remembers) implements Logic {
    public static final Rule SEQUENCE = new Rule(SUCCESS, true);
    public static final Rule REACTIVE_SEQUENCE = new Rule(SUCCESS, false);
    public static final Rule FALLBACK = new Rule(FAILURE, true);
    public static final Rule REACTIVE_FALLBACK = new Rule(FAILURE, false);

    public Plan plan(String kind, List<Plan> children) {
      return Plan.control(kind, children).instantIfChildrenAre().build(this);
    }

    @Override
    public Step build(Assembly assembly) {
      if (assembly.assembler.layout.isTall) {
        return new TallChain(assembly.id(), this, assembly.children());
      }
      int last = assembly.site.children.length - 1;
      Step[] c = new Step[WIDTH];
      for (int i = 0; i < WIDTH; i++) {
        c[i] = assembly.child(Math.min(i, last)).step();
      }
      int stops = (RUNNING | SUCCESS | FAILURE) & ~passes;
      Links links =
          new Links(
              assembly.id(),
              stops,
              remembers,
              last,
              Screen.of(assembly.site, assembly.assembler),
              new Unit(new HaltPrevious(assembly.site)),
              c[0],
              c[1],
              c[2],
              c[3],
              c[4],
              c[5],
              c[6],
              c[7]);
      return assembly.specialise(new Chain(links), links);
    }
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

  /** Is a step only so that a {@link Unit} can keep it out of the chain's compiled code. */
  private record HaltPrevious(Site chain) implements Step {
    @Override
    public int tick(Run run) {
      Halting.haltPrevious(run, chain, run.state[chain.id] >> CURSOR_SHIFT);
      return Codes.IDLE;
    }
  }

  private final Links links;

  Chain(Links links) {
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
      after = Codes.afterHalting(after);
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
    return (state & CURSOR_BITS) >> CURSOR_SHIFT | (~state & RUNNING) * WIDTH;
  }

  /** Says whether a chain has not come to that child in its current run. */
  static boolean stoppedBefore(Run run, int id, int child) {
    int cursor = (run.state[id] & CURSOR_BITS) >> CURSOR_SHIFT;
    return child > (run.program.layout.isTall ? run.number(id) : cursor);
  }

  /** Gives the part of a site's state that says how far it came, if it is a chain. */
  static int cursorBits(Site site, int state) {
    return site.plan.logic() instanceof Rule ? state & CURSOR_BITS : 0;
  }

  /** Counts the levels of sites that a node with so many children takes up. */
  static int levelsOf(Logic logic, int children) {
    int levels = 1;
    for (long span = WIDTH; logic instanceof Rule && span < children; span *= WIDTH) {
      levels++;
    }
    return levels;
  }

  /** Gives a plan's children; those of a wide chain come in at most eight chains of its kind. */
  static List<Plan> regroup(Plan plan) {
    List<Plan> children = plan.children();
    if (children.size() <= WIDTH || !(plan.logic() instanceof Rule)) {
      return children;
    }
    int span = WIDTH;
    while (span * WIDTH < children.size()) {
      span *= WIDTH;
    }
    List<Plan> groups = new ArrayList<>();
    for (int from = 0; from < children.size(); from += span) {
      List<Plan> part = children.subList(from, Math.min(from + span, children.size()));
      groups.add(
          part.size() == 1
              ? part.get(0)
              : Plan.control(GROUP, part)
                  .instantIfChildrenAre()
                  .origin(plan.origin())
                  .build(plan.logic()));
    }
    return groups;
  }

  static boolean isGroup(Plan plan) {
    return plan.logic() instanceof Rule && plan.kind().equals(GROUP);
  }
}
