package dev.espalier.internal.nodes;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.InboxSpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.InboxQueue;
import dev.espalier.internal.run.Inboxes;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import java.util.List;

/** Holds while a value waits in an inbox, and takes none. */
public record IsPending(int id, int queue) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of("isPending", Shape.CONDITION, Trait.INSTANT, Trait.JAVA_ONLY)
              .reading(Receive.INBOX)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          return flow.leaf();
        }

        @Override
        public Step step(Assembly a) {
          return new IsPending(a.id(), Inboxes.slotOf(a.code(InboxSpec.class), a.assembler));
        }
      };

  public static Plan plan(InboxSpec<?> inbox) {
    return KIND.draft(List.of(), new Source.Constant<>(inbox.name())).code(inbox).build();
  }

  @Override
  public int tick(Run run) {
    return run.settle(id, Codes.of(InboxQueue.at(run, queue).isPending()));
  }
}
