package dev.espalier.spi;

import dev.espalier.Node;

/** The base of each generated action. */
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
