package dev.espalier.processor.plugin;

import dev.espalier.debug.Shape;
import dev.espalier.internal.model.Claim;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.UserKind;
import dev.espalier.processor.model.ActuatorUse;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeModel;
import dev.espalier.processor.model.NodeReader;
import dev.espalier.processor.model.OutputPort;
import dev.espalier.processor.model.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Evaluates calls on generated classes, from the annotated types that they were made from. */
final class GeneratedNodes {
  /** A generated node's object, and the input or key of each wired port, by the port's name. */
  record Wires(NodeModel model, Value.NodeSet set, Expression site, Map<String, Value> ports) {}

  private final NodeReader reader;
  private final Map<Element, Optional<NodeClass>> classes = new HashMap<>();

  GeneratedNodes(NodeReader reader) {
    this.reader = reader;
  }

  /** A call on a class such as {@code DriveNodes}. */
  Value make(MethodCall call) {
    if (call.name().equals("unbound")) {
      return new Value.NodeSet(new Value.Fixed(new Unknown()), "");
    }
    if (call.name().equals("of")) {
      String name = call.arguments().size() == 2 ? call.text(1, "") : "";
      return new Value.NodeSet(call.input(0), name.isEmpty() ? "" : name + ".");
    }
    Element generated = KnownTypes.ownerOf(call.method());
    NodeClass nodes =
        classes
            .computeIfAbsent(generated, type -> reader.readGenerated((TypeElement) type))
            .orElse(null);
    NodeModel model = nodes == null ? null : nodes.node(call.name()).orElse(null);
    if (nodes == null || model == null || model.required().size() != call.arguments().size()) {
      return new Unknown();
    }
    Map<String, Value> ports = new HashMap<>();
    List<Parameter> required = model.required();
    for (int i = 0; i < required.size(); i++) {
      ports.put(required.get(i).portName(), call.input(i));
    }
    return node(new Wires(model, setOf(call, nodes, model), call.site(), ports));
  }

  private static Value.NodeSet setOf(MethodCall call, NodeClass nodes, NodeModel model) {
    if (model.isStatic()) {
      return new Value.NodeSet(
          new Value.Fixed(new Value.ClassLiteral(KnownTypes.nameOf(nodes.target()))), "");
    }
    // A set that cannot be seen still has one object, whichever that is.
    return call.receiver() instanceof Value.NodeSet set
        ? set
        : new Value.NodeSet(new Value.Fixed(call.receiver()), "");
  }

  /** A call of a generated node's setter. */
  Value wire(MethodCall call) {
    Wires wires = call.receiver() instanceof Value.Node node ? node.wires() : null;
    String port = wires == null ? null : portOf(wires.model(), call.name());
    if (wires == null || port == null || call.arguments().size() != 1) {
      return new Unknown();
    }
    Map<String, Value> ports = new HashMap<>(wires.ports());
    ports.put(port, call.input(0));
    return node(new Wires(wires.model(), wires.set(), wires.site(), ports));
  }

  private static @Nullable String portOf(NodeModel model, String setter) {
    for (Parameter parameter : model.parameters()) {
      if (!parameter.isRequired() && parameter.setter().equals(setter)) {
        return parameter.portName();
      }
    }
    return model.result().outputs().stream()
        .filter(output -> output.setter().equals(setter))
        .map(OutputPort::portName)
        .findFirst()
        .orElse(null);
  }

  private static Value node(Wires wires) {
    NodeModel model = wires.model();
    List<Trait> traits = new ArrayList<>();
    model.features().forEach(feature -> traits.add(Trait.valueOf(feature.name())));
    traits.addAll(model.canRun() ? List.of() : List.of(Trait.INSTANT));
    Signature signature =
        Signature.of(model.name(), Shape.ACTION, Set.copyOf(traits).toArray(Trait[]::new));
    Plan.Draft draft =
        Plan.draft(UserKind.custom(signature, null, unused -> run -> 0))
            .name(wires.set().prefix() + model.name())
            .origin(wires.site())
            .claims(model.claims().stream().map(GeneratedNodes::claim).toList())
            .reads(PortUse.TARGET, Ports.source(wires.set().target()));
    for (Parameter parameter : model.parameters()) {
      Value wired = wires.ports().get(parameter.portName());
      if (parameter.kind() != Parameter.Kind.OUTPUT) {
        // One parameter's default equals itself, and may differ from another's.
        Source<?> source = wired == null ? new Source.Constant<>(parameter) : Ports.source(wired);
        draft.port(
            parameter.portName(),
            parameter.kind() == Parameter.Kind.OPTIONAL ? Mode.READ_OPTIONAL : Mode.READ,
            source);
      } else if (wired != null) {
        Ports.using(draft, parameter.portName(), Mode.WRITE_MAYBE, wired);
      }
    }
    for (OutputPort output : model.result().outputs()) {
      Value wired = wires.ports().get(output.portName());
      if (wired != null) {
        Ports.using(draft, output.portName(), Mode.WRITE, wired);
      }
    }
    return new Value.Node(draft.build(), wires);
  }

  /** Treats a named actuator as private to its object: javac cannot tell which objects share it. */
  private static Claim claim(ActuatorUse use) {
    Object owner =
        use.kind() == ActuatorUse.Kind.STATIC_STOP
            ? Ports.classNamed(KnownTypes.nameOf(use.declaredBy()))
            : null;
    return Claim.ofStopMethod(
        use.name(), owner, use.arguments().stream().map(Parameter::portName).toList());
  }
}
