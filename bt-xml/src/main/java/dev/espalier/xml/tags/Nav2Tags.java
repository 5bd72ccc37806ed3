package dev.espalier.xml.tags;

import static dev.espalier.Status.SKIPPED;
import static dev.espalier.xml.tags.TagDefinition.AfterChild.KEEPS_ALL;
import static dev.espalier.xml.tags.TagDefinition.AfterChild.RESETS;

import dev.espalier.Input;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.spi.CustomNode;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.NodeModel.Kind;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortModel.Direction;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.nodes.RateController;
import dev.espalier.xml.nodes.RoundRobin;
import dev.espalier.xml.tags.TagDefinition.Arity;
import java.util.List;
import java.util.stream.Stream;

/** The four nodes that most of Nav2's trees need, with Nav2's ports and defaults. */
public final class Nav2Tags {
  /** How an editor is to show them, since it knows only BehaviorTree.CPP's own. */
  public static final List<NodeModel> MODELS =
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

  static List<TagDefinition> all() {
    return Stream.of(
            TagDefinition.builtIn("RecoveryNode", new Arity(2, 2), RESETS, Nav2Tags::recovery),
            TagDefinition.builtIn(
                "PipelineSequence",
                Arity.SOME,
                KEEPS_ALL,
                draft -> Nodes.pipelineSequence(draft.children)),
            TagDefinition.builtIn("RoundRobin", Arity.SOME, RESETS, Nav2Tags::roundRobin),
            TagDefinition.builtIn("RateController", Arity.ONE, KEEPS_ALL, Nav2Tags::rateController))
        .map(TagDefinition::fromNav2)
        .toList();
  }

  private static Node recovery(NodeDraft draft) {
    Input<Integer> retries = draft.input("number_of_retries", Integer.class, 1);
    return Nodes.recovery(retries, draft.children.get(0), draft.children.get(1));
  }

  private static Node roundRobin(NodeDraft draft) {
    Input<Boolean> wraps = draft.input("wrap_around", Boolean.class, false);
    if (NodeDraft.isFixed(wraps, true)) {
      return Nodes.roundRobin(draft.children);
    }
    return draft
        .control()
        .reads("wrap_around", wraps)
        .build(
            setup ->
                new RoundRobin(
                    setup.children(),
                    setup.input(wraps),
                    setup.longVariable(),
                    setup.longVariable()));
  }

  private static Node rateController(NodeDraft draft) {
    Input<Double> hertz = draft.input("hz", Double.class, 10.0, RateController::checked);
    CustomNode node = draft.decorator().flowsLike("finallyDo").reads("hz", hertz);
    draft.outlasted.stream().filter(result -> result != SKIPPED).forEach(node::continuesAfter);
    return node.build(
        setup -> new RateController(setup.child(0), setup.input(hertz), setup.longVariable()));
  }
}
