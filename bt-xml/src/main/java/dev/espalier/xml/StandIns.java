package dev.espalier.xml;

import static dev.espalier.Status.SUCCESS;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.spi.Child;
import dev.espalier.spi.CustomNode;
import dev.espalier.xml.NodeKind.Arity;
import dev.espalier.xml.board.Use.Hold;
import dev.espalier.xml.document.Declaration;
import dev.espalier.xml.document.Names;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortModel.Direction;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Attribute;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Nodes that stand in for those that are unknown, wrong, or known only by their models. */
final class StandIns {
  /** Succeeds at once, or runs its children as a sequence. */
  static final Function<XmlElement, Node> SUCCEEDING =
      element ->
          element.children().isEmpty()
              ? CustomNode.leaf(element.id())
                  .instant()
                  .flowsLike("attempt")
                  .build(setup -> (frame, starting) -> SUCCESS)
              : Nodes.sequence(element.children());

  private StandIns() {}

  /** Keeps the children of an element that is wrong in the tree, so that they are checked too. */
  static Node forMistake(Site site) {
    return SUCCEEDING.apply(new XmlElement(site, Map.of()));
  }

  /** Tells the wiring check how a stand-in's real node would use the keys on its ports. */
  static Node declaring(Node standIn, XmlElement element, NodeModel model, Hold hold) {
    Map<String, Input<Object>> ports = element.ports();
    if (ports.isEmpty()) {
      return standIn;
    }
    CustomNode node = CustomNode.wrapper("ports", standIn).flowsLike("finallyDo");
    Map<String, Direction> directions = new HashMap<>();
    model.ports().forEach(port -> directions.put(port.name(), port.direction()));
    boolean leaf = Arity.of(model.kind()).most() == 0;
    ports.forEach(
        (name, input) -> {
          Direction direction = directions.get(name);
          if (!(input instanceof Key<Object> key)) {
            node.reads(name, input);
          } else if (direction == Direction.INPUT && isNeeded(element.site, name, hold)) {
            node.reads(name, key);
          } else if (direction == null || direction == Direction.INPUT) {
            node.mayRead(name, key);
          } else if (direction == Direction.OUTPUT && leaf) {
            node.writes(name, key);
          } else {
            node.mayWrite(name, key);
          }
        });
    return node.build(
        setup -> {
          Child child = setup.child(0);
          return (frame, starting) -> child.tick(frame);
        });
  }

  /**
   * A model file does not say whether a port can do without a value, or when an output is written.
   * So its input counts only where nothing has written the key at all.
   */
  private static boolean isNeeded(Site site, String port, Hold hold) {
    Attribute given = site.usage.attribute(port);
    String key = given == null ? null : Site.keyOf(given, PortType.ANY);
    return hold == Hold.FIRM
        || (given != null && key != null && !site.entry(key, given).isChanged());
  }

  /**
   * Stubs an element that the registry does not know. Every attribute is accepted. The file's own
   * model, if it has one, tells only which way the ports go.
   */
  static Node forUnknown(
      Site site, @Nullable Declaration declared, Function<XmlElement, ? extends Node> stubs) {
    NodeModel model =
        declared == null
            ? new NodeModel(site.usage.id(), NodeModel.Kind.ACTION, List.of(), "")
            : Models.declared(declared);
    Set<String> outputs =
        model.ports().stream()
            .filter(port -> port.direction() != Direction.INPUT)
            .map(PortModel::name)
            .collect(Collectors.toSet());
    Map<String, Input<Object>> ports = new LinkedHashMap<>();
    for (Attribute given : site.usage.attributes()) {
      if (Names.isPort(given.name())) {
        String key = Site.keyOf(given, PortType.ANY);
        if (key != null && declared == null) {
          site.entry(key, given).stub();
        }
        boolean writes = outputs.contains(given.name()) && key != null;
        Input<Object> wired = writes ? site.write(given, PortType.ANY, Hold.LOOSE) : null;
        ports.put(given.name(), wired != null ? wired : site.read(given, PortType.ANY, Hold.LOOSE));
      }
    }
    var element = new XmlElement(site, Collections.unmodifiableMap(ports));
    return declaring(stubs.apply(element), element, model, Hold.DECLARED);
  }
}
