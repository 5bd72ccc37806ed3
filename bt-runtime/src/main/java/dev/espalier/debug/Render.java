package dev.espalier.debug;

import dev.espalier.Explanation;
import dev.espalier.NodeInfo;
import dev.espalier.PortInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.internal.text.Captions;
import dev.espalier.internal.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Draws trees as indented text, as Graphviz DOT and as Mermaid. Every line ends in a line feed.
 *
 * <pre>{@code
 * System.out.print(Render.text(tree));
 * }</pre>
 */
public final class Render {
  private static final int MAX_LINE = 200;
  private static final int MERMAID_EDGES = 500;
  private static final int MERMAID_CHARACTERS = 50_000;

  /** Mermaid finds HTML, Markdown, directives, icons and formulas in labels, all by punctuation. */
  private static final Pattern MERMAID_MARKUP =
      Pattern.compile(
          // Spelt out, since Android's \p{Punct} leaves out symbols such as < and $.
          "[!-'*+:;<>@\\[-\\^`|~]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})|^[ -]|(?<=^\\d{1,9})[.)]");

  private Render() {}

  /** {@return one line per node, with its {@link Shape}'s symbol, its name and its ports} */
  public static String text(TreeDefinition definition) {
    return indented(definition, node -> "", node -> title(node, PortInfo::toString));
  }

  /** {@return one line per node, with its status and its ports' values; call it between ticks} */
  public static String text(Tree tree) {
    Map<NodeInfo, String> waits = new HashMap<>();
    for (Explanation.Reason reason : tree.explain().reasons()) {
      if (reason.note().startsWith("waits for ")) {
        waits.put(reason.node(), ": " + reason.note());
      }
    }
    return indented(
        tree.definition(),
        node -> Captions.symbol(tree.status(node)) + " ",
        node ->
            title(node, port -> Captions.port(tree, port))
                + (tree.status(node) == Status.IDLE ? "" : "  " + tree.status(node))
                + waits.getOrDefault(node, "")
                + tree.failureCause(node).map(cause -> ": " + Text.cause(cause)).orElse(""));
  }

  /** {@return a graph for Graphviz} */
  public static String dot(TreeDefinition definition) {
    StringBuilder out = new StringBuilder("digraph tree {\n  ordering=out;\n");
    out.append("  node [fontname=\"sans-serif\"];\n  edge [arrowhead=none];\n");
    for (NodeInfo node : definition.nodes()) {
      String look =
          switch (Shape.of(node)) {
            case ACTION -> "shape=box, style=rounded";
            case CONDITION -> "shape=ellipse";
            case DECORATOR -> "shape=hexagon";
            default -> "shape=box";
          };
      out.append("  n" + node.id() + " [label=\"" + label(node, Render::inDot, "\\n") + "\", ");
      out.append(look).append("];\n");
      node.parent()
          .ifPresent(above -> out.append("  n" + above.id() + " -> n" + node.id() + ";\n"));
    }
    return out.append("}\n").toString();
  }

  /**
   * {@return a Mermaid flowchart, which GitHub and GitLab draw in Markdown} Mermaid refuses more
   * than 500 edges or 50,000 characters, so the deepest levels of a larger tree are left out, and
   * each node says how many are missing below it.
   */
  public static String mermaid(TreeDefinition definition) {
    List<NodeInfo> byLevel = new ArrayList<>(List.of(definition.nodes().get(0)));
    for (int i = 0; i < byLevel.size() && byLevel.size() <= MERMAID_EDGES; i++) {
      byLevel.addAll(byLevel.get(i).children());
    }
    for (int count = Math.min(byLevel.size(), MERMAID_EDGES + 1); ; count = count * 9 / 10) {
      String chart = mermaid(definition, byLevel.subList(0, count));
      if (chart.length() <= MERMAID_CHARACTERS || count == 1) {
        return chart;
      }
    }
  }

  private static String mermaid(TreeDefinition definition, List<NodeInfo> drawn) {
    // By node: the nearest one that is drawn, which is itself or above it.
    int[] drawnAs = new int[definition.size()];
    int[] missing = new int[definition.size()];
    for (NodeInfo node : drawn) {
      drawnAs[node.id()] = node.id();
    }
    for (NodeInfo node : definition.nodes()) {
      if (drawnAs[node.id()] != node.id()) {
        drawnAs[node.id()] = drawnAs[node.parent().get().id()];
        missing[drawnAs[node.id()]]++;
      }
    }
    StringBuilder out = new StringBuilder("flowchart TD\n");
    for (NodeInfo node : definition.nodes()) {
      if (drawnAs[node.id()] != node.id()) {
        continue;
      }
      String folded =
          missing[node.id()] == 0 ? "" : "<br/>(" + missing[node.id()] + " more not shown)";
      String label = "\"" + label(node, Render::inMermaid, "<br/>") + folded + "\"";
      String box =
          switch (Shape.of(node)) {
            case ACTION -> "(" + label + ")";
            case CONDITION -> "([" + label + "])";
            case DECORATOR -> "{{" + label + "}}";
            default -> "[" + label + "]";
          };
      out.append("  n" + node.id() + box + "\n");
      node.parent()
          .ifPresent(above -> out.append("  n" + above.id() + " --- n" + node.id() + "\n"));
    }
    return out.toString();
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

  private static boolean nameHidesKind(NodeInfo node) {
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

  private static String label(NodeInfo node, UnaryOperator<String> escape, String lineBreak) {
    List<String> lines =
        new ArrayList<>(List.of(node.name().isBlank() ? node.kind() : node.name()));
    if (nameHidesKind(node)) {
      lines.add(node.kind());
    }
    node.ports().forEach(port -> lines.add(port.toString()));
    return lines.stream()
        .map(line -> escape.apply(Text.printable(Text.shortened(line, MAX_LINE))))
        .collect(Collectors.joining(lineBreak));
  }

  /** Graphviz reads character entities even in a quoted label. */
  private static String inDot(String text) {
    return text.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
  }

  @SuppressWarnings("JdkObsolete")
  private static String inMermaid(String text) {
    // Android's Matcher takes neither a function nor a StringBuilder.
    StringBuffer safe = new StringBuffer();
    Matcher mark = MERMAID_MARKUP.matcher(text);
    while (mark.find()) {
      mark.appendReplacement(safe, "#" + (int) mark.group().charAt(0) + ";");
    }
    return mark.appendTail(safe).toString();
  }
}
