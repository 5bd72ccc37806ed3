package dev.espalier.debug;

import dev.espalier.NodeInfo;
import java.util.Locale;

/** The family that a node is drawn as. */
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

  /**
   * Gives the mark for this family in text.
   *
   * @hidden
   */
  public String symbol() {
    return symbol;
  }

  /**
   * Gives a node's family.
   *
   * @hidden
   */
  public static Shape of(NodeInfo node) {
    if (node.children().isEmpty()) {
      return node.role() == NodeInfo.Role.CONDITION ? CONDITION : ACTION;
    }
    if (node.role() == NodeInfo.Role.DECORATOR) {
      return DECORATOR;
    }
    String kind = node.kind().toLowerCase(Locale.ROOT);
    boolean reactive = kind.startsWith("reactive");
    if (kind.contains("sequence") || kind.equals("and")) {
      return reactive ? REACTIVE_SEQUENCE : SEQUENCE;
    }
    if (kind.contains("fallback") || kind.equals("or")) {
      return reactive ? REACTIVE_FALLBACK : FALLBACK;
    }
    return kind.contains("parallel") || kind.equals("race") || kind.equals("deadline")
        ? PARALLEL
        : CONTROL;
  }
}
