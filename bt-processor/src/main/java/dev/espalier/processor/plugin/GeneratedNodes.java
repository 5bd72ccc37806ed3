package dev.espalier.processor.plugin;

import dev.espalier.processor.model.ActuatorUse.Kind;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeModel;
import dev.espalier.processor.model.NodeReader;
import dev.espalier.processor.model.OutputPort;
import dev.espalier.processor.model.Parameter;
import dev.espalier.wiring.Access.Mode;
import dev.espalier.wiring.Claim;
import dev.espalier.wiring.Entry;
import dev.espalier.wiring.Flow;
import dev.espalier.wiring.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Evaluates calls on generated classes, from the annotated types that they were made from. */
final class GeneratedNodes {
  /** A generated node's object, and the input or key of each wired port, by the port's name. */
  record Wires(NodeModel model, Value.NodeSet set, Site site, Map<String, Value> ports) {}

  private final NodeReader reader;
  private final Map<Element, Optional<NodeClass>> classes = new HashMap<>();

  GeneratedNodes(NodeReader reader) {
    this.reader = reader;
  }

  /** A call on a class such as {@code DriveNodes}. */
  Value make(Call call) {
    if (call.name().equals("unbound")) {
      return new Value.NodeSet(new Value.Fixed(new Unknown()), "");
    }
    if (call.name().equals("of")) {
      String name = call.arguments().size() == 2 ? call.text(1, "") : "";
      return new Value.NodeSet(call.input(0), name.isEmpty() ? "" : name + ".");
    }
    Element generated = Api.ownerOf(call.method());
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

  private static Value.NodeSet setOf(Call call, NodeClass nodes, NodeModel model) {
    if (model.isStatic()) {
      return new Value.NodeSet(
          new Value.Fixed(new Value.ClassLiteral(Api.nameOf(nodes.target()))), "");
    }
    // A set that cannot be seen still has one object, whichever that is.
    return call.receiver() instanceof Value.NodeSet set
        ? set
        : new Value.NodeSet(new Value.Fixed(call.receiver()), "");
  }

  /** A call of a generated node's setter. */
  Value wire(Call call) {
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
    Flow flow = Flow.ofLeaf(model.canSucceed(), model.canFail(), model.canRun(), model.canSkip());
    Part part = Part.of(flow, wires.set().prefix() + model.name(), wires.site(), List.of());
    part = Ports.reading(part.claiming(claims(wires)), wires.set().target(), true);
    for (Parameter parameter : model.parameters()) {
      Value wired = wires.ports().get(parameter.portName());
      if (wired != null) {
        part =
            parameter.kind() == Parameter.Kind.OUTPUT
                ? Ports.using(part, Mode.MAY_WRITE, wired)
                : Ports.reading(part, wired, parameter.kind() != Parameter.Kind.OPTIONAL);
      }
    }
    for (OutputPort output : model.result().outputs()) {
      Value wired = wires.ports().get(output.portName());
      part = wired == null ? part : Ports.using(part, Mode.WRITE, wired);
    }
    return new Value.Node(part.returningWork(model.result().isWork()), 1, wires);
  }

  /** Leaves out a claim whose object or arguments are not sure to be the same on each use. */
  private static List<Claim> claims(Wires wires) {
    List<Claim> claims = new ArrayList<>();
    for (var claim : wires.model().claims()) {
      Object owner =
          claim.kind() == Kind.STATIC_STOP
              ? new Value.Fixed(new Value.ClassLiteral(Api.nameOf(claim.declaredBy())))
              : Ports.ownerGivenBy(wires.set().target());
      List<Object> part = new ArrayList<>(List.of(claim.name()));
      List<Entry> keys = new ArrayList<>();
      boolean sure = true;
      for (Parameter argument : claim.arguments()) {
        Value wired = wires.ports().get(argument.portName());
        if (wired instanceof Value.Key key) {
          keys.add(key.entry());
          part.add(key.entry().id());
        } else {
          sure &= wired == null || wired instanceof Value.Fixed;
          part.add(wired == null ? argument : wired);
        }
      }
      if (sure && owner != null) {
        claims.add(new Claim(owner, part, claim.name(), keys));
      }
    }
    return claims;
  }
}
