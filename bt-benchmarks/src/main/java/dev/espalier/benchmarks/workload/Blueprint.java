package dev.espalier.benchmarks.workload;

import dev.espalier.Node;
import dev.espalier.Nodes;
import java.util.List;

/** A tree's shape, from which each contestant builds its own. */
public sealed interface Blueprint {
  /** The parents that both libraries have. */
  enum Kind {
    SEQUENCE,
    FALLBACK,
    REACTIVE_SEQUENCE,
    REACTIVE_FALLBACK,
    NOT;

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
  }

  record Use(Leaf leaf, int argument) implements Blueprint {
    @Override
    public Node node(SimulatedRobotNodes robot) {
      return leaf.node(robot, argument);
    }
  }

  Node node(SimulatedRobotNodes robot);
}
