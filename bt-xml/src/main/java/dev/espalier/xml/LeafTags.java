package dev.espalier.xml;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.SUCCESS;
import static dev.espalier.xml.NodeKind.AfterChild.RESETS;

import dev.espalier.Input;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.spi.CustomNode;
import dev.espalier.spi.Setup;
import dev.espalier.xml.NodeKind.Arity;
import dev.espalier.xml.board.Entry;
import dev.espalier.xml.board.Scope;
import dev.espalier.xml.board.Slot;
import dev.espalier.xml.board.Use.Hold;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.nodes.Code;
import dev.espalier.xml.nodes.ScriptLeaf;
import dev.espalier.xml.nodes.SetEntry;
import dev.espalier.xml.nodes.UpdateGate;
import dev.espalier.xml.syntax.Attribute;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The built-in tags that take no children. */
final class LeafTags {
  private static final PortType TEXT = PortType.of(String.class);

  private LeafTags() {}

  static List<NodeKind> all() {
    return List.of(
        leaf("AlwaysSuccess", site -> Nodes.alwaysSucceed()),
        leaf("AlwaysFailure", site -> Nodes.alwaysFail()),
        leaf("Sleep", site -> Nodes.waitFor(site.input("msec", Duration.class, null))),
        leaf("Script", site -> script(site, instant(site, "action"), false)),
        leaf("ScriptCondition", site -> script(site, CustomNode.condition(site.usage.id()), true)),
        leaf(
            "WasEntryUpdated",
            site -> watching(site, CustomNode.condition(site.usage.id()), FAILURE)),
        leaf("SetBlackboard", LeafTags::set),
        leaf("UnsetBlackboard", LeafTags::unset));
  }

  private static NodeKind leaf(String id, Function<Site, Node> factory) {
    return NodeKind.builtIn(id, Arity.NONE, RESETS, factory);
  }

  private static CustomNode instant(Site site, String flow) {
    return CustomNode.leaf(site.usage.id()).instant().flowsLike(flow);
  }

  private static Node script(Site site, CustomNode node, boolean test) {
    Code code = Scripts.ofPort(site, "code", node, test);
    return node.build(setup -> new ScriptLeaf(code.bind(setup)));
  }

  /** A leaf or a decorator that watches the entry that its port names, with or without braces. */
  static Node watching(Site site, CustomNode node, Status otherwise) {
    Attribute given = site.required("entry");
    if (given == null) {
      return Nodes.alwaysFail();
    }
    Entry entry =
        site.entry(Objects.requireNonNullElse(Site.keyOf(given, TEXT), given.value()), given);
    entry.countVersions();
    boolean leaf = site.children.isEmpty();
    return node.mayRead("entry", entry.key())
        .build(
            setup ->
                new UpdateGate(
                    leaf ? null : setup.child(0),
                    Slot.of(setup, entry.key()),
                    otherwise,
                    setup.longVariable()));
  }

  private static Node set(Site site) {
    Attribute value = site.required("value");
    Attribute output = site.required("output_key");
    if (value == null || output == null) {
      return Nodes.alwaysFail();
    }
    String copied = Site.keyOf(value, TEXT);
    Entry source = copied == null ? null : site.entry(copied, value);
    Entry target = Site.keyOf(output, TEXT) == null ? site.entry(output.value(), output) : null;
    String text = PortText.literal(value.value());
    CustomNode node = instant(site, source == null ? "action" : "attempt");
    if (source == null) {
      node.reads("value", Input.of(text));
    } else {
      source.wire(site.use(value, PortType.ANY, false, Hold.LOOSE));
      node.reads("value", source.key());
    }
    if (target != null && source == null) {
      target.assign(site.label(value), value.withValue(text));
    }
    Function<Setup, Function<Frame, Slot>> slot = target(site, target, node);
    return node.build(
        setup ->
            new SetEntry(
                slot.apply(setup),
                source == null ? null : Slot.of(setup, source.key()),
                target == null || source != null ? text : target.assigned(text),
                setup.variable()));
  }

  private static Function<Setup, Function<Frame, Slot>> target(
      Site site, @Nullable Entry known, CustomNode node) {
    if (known != null) {
      known.change();
      node.writes("output_key", known.key());
      return setup -> {
        Slot slot = Slot.of(setup, known.key());
        return frame -> slot;
      };
    }
    Input<String> name = site.input("output_key", String.class, null);
    Scope.Names names = site.scope.lateNames();
    node.reads("output_key", name);
    return setup -> {
      InPort<String> port = setup.input(name);
      return frame -> names.slot(frame, port.get(frame));
    };
  }

  /** It removes only an entry of its own scope, and follows no remapping. */
  private static Node unset(Site site) {
    Attribute given = site.required("key");
    if (given != null && Site.keyOf(given, TEXT) != null) {
      return unsetByName(site);
    }
    if (given == null || !site.scope.holds(given.value())) {
      return instant(site, "action").build(setup -> (frame, starting) -> SUCCESS);
    }
    if (site.scope.hidesCallers(given.value())) {
      site.context
          .problems()
          .warning(
              given,
              "once this literal of the call is removed, BehaviorTree.CPP goes on with the caller's "
                  + Words.quote(given.value())
                  + ", but here the key stays the subtree's own");
    }
    Entry entry = site.entry(given.value(), given);
    entry.change();
    return Nodes.unsetKey(entry.key());
  }

  private static Node unsetByName(Site site) {
    Input<String> name = site.input("key", String.class, null);
    Scope.Names names = site.scope.lateNames();
    return instant(site, "action")
        .reads("key", name)
        .build(
            setup -> {
              InPort<String> port = setup.input(name);
              return (frame, starting) -> {
                if (names.holds(port.get(frame))) {
                  names.slot(frame, port.get(frame)).unset(frame);
                }
                return SUCCESS;
              };
            });
  }
}
