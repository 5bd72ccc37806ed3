package dev.espalier.internal.nodes;

import static dev.espalier.internal.nodes.RealPort.Range.PROBABILITY;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Dice;

/** Holds with a probability, drawn anew each time that it is asked. */
public record Chance(int id, RealPort probability, Dice dice) implements Step {
  private static final Signature.Port PORT =
      new Signature.Port("probability", Double.class, true, 0);

  public static final BuiltIn KIND =
      new BuiltIn(Signature.of("chance", Shape.CONDITION, Trait.INSTANT).reading(PORT)) {
        @Override
        void checkIfConstant(Signature.Port port, Source<?> source) {
          PROBABILITY.checkIfConstant(port.name(), source);
        }

        @Override
        public Outcomes outcomes(Flow flow) {
          return flow.leaf();
        }

        @Override
        public Step step(Assembly a) {
          return new Chance(a.id(), RealPort.bind(a, PORT.name(), PROBABILITY), a.assembler.dice());
        }
      };

  @Override
  public int tick(Run run) {
    return run.settle(id, Codes.of(probability.read(run) > dice.fraction(run)));
  }
}
