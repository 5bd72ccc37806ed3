package dev.espalier.xml;

import dev.espalier.Key;
import dev.espalier.Problem;
import dev.espalier.WiringException;
import dev.espalier.spi.Binding;
import dev.espalier.spi.Outline;
import dev.espalier.spi.Outline.Wire;
import dev.espalier.spi.PortSpec;
import dev.espalier.text.Text;
import dev.espalier.xml.document.Names;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.literal.Spellings;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.NodeModel.Kind;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Markup;
import dev.espalier.xml.syntax.XmlReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Turns a tree of the DSL into elements. A node is refused by throwing {@link BadValue}. */
final class TreeWriter {
  private static final int MAX_DEPTH = XmlReader.MAX_LEVELS;
  private static final int MAX_NODES = 1_000_000;
  private static final int MOST_PROBLEMS = 1000;

  /** The tags that tick exactly as a method of the DSL does, where they have no ports. */
  private static final Map<String, String> SAME =
      Map.ofEntries(
          Map.entry("sequence", "Sequence"),
          Map.entry("and", "Sequence"),
          Map.entry("fallback", "Fallback"),
          Map.entry("or", "Fallback"),
          Map.entry("reactiveSequence", "ReactiveSequence"),
          Map.entry("reactiveFallback", "ReactiveFallback"),
          Map.entry("ifThenElse", "IfThenElse"),
          Map.entry("invert", "Inverter"),
          Map.entry("forceSuccess", "ForceSuccess"),
          Map.entry("forceFailure", "ForceFailure"),
          Map.entry("runOnce", "RunOnce"),
          Map.entry("alwaysSucceed", "AlwaysSuccess"),
          Map.entry("alwaysFail", "AlwaysFailure"));

  /** A node that writes a key, and can be trusted to only if some other node types that key. */
  private record Untyped(Outline node, Key<?> key) {}

  private final NodeRegistry registry;
  private final Map<String, Map<String, Binding>> generatedByMethod = new HashMap<>();
  private final Map<String, NodeModel> models = new HashMap<>();
  private final Set<Problem> problems = new LinkedHashSet<>();
  private final List<Untyped> untyped = new ArrayList<>();
  private final Outline root;
  private final KeyNames keys;

  TreeWriter(Outline root, NodeRegistry registry) {
    this.root = root;
    this.registry = registry;
    if (root.size() > MAX_NODES) {
      throw new WiringException(List.of(problem(root, "it has more than 1,000,000 nodes")));
    }
    keys = new KeyNames(root);
    for (NodeModel model : registry.models()) {
      models.put(model.id(), model);
      if (Objects.requireNonNull(registry.kind(model.id())).factory()
          instanceof Models.Generated generated) {
        generatedByMethod
            .computeIfAbsent(generated.binding().type().name(), unused -> new LinkedHashMap<>())
            .put(model.id(), generated.binding());
      }
    }
  }

  Markup write() {
    Markup written = write(root, 1);
    for (Untyped use : untyped) {
      if (!keys.keepsType(use.key)) {
        refuse(
            use.node,
            "XML would lose the type of %s, since no generated node has a port of that type on it"
                .formatted(Words.quote(use.key.name())));
      }
    }
    if (!problems.isEmpty()) {
      throw new WiringException(List.copyOf(problems));
    }
    return written;
  }

  /** The registry's models, and those of the written tags that an editor would not know. */
  Collection<NodeModel> models() {
    return models.values();
  }

  private Markup write(Outline node, int depth) {
    Markup element = new Markup("Refused");
    if (depth > MAX_DEPTH) {
      refuse(node, "it is more than 256 levels deep, which is the limit of a tree in XML");
      return element;
    }
    try {
      element = node.isBuiltIn() ? builtIn(node) : generated(node);
    } catch (BadValue reason) {
      refuse(node, String.valueOf(reason.getMessage()));
    }
    for (Outline child : node.children()) {
      element.add(write(child, depth + 1));
    }
    return element;
  }

  private void refuse(Outline node, String reason) {
    if (problems.size() < MOST_PROBLEMS) {
      problems.add(problem(node, reason));
    }
  }

  private static Problem problem(Outline node, String reason) {
    String message = "cannot export " + Words.quote(node.name()) + ": " + reason;
    return new Problem(Problem.Severity.ERROR, "", node.place(), Text.printable(message));
  }

  private Markup builtIn(Outline node) {
    return switch (node.kind()) {
      case "delay" -> element("Delay", node).with("delay_msec", onlyPort(node, Duration.class));
      case "waitFor" -> element("Sleep", node).with("msec", onlyPort(node, Duration.class));
      case "timeout" ->
          // To that tag, zero is no limit.
          node.wires().get(0).constant() instanceof Duration limit && !limit.isZero()
              ? element("Timeout", node).with("msec", onlyPort(node, Duration.class))
              : ownTag(node);
      case "resumingSequence" -> control("SequenceStar", node);
      case "pipelineSequence" -> control("PipelineSequence", node);
      case "roundRobin" ->
          control("RoundRobin", node, PortModel.input("wrap_around", PortType.of(Boolean.class)))
              .with("wrap_around", "true");
      case "recovery" ->
          control(
                  "RecoveryNode",
                  node,
                  PortModel.input("number_of_retries", PortType.of(Integer.class)))
              .with("number_of_retries", onlyPort(node, Integer.class));
      case "setKey", "copyKey" -> assignment(node);
      case "unsetKey" -> element("UnsetBlackboard", node).with("key", keys.of(keyOf(node, "key")));
      case "action", "attempt", "activity" -> byHand(node, Kind.ACTION);
      case "condition" -> byHand(node, Kind.CONDITION);
      default ->
          SAME.containsKey(node.kind()) ? element(SAME.get(node.kind()), node) : ownTag(node);
    };
  }

  private Markup element(String id, Outline node) {
    if (!Names.isInstanceName(node.name()) || !Markup.canHold(node.name())) {
      throw new BadValue("XML cannot hold a character of its name");
    }
    NodeModel model = models.get(id);
    Markup element =
        model == null || (Markup.isName(id) && !Names.takesId(id))
            ? new Markup(id)
            : new Markup(Palette.tagOf(model.kind())).with("ID", id);
    return element.with("name", node.name());
  }

  /** A tag that comes ready in this loader, and not in BehaviorTree.CPP 4. */
  private Markup control(String id, Outline node, PortModel... ports) {
    NodeKind.Source source = Objects.requireNonNull(registry.kind(id)).source();
    if (source != NodeKind.Source.NAV2 && source != NodeKind.Source.BUILT_IN) {
      throw new BadValue("the registry gives " + Words.tag(id) + " another meaning");
    }
    models.put(id, new NodeModel(id, Kind.CONTROL, List.of(ports), ""));
    return element(id, node);
  }

  private Markup ownTag(Outline node) {
    String id = DslTags.idOf(node.kind());
    NodeModel model =
        DslTags.ALL.stream()
            .map(DslTags.Tag::model)
            .filter(each -> each.id().equals(id))
            .findFirst()
            .orElseThrow(() -> new BadValue("no tag behaves as " + node.kind() + " does"));
    models.put(id, model);
    Markup element = element(id, node);
    for (PortModel port : model.ports()) {
      PortType type = port.name().equals("list") ? DslTags.TEXTS : port.type();
      wires(node, port.name()).forEach(wire -> element.with(port.name(), text(wire, type)));
    }
    if (node.kind().equals("forEach")) {
      untyped.add(new Untyped(node, keyOf(node, "item")));
    }
    return element;
  }

  private Markup assignment(Outline node) {
    Key<?> target = keyOf(node, "key");
    Wire value = wires(node, "value").findFirst().orElseThrow();
    Markup element =
        element("SetBlackboard", node)
            .with("output_key", keys.of(target))
            .with("value", text(value, PortType.of(target.type())));
    untyped.add(new Untyped(node, target));
    return element;
  }

  private Markup byHand(Outline node, Kind kind) {
    String capital = node.name().isEmpty() ? "" : NodeModel.idOf(node.name());
    for (String id : List.of(node.name(), capital)) {
      NodeKind known = registry.kind(id);
      if (known != null && known.source() == NodeKind.Source.BY_HAND) {
        models.put(id, new NodeModel(id, kind, List.of(), ""));
        return element(id, node);
      }
    }
    throw new BadValue(
        "it is a lambda; annotate a method, or register the leaf with with(\"%s\", element -> ...)"
            .formatted(Words.shown(capital)));
  }

  private Markup generated(Outline node) {
    var match =
        generatedByMethod.getOrDefault(node.kind(), Map.of()).entrySet().stream()
            .filter(candidate -> node.isMadeBy(candidate.getValue()))
            .findFirst()
            .orElseThrow(
                () ->
                    new BadValue(
                        node.isCustom()
                            ? "it is a custom node, whose behaviour is code"
                            : "the registry lacks this method on this object; add its nodes with"
                                + " with(...), or withPrefix(...) for a second object"));
    Markup element = element(match.getKey(), node);
    for (PortSpec port : match.getValue().type().ports()) {
      wires(node, port.name()).forEach(wire -> addPort(element, port, wire));
    }
    return element;
  }

  private void addPort(Markup element, PortSpec port, Wire wire) {
    Key<?> key = wire.key();
    PortType type = PortType.of(port.type());
    if (key != null) {
      keys.seenAs(key, type);
    } else if (wire.constant() != null && Objects.deepEquals(wire.constant(), port.fallback())) {
      return;
    }
    if (!Names.isPort(port.name()) || !Markup.isName(port.name())) {
      throw new BadValue(
          "XML cannot have a port " + Words.quote(port.name()) + "; rename it with @Port");
    }
    element.with(port.name(), text(wire, type));
  }

  private String onlyPort(Outline node, Class<?> type) {
    return text(node.wires().get(0), PortType.of(type));
  }

  private static Stream<Wire> wires(Outline node, String port) {
    return node.wires().stream().filter(wire -> wire.name().equals(port));
  }

  private static Key<?> keyOf(Outline node, String port) {
    return Objects.requireNonNull(wires(node, port).findFirst().orElseThrow().key());
  }

  private String text(Wire wire, PortType type) {
    Key<?> key = wire.key();
    if (key != null) {
      return "{" + keys.of(key) + "}";
    }
    String port = "its port " + Words.quote(wire.name());
    Object constant = wire.constant();
    if (constant == null) {
      throw new BadValue(port + " is fed by code (from, map or orElse); use a key or a value");
    }
    return Spellings.of(constant, type, registry.literals())
        .filter(Markup::canHold)
        .map(PortText::escape)
        .orElseThrow(
            () -> new BadValue("no text reads back as the value of " + port + "; use a key"));
  }
}
