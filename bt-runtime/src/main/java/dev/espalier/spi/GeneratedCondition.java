package dev.espalier.spi;

import dev.espalier.ConditionNode;

/**
 * The superclass of each condition that the processor writes. Only generated code extends it, as
 * here:
 *
 * <pre>
 * public static final class AtGoalNode extends GeneratedCondition {
 * </pre>
 */
public abstract class GeneratedCondition extends ConditionNode {
  /** Makes the node of a binding whose required ports are wired. */
  protected GeneratedCondition(Binding binding) {
    super(binding);
  }
}
