package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.NEVER;
import static dev.espalier.internal.check.Effect.PAUSE;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Effect;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.InboxSpec;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.InboxQueue;
import dev.espalier.internal.run.Inboxes;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Fault;
import dev.espalier.ports.Cell;
import java.util.List;

/**
 * Is RUNNING until it can move a value from an inbox to a key. It holds no value between ticks, so
 * a halt or a pause has nothing to put back.
 */
public record Receive(int id, int queue, Cell<Object> key) implements Step {
  static final Signature.Port INBOX = new Signature.Port("inbox", String.class, true, 0);
  private static final Signature.Port KEY = new Signature.Port("key", Object.class, true, 0);

  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of("receive", Shape.ACTION, Trait.INFALLIBLE, Trait.JAVA_ONLY)
              .reading(INBOX, KEY)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          // It counts as slow, since the value that it took will not be there when it starts again.
          Effect taken = PAUSE.then(Effect.setting(flow.keys(Mode.WRITE)));
          return new Outcomes(taken, NEVER, NEVER, PAUSE);
        }

        @Override
        public boolean placesOwnWrites() {
          return true;
        }

        @Override
        public Step step(Assembly a) {
          return new Receive(
              a.id(), Inboxes.slotOf(a.code(InboxSpec.class), a.assembler), a.cell(KEY.name()));
        }
      };

  public static Plan plan(InboxSpec<?> inbox, KeySpec<?> key) {
    return KIND.draft(List.of(), new Source.Constant<>(inbox.name()))
        .port(KEY.name(), Mode.WRITE, key)
        .code(inbox)
        .build();
  }

  @Override
  public int tick(Run run) {
    InboxQueue waiting = InboxQueue.at(run, queue);
    return run.settle(id, waiting.isPending() && take(run, waiting) ? SUCCESS : RUNNING);
  }

  private boolean take(Run run, InboxQueue waiting) {
    try {
      // After a stop nothing would act on the value, so it stays in the inbox.
      run.mayStart();
      Object value = waiting.take();
      if (value == null) {
        return false;
      }
      key.set(run, value);
    } catch (Throwable thrown) {
      throw Fault.at(id, thrown);
    }
    if (waiting.isPending()) {
      // A burst wakes the loop only once, and each further value would wait for a whole period.
      run.wake();
    }
    return true;
  }
}
