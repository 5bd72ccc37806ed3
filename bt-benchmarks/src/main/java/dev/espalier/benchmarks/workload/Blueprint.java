package dev.espalier.benchmarks.workload;

import dev.espalier.Node;
import dev.espalier.Nodes;
import java.util.List;
import java.util.stream.Collectors;

/** A tree's shape, from which each contestant builds its own. */
public sealed interface Blueprint {
  /** The parents that both libraries have. */
  enum Kind {
    SEQUENCE("Sequence"),
    FALLBACK("Fallback"),
    REACTIVE_SEQUENCE("ReactiveSequence"),
    REACTIVE_FALLBACK("ReactiveFallback"),
    NOT("Inverter");

    private final String tag;

    Kind(String tag) {
      this.tag = tag;
    }

    Blueprint of(Blueprint... children) {
      return new Parent(this, List.of(children));
    }
  }

  record Parent(Kind kind, List<Blueprint> children) implements Blueprint {
    @Override
    public Node node(SimulatedRobotNodes robot) {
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
          .map(Blueprint::xml)
          .collect(Collectors.joining("", "<" + kind.tag + ">", "</" + kind.tag + ">"));
    }
  }

  record Use(Leaf leaf, int argument) implements Blueprint {
    @Override
    public Node node(SimulatedRobotNodes robot) {
      return leaf.node(robot, argument);
    }

    @Override
    public String xml() {
      String port = Leaf.ZONES.contains(leaf) ? "wanted" : Leaf.LONG.contains(leaf) ? "ticks" : "";
      return "<" + leaf.tag + (port.isEmpty() ? "" : " " + port + "=\"" + argument + "\"") + "/>";
    }
  }

  Node node(SimulatedRobotNodes robot);

  String xml();
}
