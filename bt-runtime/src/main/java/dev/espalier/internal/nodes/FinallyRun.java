package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.IDLE;
import static dev.espalier.internal.state.Codes.RUNNING;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Effect;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.CleanUp;
import dev.espalier.internal.run.CleanUps;
import dev.espalier.internal.run.Inspection;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Runs its second child once after each run of its first. If it is halted, {@link CleanUps} does.
 *
 * @param result the slot of the first child's result, which is IDLE until it has one
 */
public record FinallyRun(Site site, Step body, Branch cleanUp, Timer limit, int result)
    implements CleanUp.Owner {
  static {
    Preload.classes(Inspection.class, CleanUp.class, CleanUp.Unfinished.class);
  }

  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of(
                  "finallyRun",
                  Shape.CONTROL,
                  Trait.INSTANT_IF_CHILDREN_ARE,
                  Trait.CLEANS_UP,
                  Trait.ASKS_FOR_CAUSE)
              .children(2, 2, 0)
              .reading(Timer.PORT)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          boolean runs = !flow.plan().has(Trait.INSTANT);
          Effect wait = runs ? Effect.MAYBE_PAUSE : Effect.NOTHING;
          Outcomes body = flow.tick(0, wait);
          Effect ended = body.finished().or(body.skipped());
          Effect halted = body.running().or(Effect.PAUSE.when(flow.child(0).running().possible()));
          Effect start = ended.or(halted).then(wait);
          Outcomes all = flow.tickEvenAfterHalt(1, start);
          flow.readsAfter(start.then(flow.whileHalted()));
          Effect done = wait.then(flow.child(1).passed());
          Effect failed = wait.then(flow.child(1).failure().or(flow.child(1).running()));
          return new Outcomes(
              body.success().then(done),
              body.failure().then(done).or(ended.then(failed)).or(wait.when(runs)),
              body.skipped().then(done),
              body.running().or(all.running()).or(Effect.PAUSE.when(runs)));
        }

        @Override
        public Step step(Assembly a) {
          return new FinallyRun(
              a.site, a.child(0).step(), a.child(1), Timer.bind(a), a.progress().newByte());
        }
      };

  @Override
  public int tick(Run run) {
    if (run.state[site.id] != RUNNING) {
      int held = site.plan.has(Trait.INSTANT) ? IDLE : admit(run);
      if (held != IDLE) {
        return held;
      }
      run.state[result] = IDLE;
      run.settle(cleanUp.id(), IDLE);
      run.settle(site.id, RUNNING);
    }
    if (run.state[result] == IDLE) {
      int status = body.tick(run);
      if (status == RUNNING) {
        return RUNNING;
      }
      run.state[result] = (byte) status;
    }
    // Inner clean-ups come first.
    if (!run.isRunning(cleanUp.id()) && CleanUps.leftBy(run, site.children[0]) != null) {
      return RUNNING;
    }
    int status = tickCleanUp(run);
    if (status == FAILURE) {
      return run.fail(site.id, causeOfFailure(run));
    }
    return run.settle(site.id, status == RUNNING ? RUNNING : run.state[result]);
  }

  private int admit(Run run) {
    CleanUp left = leftFromLastRun(run);
    if (!site.urgent) {
      return CleanUps.admit(run, site, left);
    }
    if (left != null) {
      CleanUps.cut(run, left, site.children[0]);
    }
    return IDLE;
  }

  private @Nullable CleanUp leftFromLastRun(Run run) {
    List<CleanUp> all = CleanUps.of(run);
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).owner.id == site.id) {
        return all.get(i);
      }
    }
    return null;
  }

  @Override
  public int tickCleanUp(Run run) {
    if (!run.isRunning(cleanUp.id())) {
      limit.start(run);
    } else if (limit.isUp(run)) {
      run.halt(cleanUp.id());
      return FAILURE;
    }
    return cleanUp.step().tick(run);
  }

  @Override
  public Throwable causeOfFailure(Run run) {
    if (run.statusOf(cleanUp.id()) != FAILURE) {
      return new TimeoutException(CleanUp.describe(site) + " passed its limit");
    }
    Throwable cause = Inspection.causeBehind(run, site.children[1]);
    return cause == null ? new CleanUp.Unfinished(site, "failed") : cause;
  }

  @Override
  public void halt(Run run) {
    CleanUps.add(run, site);
  }

  @Override
  public boolean hasHook() {
    return false;
  }
}
