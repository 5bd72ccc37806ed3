package dev.espalier.internal.run;

import dev.espalier.internal.model.Plan;

/** Makes a node's step. It is called again for a hot tree, and must do the same each time. */
@FunctionalInterface
public interface StepMaker {
  Step step(Assembly assembly);

  static StepMaker of(Plan plan) {
    return (StepMaker) plan.kind();
  }
}
