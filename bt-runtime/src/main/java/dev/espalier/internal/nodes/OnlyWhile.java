package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.InOrder;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.run.Step.Branch;

/**
 * Checks its condition before each tick of its child. When it is false, halts the child and fails.
 */
public record OnlyWhile(int id, Step condition, Branch child) implements Step {
  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of("onlyWhile", Shape.DECORATOR, Trait.INSTANT_IF_CHILDREN_ARE)
              .children(2, 2, 1)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          // A reactive sequence, except that the condition's success is not the node's.
          Outcomes child = flow.child(1).after(flow.child(0).passed());
          return InOrder.reactive(flow).withSuccess(child.success()).withSkipped(child.skipped());
        }

        @Override
        public Step step(Assembly a) {
          return new OnlyWhile(a.id(), a.child(0).step(), a.child(1));
        }
      };

  @Override
  public int tick(Run run) {
    if (condition.tick(run) == SUCCESS) {
      return run.settle(id, child.step().tick(run));
    }
    run.dismiss(child.id());
    return run.settle(id, FAILURE);
  }
}
