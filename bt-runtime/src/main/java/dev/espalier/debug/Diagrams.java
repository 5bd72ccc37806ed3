package dev.espalier.debug;

import dev.espalier.NodeInfo;
import dev.espalier.TreeDefinition;
import dev.espalier.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes trees in the languages of Graphviz and Mermaid. */
final class Diagrams {
  private static final int MAX_LINE = 200;

  /** Mermaid finds HTML, Markdown, directives, icons and formulas in labels, all by punctuation. */
  private static final Pattern MERMAID_MARKUP =
      Pattern.compile(
          "[\\p{Punct}&&[^.,=/{}()?_-]]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})|^[ -]|(?<=^\\d{1,9})[.)]");

  private Diagrams() {}

  static String dot(TreeDefinition definition) {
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
      out.append("  n" + node.id() + " [label=\"" + label(node, Diagrams::inDot, "\\n") + "\", ");
      out.append(look).append("];\n");
      node.parent()
          .ifPresent(above -> out.append("  n" + above.id() + " -> n" + node.id() + ";\n"));
    }
    return out.append("}\n").toString();
  }

  static String mermaid(TreeDefinition definition) {
    StringBuilder out = new StringBuilder("flowchart TD\n");
    for (NodeInfo node : definition.nodes()) {
      String label = "\"" + label(node, Diagrams::inMermaid, "<br/>") + "\"";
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

  private static String label(NodeInfo node, UnaryOperator<String> escape, String lineBreak) {
    List<String> lines =
        new ArrayList<>(List.of(node.name().isBlank() ? node.kind() : node.name()));
    if (Render.nameHidesKind(node)) {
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

  private static String inMermaid(String text) {
    return MERMAID_MARKUP
        .matcher(text)
        .replaceAll(mark -> "#" + (int) mark.group().charAt(0) + ";");
  }
}
