package dev.espalier.xml;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.xml.board.EntryUse.Hold;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.tags.NodeDraft;
import dev.espalier.xml.tags.TagDefinition.Arity;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * One element of an XML file, as it is given to the factory of a node that you register by hand.
 * Asking for a port declares it: its literal is converted, its key is resolved through any subtree
 * calls, and a mistake is reported with its line. An attribute that is never asked for earns a
 * warning. Do not keep the element.
 *
 * <pre>{@code
 * registry.with("GoSlowly", element -> drive.moveTo(element.input("goal", Pose.class)).speed(0.1))
 * }</pre>
 */
public final class XmlElement {
  private final NodeDraft draft;

  XmlElement(NodeDraft draft) {
    this.draft = draft;
  }

  /** {@return the node's type: its tag, or its {@code ID}} */
  public String id() {
    return draft.usage.id();
  }

  /** {@return the {@code name} attribute, or else the node's type} */
  public String name() {
    return draft.usage.name();
  }

  /** {@return the children, already built; an element whose factory never asks may have none} */
  public List<Node> children() {
    draft.childrenTaken = true;
    return draft.children;
  }

  /** {@return the child of an element that must have exactly one} */
  public Node child() {
    if (children().size() == 1) {
      return draft.child();
    }
    draft.error(draft.usage, Arity.ONE.complaint(id(), draft.children.size()));
    return Nodes.alwaysFail();
  }

  /** {@return an attribute as it is written, if it is given} */
  public Optional<String> attribute(String name) {
    return Optional.ofNullable(draft.optional(name)).map(Attribute::value);
  }

  /** {@return an input that the file must give, as a literal or a key} */
  public <T> Input<T> input(String port, Class<T> type) {
    return draft.input(port, type, null, Hold.FIRM);
  }

  /** {@return an input that is this value where the file leaves it out} */
  public <T> Input<T> input(String port, Class<T> type, T byDefault) {
    return draft.input(
        port, type, Objects.requireNonNull(byDefault, "the default is null"), Hold.FIRM);
  }

  /** {@return the key of an output; where the file leaves it out, one that nothing reads} */
  @SuppressWarnings("unchecked") // The port's view is of this type.
  public <T> Key<T> output(String port, Class<T> type) {
    Key<Object> key = draft.write(draft.optional(port), PortType.of(type), Hold.FIRM);
    return key == null ? Key.local(port, type) : (Key<T>) key;
  }

  /**
   * {@return for a node that was registered with a model, the ports that the file wires, by name;
   * each gives values of its model's type, and an output is a {@link Key}}
   */
  public Map<String, Input<Object>> ports() {
    return draft.ports;
  }
}
