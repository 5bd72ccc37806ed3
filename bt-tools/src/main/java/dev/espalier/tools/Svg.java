package dev.espalier.tools;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.debug.Shape;
import dev.espalier.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Draws a tree as an SVG picture, with the root on the left and children from top to bottom.
 *
 * <pre>{@code
 * Files.writeString(Path.of("tree.svg"), Svg.of(definition));
 * }</pre>
 */
public final class Svg {
  private static final int MAX_CHARACTERS = 60;
  private static final int CHARACTER = 8;
  private static final int LINE = 16;
  private static final int PADDING = 8;
  private static final int ROW_GAP = 8;
  private static final int COLUMN_GAP = 32;
  private static final int MARGIN = 16;

  /** A node's box, and the band of rows that it shares with all below it. */
  private static final class Box {
    final List<String> lines;
    final int width;
    final int height;
    long band;
    long top;
    long left;
    long middle;

    Box(List<String> lines) {
      this.lines = lines;
      width = lines.stream().mapToInt(Svg::cells).max().orElse(0) * CHARACTER + 2 * PADDING;
      height = lines.size() * LINE + PADDING + 2;
    }
  }

  private final List<NodeInfo> nodes;
  private final Function<NodeInfo, Status> statuses;
  private final List<Box> boxes;

  private Svg(TreeDefinition definition, Function<NodeInfo, Status> statuses) {
    this.nodes = definition.nodes();
    this.statuses = statuses;
    this.boxes = nodes.stream().map(node -> new Box(lines(node, statuses.apply(node)))).toList();
  }

  /** {@return a picture of the tree, as a whole SVG document} */
  public static String of(TreeDefinition definition) {
    return new Svg(definition, node -> Status.IDLE).draw();
  }

  /** {@return a picture with each node's status; call it between ticks} */
  public static String of(Tree tree) {
    return new Svg(tree.definition(), tree::status).draw();
  }

  private static List<String> lines(NodeInfo node, Status status) {
    List<String> lines = new ArrayList<>(List.of(Shape.of(node).symbol() + " " + node.name()));
    if (!node.children().isEmpty() && !node.name().equalsIgnoreCase(node.kind())) {
      lines.add(node.kind());
    }
    node.ports().forEach(port -> lines.add(port.toString()));
    if (status != Status.IDLE) {
      lines.add(status.name());
    }
    return lines.stream()
        .map(line -> Text.shortened(Text.printable(line), MAX_CHARACTERS))
        .toList();
  }

  /** From Hangul on, most characters take two cells of a monospaced font. */
  private static int cells(String line) {
    return line.codePoints().map(c -> c < 0x1100 ? 1 : 2).sum();
  }

  private Box box(NodeInfo node) {
    return boxes.get(node.id());
  }

  private long bandOfChildren(NodeInfo node) {
    return node.children().stream().mapToLong(child -> box(child).band).sum();
  }

  private void layOut() {
    for (int id = nodes.size() - 1; id >= 0; id--) {
      boxes.get(id).band = Math.max(boxes.get(id).height + ROW_GAP, bandOfChildren(nodes.get(id)));
    }
    boxes.get(0).top = MARGIN;
    boxes.get(0).left = MARGIN;
    for (NodeInfo node : nodes) {
      Box box = box(node);
      box.middle = box.top + box.band / 2;
      long top = box.middle - bandOfChildren(node) / 2;
      for (NodeInfo child : node.children()) {
        box(child).top = top;
        box(child).left = box.left + box.width + COLUMN_GAP;
        top += box(child).band;
      }
    }
  }

  private String draw() {
    layOut();
    long width = boxes.stream().mapToLong(box -> box.left + box.width).max().orElse(0) + MARGIN;
    long height = boxes.get(0).band + 2 * MARGIN;
    StringBuilder svg = new StringBuilder("<svg xmlns=\"http://www.w3.org/2000/svg\"");
    svg.append(" width=\"" + width + "\" height=\"" + height + "\"");
    svg.append(" viewBox=\"0 0 " + width + " " + height + "\"");
    svg.append(" font-family=\"monospace\" font-size=\"13\">\n");
    svg.append("<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    for (NodeInfo node : nodes) {
      node.parent().ifPresent(parent -> svg.append(link(box(parent), box(node))));
      svg.append(card(node));
    }
    return svg.append("</svg>\n").toString();
  }

  private static String link(Box from, Box to) {
    String path =
        "M%s %sh%sV%sH%s"
            .formatted(from.left + from.width, from.middle, COLUMN_GAP / 2, to.middle, to.left);
    return "<path d=\"" + path + "\" fill=\"none\" stroke=\"#7b8794\"/>\n";
  }

  private String card(NodeInfo node) {
    Box box = box(node);
    StringBuilder card = new StringBuilder();
    card.append(
        "<g transform=\"translate(%s %s)\"><rect width=\"%s\" height=\"%s\" rx=\"%s\" fill=\"%s\" stroke=\"#7b8794\"/>"
            .formatted(
                box.left,
                box.middle - box.height / 2,
                box.width,
                box.height,
                Shape.of(node) == Shape.CONDITION ? 13 : 4,
                fill(node)));
    for (int i = 0; i < box.lines.size(); i++) {
      String look = i == 0 ? "font-weight=\"bold\" fill=\"#1f2933\"" : "fill=\"#52606d\"";
      String text =
          box.lines.get(i).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
      card.append(
          "<text x=\"%s\" y=\"%s\" %s>%s</text>"
              .formatted(PADDING, (i + 1) * LINE + 1, look, text));
    }
    return card.append("</g>\n").toString();
  }

  private String fill(NodeInfo node) {
    return switch (statuses.apply(node)) {
      case RUNNING -> "#ffe9b3";
      case SUCCESS -> "#d3f2dd";
      case FAILURE -> "#fddad7";
      case SKIPPED -> "#dde7f3";
      case IDLE -> node.children().isEmpty() ? "#fff" : "#eef1f5";
    };
  }
}
