package dev.espalier.spi;

import dev.espalier.Node;

/**
 * The superclass of each action that the processor writes. Only generated code extends it, as here:
 *
 * <pre>
 * public static final class BackUpNode extends GeneratedAction {
 * </pre>
 */
public abstract class GeneratedAction extends Node {
  /** Makes the node of a binding whose required ports are wired. */
  protected GeneratedAction(Binding binding) {
    super(binding);
  }

  @Override
  public final Node invert() {
    return super.invert();
  }

  @Override
  public final Node named(String name) {
    return super.named(name);
  }
}
