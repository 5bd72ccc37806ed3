package dev.espalier.spi;

import dev.espalier.ConditionNode;

/** The base of each generated condition. */
public abstract class GeneratedCondition extends ConditionNode {
  /** Makes the node of a binding whose required ports are wired. */
  protected GeneratedCondition(Binding binding) {
    super(binding);
  }
}
