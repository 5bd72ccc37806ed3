package dev.espalier.xml.tags;

import dev.espalier.Input;
import dev.espalier.Node;
import dev.espalier.spi.Binding;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.PortSpec;
import dev.espalier.xml.board.EntryUse.Hold;
import dev.espalier.xml.document.Declaration;
import dev.espalier.xml.document.Names;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortModel.Direction;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Attribute;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Describes nodes that come from generated code or from a model file, and wires described ports.
 */
public final class DescribedTags {
  private DescribedTags() {}

  public static TagDefinition generated(String prefix, Binding binding) {
    return generated(prefix, binding, spec -> PortType.of(spec.type()));
  }

  /** The same with other types for the ports, for a compiler, which has no classes at hand. */
  public static TagDefinition generated(
      String prefix, Binding binding, Function<PortSpec, PortType> typeOf) {
    NodeType type = binding.type();
    var model =
        new NodeModel(
            prefix + Names.idOf(type.name()),
            type.isCondition() ? NodeModel.Kind.CONDITION : NodeModel.Kind.ACTION,
            type.ports().stream()
                .map(spec -> port(spec, typeOf.apply(spec), spec.fallbackText()))
                .toList(),
            type.description());
    return TagDefinition.described(model, TagDefinition.Source.DESCRIBED, new Generated(binding));
  }

  /** Makes a generated node from its element. */
  record Generated(Binding binding) implements Function<NodeDraft, Node> {
    @Override
    public Node apply(NodeDraft draft) {
      Binding wired = binding;
      for (Map.Entry<String, Input<Object>> port : draft.ports.entrySet()) {
        wired = wired.wire(port.getKey(), port.getValue());
      }
      return wired.toNode();
    }
  }

  public static PortModel port(PortSpec spec, PortType type, @Nullable String byDefault) {
    return new PortModel(
        spec.name(),
        spec.isOutput() ? Direction.OUTPUT : Direction.INPUT,
        type,
        spec.isRequired(),
        byDefault == null ? null : PortText.escape(byDefault),
        spec.description());
  }

  /** A model file does not say which ports are required, so none is. */
  public static NodeModel declared(Declaration declaration) {
    List<PortModel> ports = new ArrayList<>();
    for (Declaration.Port port : declaration.ports()) {
      ports.add(
          new PortModel(
              port.name(),
              !port.writes() ? Direction.INPUT : port.reads() ? Direction.INOUT : Direction.OUTPUT,
              CppType.parse(port.type()),
              false,
              port.byDefault() == null ? null : port.byDefault().value(),
              port.description()));
    }
    var kind = NodeModel.Kind.valueOf(declaration.kind().toUpperCase(Locale.ROOT));
    return new NodeModel(declaration.id(), kind, ports, "");
  }

  /** Wires the ports that the element gives, and those whose default in a model file is a key. */
  public static Map<String, Input<Object>> wire(NodeDraft draft, NodeModel model, Hold hold) {
    Map<String, Input<Object>> wired = new LinkedHashMap<>();
    if (hold == Hold.FIRM) {
      faultOfPorts(model).ifPresent(fault -> draft.error(draft.usage, fault));
    }
    for (PortModel port : model.ports()) {
      Attribute given = port.required() ? draft.required(port.name()) : draft.optional(port.name());
      String byDefault = hold == Hold.DECLARED ? port.byDefault() : null;
      if (given == null && byDefault != null && PortText.key(port.name(), byDefault) != null) {
        given = new Attribute(port.name(), byDefault.strip(), draft.usage);
      }
      Input<Object> input =
          given == null || isLeftAlone(port, given) ? null : wire(draft, port, given, hold);
      if (input != null) {
        wired.put(port.name(), input);
      }
    }
    return Collections.unmodifiableMap(wired);
  }

  /** A port called {@code name}, say, would be fed the element's own name. */
  public static Optional<String> faultOfPorts(NodeModel model) {
    return model.ports().stream()
        .filter(port -> !Names.isPort(port.name()))
        .findFirst()
        .map(
            port ->
                "%s has a port %s, and XML allows no such port; rename it with @Port"
                    .formatted(Words.tag(model.id()), Words.quote(port.name())));
  }

  /** Groot2 writes every port: with its default, or empty if it has none. */
  public static boolean isLeftAlone(PortModel port, Attribute given) {
    if (port.required() || NodeDraft.keyOf(given, port.type()) != null) {
      return false;
    }
    boolean emptyIsAValue =
        port.type().accepts(PortType.of(String.class)) || port.type().item().isPresent();
    return port.byDefault() == null
        ? given.value().isEmpty() && !emptyIsAValue
        : given.value().equals(port.byDefault());
  }

  private static @Nullable Input<Object> wire(
      NodeDraft draft, PortModel port, Attribute given, Hold hold) {
    if (port.direction() == Direction.OUTPUT) {
      return draft.write(given, port.type(), hold);
    }
    Input<Object> input = draft.read(given, port.type(), hold);
    boolean writes =
        port.direction() == Direction.INOUT && NodeDraft.keyOf(given, port.type()) != null;
    return writes ? draft.write(given, port.type(), hold) : input;
  }
}
