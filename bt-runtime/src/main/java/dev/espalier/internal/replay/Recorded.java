package dev.espalier.internal.replay;

import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.WAITING;

import dev.espalier.NodeInfo.Role;
import dev.espalier.internal.action.ActionAssembly;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.FinallyDo;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Fault;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import java.util.NoSuchElementException;
import java.util.Optional;

/**
 * Puts stand-ins that ask a {@link Prompter} in the place of the user's code. None claims an
 * actuator, as unbound nodes cannot tell two robots apart: the recording says who had to wait, and
 * who was halted for whom.
 */
record Recorded(Prompter prompter) implements Answers {
  @Override
  public Step step(Assembly node) {
    Plan plan = node.plan();
    Site site = node.site;
    if (Answers.isAsked(plan)) {
      return isAction(plan)
          ? new ActionAssembly(node).told(run -> prompter.evict(site), run -> prompter.answer(site))
          : run -> answerAtOnce(run, site);
    }
    if (plan.kind().equals(FinallyDo.KIND)) {
      return new FinallyDo(
          site.id, node.child(0).step(), run -> prompter.hookRan(), plan.has(Trait.RESTARTABLE));
    }
    return plan.claims().isEmpty()
        ? Answers.REAL.step(node)
        : new Holder(site, node.child(0).step(), prompter);
  }

  /**
   * Says whether the real leaf has the life of an action: it is held back, halted and paused so.
   */
  private static boolean isAction(Plan plan) {
    boolean longCustom =
        plan.has(Trait.CUSTOM)
            && !plan.has(Trait.INSTANT)
            && !plan.has(Trait.OUTLASTS_SKIP)
            && !plan.has(Trait.OUTLASTS_RESULT);
    return plan.role() == Role.ACTION
        && (plan.has(Trait.GENERATED) || plan.has(Trait.LAMBDA) || longCustom);
  }

  private int answerAtOnce(Run run, Site site) {
    try {
      return run.settle(site.id, prompter.answer(site));
    } catch (Throwable thrown) {
      throw Fault.at(site.id, thrown);
    }
  }

  /** Stands in for {@code uses}. */
  private record Holder(Site site, Step child, Prompter prompter) implements Step.Haltable {
    @Override
    public int tick(Run run) {
      if (run.state[site.id] != RUNNING) {
        run.begin(site.id);
        prompter.evict(site);
        if (prompter.isHeld(site)) {
          run.settle(site.id, RUNNING | WAITING);
          return RUNNING;
        }
        run.settle(site.id, RUNNING);
      }
      return run.settle(site.id, child.tick(run));
    }

    @Override
    public void halt(Run run) {}

    @Override
    public InPause inPause() {
      return InPause.KEEPS_PLACE_AFTER_HOOK;
    }
  }

  @Override
  public Step around(Site site, Step step) {
    return run -> {
      Site outer = prompter.enter(site);
      int status = step.tick(run);
      prompter.leave(site, outer);
      return status;
    };
  }

  @Override
  public InPort<?> input(Assembly node, PortUse port) {
    return Answers.isSupplied(node.plan(), port)
        ? new Supplied(node.site, port.name(), prompter)
        : Answers.REAL.input(node, port);
  }

  private record Supplied(Site site, String port, Prompter prompter) implements InPort<Object> {
    @Override
    public Object get(Frame frame) {
      return find(frame)
          .orElseThrow(() -> new NoSuchElementException("the port '" + port + "' had no value"));
    }

    @Override
    public boolean isSet(Frame frame) {
      return find(frame).isPresent();
    }

    @Override
    public Optional<Object> find(Frame frame) {
      return Optional.ofNullable(prompter.read(site, port));
    }
  }

  @Override
  public boolean drives() {
    return false;
  }
}
