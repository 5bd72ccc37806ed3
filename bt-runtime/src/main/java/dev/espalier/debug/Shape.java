package dev.espalier.debug;

import dev.espalier.NodeInfo;
import dev.espalier.internal.model.Bridge;

/**
 * The family that a node is drawn as, such as sequence or decorator. Each has its own symbol.
 *
 * <pre>{@code
 * String symbol = Shape.of(definition.root()).symbol(); // "[->]" for a sequence
 * }</pre>
 */
public enum Shape {
  /** A leaf that does something. */
  ACTION("[!]"),
  /** A leaf that answers a question. */
  CONDITION("(?)"),
  /** A node that changes how its child runs. */
  DECORATOR("<^>"),
  /** Children in order while they succeed. */
  SEQUENCE("[->]"),
  /** A sequence that starts at its first child on every tick. */
  REACTIVE_SEQUENCE("{->}"),
  /** Children in order while they fail. */
  FALLBACK("[??]"),
  /** A fallback that starts at its first child on every tick. */
  REACTIVE_FALLBACK("{??}"),
  /** Children side by side. */
  PARALLEL("[||]"),
  /** Any other node that chooses among children. */
  CONTROL("[<>]");

  private final String symbol;

  Shape(String symbol) {
    this.symbol = symbol;
  }

  /** Gives the mark for this family in text. */
  public String symbol() {
    return symbol;
  }

  /** Gives a node's family. */
  public static Shape of(NodeInfo node) {
    return Bridge.api().site(node).face().plan.kind().signature().shape();
  }
}
