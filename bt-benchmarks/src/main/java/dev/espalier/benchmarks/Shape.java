package dev.espalier.benchmarks;

import dev.espalier.Node;
import dev.espalier.Nodes;
import java.util.List;
import java.util.stream.Collectors;

/** A tree's shape, from which each contestant builds its own. */
sealed interface Shape {
  /** The parents that both libraries have. */
  enum Kind {
    SEQUENCE("Sequence"),
    FALLBACK("Fallback"),
    REACTIVE_SEQUENCE("ReactiveSequence"),
    REACTIVE_FALLBACK("ReactiveFallback"),
    NOT("Inverter");

    final String tag;

    Kind(String tag) {
      this.tag = tag;
    }

    Shape of(Shape... children) {
      return new Parent(this, List.of(children));
    }
  }

  record Parent(Kind kind, List<Shape> children) implements Shape {
    @Override
    public Node node(RobotNodes robot) {
      List<Node> nodes = children.stream().map(child -> child.node(robot)).toList();
      return switch (kind) {
        case SEQUENCE -> Nodes.sequence(nodes);
        case FALLBACK -> Nodes.fallback(nodes);
        case REACTIVE_SEQUENCE -> Nodes.reactiveSequence(nodes);
        case REACTIVE_FALLBACK -> Nodes.reactiveFallback(nodes);
        case NOT -> nodes.get(0).invert();
      };
    }

    @Override
    public String xml() {
      return children.stream()
          .map(Shape::xml)
          .collect(Collectors.joining("", "<" + kind.tag + ">", "</" + kind.tag + ">"));
    }
  }

  record Use(Leaf leaf, int argument) implements Shape {
    @Override
    public Node node(RobotNodes robot) {
      return leaf.node(robot, argument);
    }

    @Override
    public String xml() {
      String port = Leaf.ZONES.contains(leaf) ? "wanted" : Leaf.LONG.contains(leaf) ? "ticks" : "";
      return "<" + leaf.tag + (port.isEmpty() ? "" : " " + port + "=\"" + argument + "\"") + "/>";
    }
  }

  Node node(RobotNodes robot);

  String xml();
}
