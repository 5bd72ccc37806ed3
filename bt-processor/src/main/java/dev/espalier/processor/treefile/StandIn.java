package dev.espalier.processor.treefile;

import dev.espalier.ConditionNode;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.processor.model.ActuatorUse;
import dev.espalier.processor.model.DefaultValue;
import dev.espalier.processor.model.MethodShape;
import dev.espalier.processor.model.OutputPort;
import dev.espalier.processor.model.Parameter;
import dev.espalier.spi.Binding;
import dev.espalier.spi.Call;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.PortSpec;
import dev.espalier.spi.Target;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortModel.Direction;
import dev.espalier.xml.tags.DescribedTags;
import dev.espalier.xml.tags.TagDefinition;
import dev.espalier.xml.tags.TagDefinition.Source;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.TypeMirror;

/** A node that is never ticked, but has the ports, endings and actuators of an annotated method. */
final class StandIn {
  private final dev.espalier.processor.model.NodeModel node;
  private final MirrorTypes types;
  private final List<PortSpec> specs = new ArrayList<>();
  private final List<PortModel> ports = new ArrayList<>();

  StandIn(dev.espalier.processor.model.NodeModel node, MirrorTypes types) {
    this.node = node;
    this.types = types;
    for (Parameter parameter : node.parameters()) {
      add(spec(parameter), parameter.type());
    }
    for (OutputPort output : node.result().outputs()) {
      add(PortSpec.result(output.portName(), Object.class), output.type());
    }
  }

  private static PortSpec spec(Parameter parameter) {
    PortSpec spec =
        switch (parameter.kind()) {
          case VALUE, LIVE -> PortSpec.input(parameter.portName(), Object.class);
          case OPTIONAL -> PortSpec.optional(parameter.portName(), Object.class);
          case OUTPUT -> PortSpec.output(parameter.portName(), Object.class);
        };
    DefaultValue fallback = parameter.defaultValue();
    return fallback == null ? spec : spec.orElse(fallback.text(), fallback.text());
  }

  private void add(PortSpec spec, TypeMirror type) {
    specs.add(spec);
    String byDefault = spec.fallbackText();
    Direction direction = spec.isOutput() ? Direction.OUTPUT : Direction.INPUT;
    ports.add(
        new PortModel(
            spec.name(),
            direction,
            types.ofPort(type),
            spec.isRequired(),
            byDefault == null ? null : PortText.escape(byDefault),
            ""));
  }

  /** The node's tag. Nodes with the very same object share its actuators. */
  TagDefinition tag(Object object) {
    boolean isCondition = node.shape() == MethodShape.CONDITION;
    NodeType.Builder type =
        isCondition
            ? NodeType.condition(ConditionNode.class, node.name(), unused -> frame -> false)
            : NodeType.action(
                Node.class, node.name(), unused -> (Call.Direct) frame -> Status.FAILURE);
    type.ports(specs.toArray(PortSpec[]::new));
    node.features().forEach(type::is);
    for (ActuatorUse claim : node.claims()) {
      String[] arguments =
          claim.arguments().stream().map(Parameter::portName).toArray(String[]::new);
      switch (claim.kind()) {
        case NAMED -> type.uses(claim.name(), claim.declaredBy().getQualifiedName().toString());
        case STOP -> type.claims(claim.name(), arguments);
        case STATIC_STOP -> type.claimsStatic(claim.declaredBy(), claim.name(), arguments);
      }
    }
    Binding unwired = type.build().on(Target.of(object));
    var kind = isCondition ? NodeModel.Kind.CONDITION : NodeModel.Kind.ACTION;
    return TagDefinition.described(
        new NodeModel(node.id(), kind, ports, ""),
        Source.DESCRIBED,
        new DescribedTags.Generated(unwired));
  }
}
