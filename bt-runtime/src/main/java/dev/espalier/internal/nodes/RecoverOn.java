package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.FAILURE;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Effect;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Inspection;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;
import dev.espalier.internal.state.StandInException;
import java.util.List;

/** Goes on with its second child if the first fails because of one type of exception. */
public record RecoverOn(int id, Site guarded, Step main, Class<?> type, Branch handler)
    implements Step {
  static {
    Preload.classes(Inspection.class, StandInException.class);
  }

  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of(
                  "recoverOn",
                  Shape.CONTROL,
                  Trait.INSTANT_IF_CHILDREN_ARE,
                  Trait.ASKS_FOR_CAUSE,
                  Trait.JAVA_ONLY)
              .children(2, 2, 0)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          Outcomes main = flow.tick(0, Effect.NOTHING);
          return main.or(flow.tick(1, main.failure().then(storedCauses(flow))));
        }

        @Override
        public Bypass bypass() {
          return Bypass.AFTER_FAILURE;
        }

        @Override
        public Step step(Assembly a) {
          return new RecoverOn(
              a.id(), a.site.children[0], a.child(0).step(), a.code(Class.class), a.child(1));
        }
      };

  public static Plan plan(Plan main, Class<? extends Throwable> type, Plan handler) {
    return KIND.draft(List.of(main, handler))
        .reads("cause", new Source.Constant<>(type.getSimpleName()))
        .code(type)
        .build();
  }

  /**
   * The handler starts only on its type of exception, so a {@code causeInto} that has just passed
   * the failure up has stored that, if its key can hold it.
   */
  private static Effect storedCauses(Flow flow) {
    Class<?> type = flow.plan().code() instanceof Class<?> handled ? handled : Throwable.class;
    Effect stored = Effect.NOTHING;
    for (Plan below = flow.plan().children().get(0);
        below.kind().equals(CauseInto.KIND) || below.kind() instanceof Loop;
        below = below.children().get(0)) {
      if (below.kind().equals(CauseInto.KIND)) {
        KeySpec<?> key = CauseInto.keyOf(below);
        // The javac plugin's keys all hold Object, which leaves this to the check at run time.
        if (key.rawType().isAssignableFrom(type)) {
          stored = stored.then(flow.setting(key));
        }
      }
    }
    return stored;
  }

  @Override
  public int tick(Run run) {
    if (run.begin(id) || !run.isRunning(handler.id())) {
      int status = main.tick(run);
      if (status != FAILURE || !StandInException.isA(type, Inspection.causeBehind(run, guarded))) {
        return run.settle(id, status);
      }
    }
    return run.settle(id, handler.step().tick(run));
  }
}
