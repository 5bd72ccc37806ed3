package dev.espalier.debug;

import dev.espalier.NodeInfo;
import dev.espalier.PortInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.internal.text.Text;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Draws trees as indented text, as Graphviz DOT and as Mermaid. Every line ends in a line feed. */
public final class Render {
  private Render() {}

  /** {@return one line per node, with its {@link Shape}'s symbol, its name and its ports} */
  public static String text(TreeDefinition definition) {
    return indented(definition, node -> "", node -> title(node, PortInfo::toString));
  }

  /** {@return one line per node, with its status and its ports' values; call it between ticks} */
  public static String text(Tree tree) {
    return indented(
        tree.definition(),
        node -> tree.status(node).symbol() + " ",
        node ->
            title(node, tree::describe)
                + (tree.status(node) == Status.IDLE ? "" : "  " + tree.status(node))
                + tree.failureCause(node).map(cause -> ": " + Text.cause(cause)).orElse(""));
  }

  /** {@return a graph for Graphviz} */
  public static String dot(TreeDefinition definition) {
    return Diagrams.dot(definition);
  }

  /** {@return a Mermaid flowchart, which GitHub and GitLab draw in Markdown} */
  public static String mermaid(TreeDefinition definition) {
    return Diagrams.mermaid(definition);
  }

  static String indented(
      TreeDefinition definition,
      Function<NodeInfo, String> margin,
      Function<NodeInfo, String> line) {
    int[] depths = new int[definition.size()];
    StringBuilder text = new StringBuilder();
    for (NodeInfo node : definition.nodes()) {
      depths[node.id()] = node.parent().map(parent -> depths[parent.id()] + 1).orElse(0);
      text.append(margin.apply(node))
          .append("  ".repeat(depths[node.id()]))
          .append(Text.printable(line.apply(node)))
          .append('\n');
    }
    return text.toString();
  }

  static boolean nameHidesKind(NodeInfo node) {
    return !node.children().isEmpty() && !node.name().equalsIgnoreCase(node.kind());
  }

  private static String title(NodeInfo node, Function<PortInfo, String> port) {
    String ports = node.ports().stream().map(port).collect(Collectors.joining(", "));
    return Shape.of(node).symbol()
        + " "
        + node.name()
        + (nameHidesKind(node) ? ": " + node.kind() : "")
        + (ports.isEmpty() ? "" : "(" + ports + ")");
  }
}
