package dev.espalier.internal.jit;

import dev.espalier.internal.model.Site;
import dev.espalier.internal.nodes.Chain;
import dev.espalier.internal.nodes.Question;
import dev.espalier.internal.run.Assembler;
import dev.espalier.internal.run.Program;
import dev.espalier.internal.run.Program.Root;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Traced;
import dev.espalier.internal.run.Watched;

/**
 * Assembles a hot tree's code again, in the form that the JIT compiles best. Both forms work on the
 * same state, so a tree can change over between any two ticks.
 */
public final class Specialiser extends Assembler {
  private final Templates templates = new Templates();
  private final Partition partition;
  private final Shortcut.Finder shortcuts;

  private Specialiser(Program program) {
    super(program.layout, program.events, program.answers);
    partition = new Partition(layout, events.nodeTicks(), events.traced());
    shortcuts = new Shortcut.Finder(this, program.schema);
  }

  /** Switches every instance of a program to the new code, by degrees. */
  public static void handOver(Program program) {
    program.root =
        new Handover(
            program.warmUp.plain,
            rootOf(program),
            winner -> program.root = winner,
            System::nanoTime);
  }

  public static Root rootOf(Program program) {
    Specialiser specialiser = new Specialiser(program);
    Root root = specialiser.apart(specialiser.assemble());
    // A custom node that asks for other variables the second time would corrupt the state.
    return specialiser.schema.hasShapeOf(program.schema) ? root : program.warmUp.plain;
  }

  @Override
  protected Step finish(Site site, Step plain) {
    Step step =
        site.plan.kind() instanceof Chain chain ? UnrolledChain.of(site, chain, this) : plain;
    if (plain instanceof Question question) {
      step = copy(new QuestionCopy(question), question);
    }
    if (!isWatched()) {
      step = InstantAction.of(site, PolledAction.of(step, this));
      step = shortcuts.wrap(site, trace(site, plain, step));
    } else if (site.shown) {
      Watched watched = Watched.of(site, step);
      watched = watched.around(trace(site, plain, watched.step()));
      step = copy(new WatchedCopy(watched), watched);
    } else {
      step = trace(site, plain, step);
    }
    step = partition.cutsAt(site) && !(step instanceof Shortcut.Exit) ? apart(step) : step;
    return !isWatched() && Screen.isGuard(site) ? new Screen.Guard(step) : step;
  }

  @Override
  protected Step trace(Site site, Step plain, Step step) {
    Step result = super.trace(site, plain, step);
    return result instanceof Traced traced && site.children.length > 0
        ? copy(new TracedCopy(traced), traced)
        : result;
  }

  @Override
  public boolean specialises() {
    return true;
  }

  /** Has the JIT compile a step by itself. */
  @Override
  public Root apart(Step step) {
    return (Root) copy(new Unit(step), step);
  }

  /** Says whether each tick of each node is reported, which rules out shortcuts and screens. */
  boolean isWatched() {
    return events.nodeTicks();
  }

  Step copy(Step template, Object data) {
    return templates.copy(template, data);
  }
}
