package dev.espalier.xml;

import static dev.espalier.Status.SKIPPED;
import static dev.espalier.xml.NodeKind.AfterChild.KEEPS_ALL;
import static dev.espalier.xml.NodeKind.AfterChild.RESETS;

import dev.espalier.Input;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.spi.CustomNode;
import dev.espalier.xml.NodeKind.Arity;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.NodeModel.Kind;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortModel.Direction;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.nodes.RateController;
import dev.espalier.xml.nodes.RoundRobin;
import java.util.List;
import java.util.stream.Stream;

/** The four nodes that most of Nav2's trees need, with Nav2's ports and defaults. */
final class Nav2Tags {
  /** How an editor is to show them, since it knows only BehaviorTree.CPP's own. */
  static final List<NodeModel> MODELS =
      List.of(
          model("RecoveryNode", Kind.CONTROL, input("number_of_retries", Integer.class, "1")),
          model("PipelineSequence", Kind.CONTROL),
          model("RoundRobin", Kind.CONTROL, input("wrap_around", Boolean.class, "false")),
          model("RateController", Kind.DECORATOR, input("hz", Double.class, "10")));

  private Nav2Tags() {}

  private static NodeModel model(String id, Kind kind, PortModel... ports) {
    return new NodeModel(id, kind, List.of(ports), "");
  }

  private static PortModel input(String name, Class<?> type, String byDefault) {
    return new PortModel(name, Direction.INPUT, PortType.of(type), false, byDefault, "");
  }

  static List<NodeKind> all() {
    return Stream.of(
            NodeKind.builtIn("RecoveryNode", new Arity(2, 2), RESETS, Nav2Tags::recovery),
            NodeKind.builtIn(
                "PipelineSequence",
                Arity.SOME,
                KEEPS_ALL,
                site -> Nodes.pipelineSequence(site.children)),
            NodeKind.builtIn("RoundRobin", Arity.SOME, RESETS, Nav2Tags::roundRobin),
            NodeKind.builtIn("RateController", Arity.ONE, KEEPS_ALL, Nav2Tags::rateController))
        .map(NodeKind::fromNav2)
        .toList();
  }

  private static Node recovery(Site site) {
    Input<Integer> retries = site.input("number_of_retries", Integer.class, 1);
    return Nodes.recovery(retries, site.children.get(0), site.children.get(1));
  }

  private static Node roundRobin(Site site) {
    Input<Boolean> wraps = site.input("wrap_around", Boolean.class, false);
    if (Site.isFixed(wraps, true)) {
      return Nodes.roundRobin(site.children);
    }
    return site.control()
        .reads("wrap_around", wraps)
        .build(
            setup ->
                new RoundRobin(
                    setup.children(),
                    setup.input(wraps),
                    setup.longVariable(),
                    setup.longVariable()));
  }

  private static Node rateController(Site site) {
    Input<Double> hertz = site.input("hz", Double.class, 10.0, RateController::checked);
    CustomNode node = site.decorator().flowsLike("finallyDo").reads("hz", hertz);
    site.outlasted.stream().filter(result -> result != SKIPPED).forEach(node::continuesAfter);
    return node.build(
        setup -> new RateController(setup.child(0), setup.input(hertz), setup.longVariable()));
  }
}
