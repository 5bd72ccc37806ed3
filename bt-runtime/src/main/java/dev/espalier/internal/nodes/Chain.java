package dev.espalier.internal.nodes;

import static dev.espalier.internal.model.Trait.CHAIN;
import static dev.espalier.internal.model.Trait.INSTANT_IF_CHILDREN_ARE;
import static dev.espalier.internal.model.Trait.REACTIVE;
import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SKIPPED;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.InOrder;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Cursor;
import dev.espalier.internal.run.Halting;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Schema;
import java.util.List;

/** Sequences and fallbacks, with memory or reactive: ticks children in order until one stops it. */
public final class Chain extends BuiltIn {
  public static final Chain SEQUENCE = new Chain("sequence", Shape.SEQUENCE);
  public static final Chain FALLBACK = new Chain("fallback", Shape.FALLBACK);
  public static final Chain REACTIVE_SEQUENCE =
      new Chain("reactiveSequence", Shape.REACTIVE_SEQUENCE);
  public static final Chain REACTIVE_FALLBACK =
      new Chain("reactiveFallback", Shape.REACTIVE_FALLBACK);
  public static final Chain AND = new Chain("and", Shape.SEQUENCE);
  public static final Chain OR = new Chain("or", Shape.FALLBACK);
  static final List<Chain> KINDS =
      List.of(SEQUENCE, FALLBACK, REACTIVE_SEQUENCE, REACTIVE_FALLBACK, AND, OR);

  /** Only names its child, at next to no cost. */
  static final Chain SUBTREE = new Chain("SubTree", Shape.DECORATOR);

  /** From this many levels of chains with memory, a hot tree jumps straight to what is running. */
  private static final int DEEP = 4;

  private Chain(String name, Shape shape) {
    super(
        shape == Shape.REACTIVE_SEQUENCE || shape == Shape.REACTIVE_FALLBACK
            ? Signature.of(name, shape, CHAIN, INSTANT_IF_CHILDREN_ARE, REACTIVE)
            : Signature.of(name, shape, CHAIN, INSTANT_IF_CHILDREN_ARE));
  }

  /** Gives the status at which it goes on to the next child. */
  public int passes() {
    Shape shape = signature().shape();
    return shape == Shape.FALLBACK || shape == Shape.REACTIVE_FALLBACK ? FAILURE : SUCCESS;
  }

  @Override
  public Outcomes outcomes(Flow flow) {
    Flow ordered = passes() == SUCCESS ? flow : flow.mirrored();
    Outcomes outcomes = has(REACTIVE) ? InOrder.reactive(ordered) : InOrder.sequence(ordered);
    return passes() == SUCCESS ? outcomes : outcomes.inverted();
  }

  @Override
  public Bypass bypass() {
    return passes() == SUCCESS ? Bypass.OTHERWISE : Bypass.AFTER_FAILURE;
  }

  @Override
  public Step step(Assembly a) {
    Site site = a.site;
    if ((site.parent == null || !site.parent.plan.isSequential()) && runsAtDepth(site, DEEP)) {
      a.slots().add(Schema.Array.NUMBERS, Schema.Content.CACHE);
    }
    Step[] children = new Step[site.children.length];
    for (int i = 0; i < children.length; i++) {
      children[i] = a.assembler.stepOf(site.children[i]);
    }
    return new Walk(site.id, passes(), !has(REACTIVE), a.assembler.layout.isTall, children);
  }

  private static boolean runsAtDepth(Site site, int depth) {
    if (site.plan.has(Trait.INSTANT) || !site.plan.isSequential() || depth == 0) {
      return !site.plan.has(Trait.INSTANT) && depth == 0;
    }
    for (Site child : site.children) {
      if (runsAtDepth(child, depth - 1)) {
        return true;
      }
    }
    return false;
  }

  /**
   * A robot at 50 Hz runs this with cold caches and barely compiled, where each further method
   * costs more than all of its work. So the usual case calls nothing but the children.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Walk(int id, int passes, boolean remembers, boolean tall, Step[] children)
      implements Step {
    @Override
    public int tick(Run run) {
      byte[] state = run.state;
      int index = 0;
      if (remembers && (state[id] & RUNNING) != 0) {
        index = tall ? Cursor.of(run, id) : (state[id] & Cursor.BITS) >> Cursor.SHIFT;
      }
      int status = children[index].tick(run);
      while ((status == passes || status == SKIPPED) && index < children.length - 1) {
        index++;
        status = children[index].tick(run);
      }
      int place = index << Cursor.SHIFT;
      if (tall
          || status == SKIPPED
          || ((state[id] & RUNNING) != 0 && (state[id] & Cursor.BITS) > place)) {
        return stopAt(run, index, status);
      }
      state[id] = (byte) (place | status);
      return status;
    }

    private int stopAt(Run run, int index, int status) {
      boolean halts = run.isRunning(id) && Cursor.of(run, id) > index;
      if (halts) {
        Halting.haltPrevious(run, run.program.layout.sites[id]);
      }
      // A chain whose last child was skipped has passed, unless all the others were skipped too.
      int result = status == SKIPPED && !run.allChildrenSkipped(id) ? passes : status;
      Cursor.store(run, id, index, halts ? Cursor.afterHalting(result) : result);
      return result;
    }
  }
}
