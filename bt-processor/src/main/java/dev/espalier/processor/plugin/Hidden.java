package dev.espalier.processor.plugin;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Effect;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.FlowRule;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Kind;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Trait;

/**
 * A node that javac cannot see into. No path leads through it, so nothing that depends on it is
 * reported. Its child, if it has one, is as much of it as can be seen.
 */
final class Hidden extends Kind implements FlowRule {
  static final Hidden KIND = new Hidden();

  private Hidden() {
    super(Signature.of("a node", Shape.CONTROL, Trait.HIDDEN).children(0, 1, 0));
  }

  @Override
  public Outcomes outcomes(Flow flow) {
    flow.anyAfter(Effect.NOTHING);
    return Outcomes.NONE;
  }

  @Override
  public Restart restart() {
    return Restart.SOMETIMES;
  }
}
