package dev.espalier.xml.export;

import dev.espalier.Key;
import dev.espalier.Problem;
import dev.espalier.WiringException;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.BuiltIn;
import dev.espalier.internal.nodes.Delay;
import dev.espalier.internal.nodes.ForEach;
import dev.espalier.internal.nodes.Timeout;
import dev.espalier.internal.nodes.WaitFor;
import dev.espalier.internal.text.Text;
import dev.espalier.spi.Binding;
import dev.espalier.spi.PortSpec;
import dev.espalier.xml.document.Names;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.literal.Spellings;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.NodeModel.Kind;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Markup;
import dev.espalier.xml.syntax.Position;
import dev.espalier.xml.syntax.XmlReader;
import dev.espalier.xml.tags.DescribedTags;
import dev.espalier.xml.tags.DslTags;
import dev.espalier.xml.tags.NodeDraft;
import dev.espalier.xml.tags.TagDefinition;
import dev.espalier.xml.tags.Vocabulary;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a tree of the DSL into elements. A node is refused by throwing {@link BadValue}. */
public final class TreeWriter {
  private static final int MAX_DEPTH = XmlReader.MAX_LEVELS;
  private static final int MAX_NODES = 1_000_000;
  private static final int MOST_PROBLEMS = 1000;

  private static final Duration LONGEST = Duration.ofMillis(0xFFFF_FFFFL);

  /** BehaviorTree.CPP's tag for a kind that takes a time, and its port. */
  private record Timed(String id, String port) {}

  private static final Map<BuiltIn, Timed> TIMED =
      Map.of(
          Timeout.KIND,
          new Timed("Timeout", "msec"),
          Delay.KIND,
          new Timed("Delay", "delay_msec"),
          WaitFor.KIND,
          new Timed("Sleep", "msec"));

  private final Vocabulary registry;
  private final Map<String, Map<String, Binding>> generatedByMethod = new HashMap<>();
  private final Map<String, NodeModel> models = new HashMap<>();
  private final Set<Problem> problems = new LinkedHashSet<>();

  private final Plan root;
  private final ExportedKeys keys;

  public TreeWriter(Plan root, Vocabulary registry) {
    this.root = root;
    this.registry = registry;
    if (root.size() > MAX_NODES) {
      throw new WiringException(List.of(problem(root, "it has more than 1,000,000 nodes")));
    }
    keys = new ExportedKeys(root);
    for (NodeModel model : Palette.modelsOf(registry)) {
      // A node that no file can use has no place in the palette; using it is refused.
      if (DescribedTags.faultOfPorts(model).isEmpty()) {
        models.put(model.id(), model);
      }
      Binding binding = registry.binding(model.id());
      if (binding != null) {
        generatedByMethod
            .computeIfAbsent(binding.type().name(), unused -> new LinkedHashMap<>())
            .put(model.id(), binding);
      }
    }
  }

  public Markup write() {
    Markup written = write(root, 1);
    keys.forEachLoss(this::refuse);
    if (!problems.isEmpty()) {
      throw new WiringException(List.copyOf(problems));
    }
    return written;
  }

  /** The registry's models, and those of the written tags that an editor would not know. */
  public Collection<NodeModel> models() {
    return models.values();
  }

  private Markup write(Plan node, int depth) {
    Markup element = new Markup("Refused");
    if (depth > MAX_DEPTH) {
      refuse(node, "it is more than 256 levels deep, which is the limit of a tree in XML");
      return element;
    }
    try {
      if (node.has(Trait.RESTARTABLE) && !node.kind().has(Trait.RESTARTABLE)) {
        throw new BadValue("XML cannot mark a node restartable; annotate its method instead");
      }
      element = node.kind() instanceof BuiltIn ? builtIn(node) : generated(node);
    } catch (BadValue reason) {
      refuse(node, String.valueOf(reason.getMessage()));
    }
    for (Plan child : node.children()) {
      element.add(write(child, depth + 1));
    }
    if (element.values().stream().allMatch(text -> PortText.literal(text).equals(text))) {
      return element;
    }
    NodeModel marker = DslTags.ESCAPED.model();
    models.put(marker.id(), marker);
    return new Markup(marker.id()).with("name", node.name()).add(element);
  }

  private void refuse(Plan node, String reason) {
    if (problems.size() < MOST_PROBLEMS) {
      problems.add(problem(node, reason));
    }
  }

  private static Problem problem(Plan node, String reason) {
    String message = "cannot export " + Words.quote(node.name()) + ": " + reason;
    return new Problem(Problem.Severity.ERROR, "", node.origin().text(), Text.printable(message));
  }

  private Markup builtIn(Plan node) {

    if (node.has(Trait.JAVA_ONLY) && node.children().isEmpty() && node.ports().isEmpty()) {
      return byHand(node, Kind.valueOf(node.role().name()));
    }
    if (node.has(Trait.JAVA_ONLY) && !node.kind().has(Trait.JAVA_ONLY)) {
      throw new BadValue("the tag of " + node.kind().name() + " cannot hold weights");
    }
    Timed timed = TIMED.get(node.kind());
    if (timed != null
        && registry.has(timed.id, TagDefinition.Source.BUILT_IN)
        && fitsMillis(node)) {
      return element(timed.id, node).with(timed.port, onlyPort(node, Duration.class));
    }
    String id = DslTags.TWINS.get(node.kind());
    if (id == null) {
      return ownTag(node);
    }
    checkIsOurs(id);
    return switch (id) {
      case "SetBlackboard" -> assignment(node);
      case "UnsetBlackboard" -> element(id, node).with("key", keys.of(keyOf(node, "key")));
      default -> element(id, node);
    };
  }

  private Markup element(String id, Plan node) {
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

  private void checkIsOurs(String id) {
    TagDefinition tag = registry.tag(id);
    if (tag == null || !tag.isOurs()) {
      throw new BadValue("the registry gives " + Words.tag(id) + " another meaning");
    }
  }

  /** BehaviorTree.CPP counts milliseconds in 32 bits, and reads a timeout of zero as none. */
  private static boolean fitsMillis(Plan node) {
    boolean timeout = node.kind().equals(Timeout.KIND);
    if (!(constantOf(node.ports().get(0)) instanceof Duration time)) {
      return !timeout;
    }
    return time.compareTo(LONGEST) <= 0
        && time.equals(Duration.ofMillis(time.toMillis()))
        && !(timeout && time.isZero());
  }

  private Markup ownTag(Plan node) {
    String id = DslTags.idOf(node.kind().name());
    NodeModel model =
        DslTags.ALL.stream()
            .map(DslTags.ModelledTag::model)
            .filter(each -> each.id().equals(id))
            .findFirst()
            .orElseThrow(() -> new BadValue("no tag behaves as " + node.kind().name() + " does"));
    checkIsOurs(id);
    models.put(id, model);
    Markup element = element(id, node);
    for (PortModel port : model.ports()) {
      PortType type = port.name().equals("list") ? DslTags.TEXTS : port.type();
      wires(node, port.name()).forEach(wire -> element.with(port.name(), builtInText(wire, type)));
    }
    if (node.kind().equals(ForEach.KIND)) {
      keys.builtInWrite(node, keyOf(node, "item"));
    }
    return element;
  }

  private Markup assignment(Plan node) {
    Key<?> target = keyOf(node, "key");
    PortUse value = wires(node, "value").findFirst().orElseThrow();
    Markup element =
        element("SetBlackboard", node)
            .with("output_key", keys.of(target))
            .with("value", text(value, PortType.of(target.type())));
    keys.builtInWrite(node, target);
    return element;
  }

  /** A name proves nothing of a lambda's code, so the registry must give this very leaf. */
  private Markup byHand(Plan node, Kind kind) {
    String capital = node.name().isEmpty() ? "" : Names.idOf(node.name());
    for (String id : List.of(node.name(), capital)) {
      if (registry.has(id, TagDefinition.Source.BY_HAND) && isMadeByHand(node, id)) {
        models.put(id, new NodeModel(id, kind, List.of(), ""));
        return element(id, node);
      }
    }
    throw new BadValue(
        "it is a lambda; annotate a method, or register this very leaf: with(\"%s\", element -> leaf)"
            .formatted(Words.shown(capital)));
  }

  private boolean isMadeByHand(Plan node, String id) {
    var name = new Attribute("name", node.name(), Position.of(""));
    var draft = NodeDraft.alone(registry, id, List.of(name), List.of());
    var factory = Objects.requireNonNull(Objects.requireNonNull(registry.tag(id)).factory());
    try {
      Plan made = Bridge.api().plan(factory.apply(draft));
      return made.kind().equals(node.kind()) && Objects.equals(made.code(), node.code());
    } catch (RuntimeException needsPortsOrChildren) {
      return false;
    }
  }

  private Markup generated(Plan node) {
    var match =
        generatedByMethod.getOrDefault(node.kind().name(), Map.of()).entrySet().stream()
            .filter(
                candidate ->
                    node.code() instanceof Binding own && own.callsSameAs(candidate.getValue()))
            .findFirst()
            .orElseThrow(
                () ->
                    new BadValue(
                        node.has(Trait.CUSTOM)
                            ? "it is a custom node, whose behaviour is code"
                            : "the registry lacks this method on this object; add its nodes with"
                                + " with(...), or withPrefix(...) for a second object"));

    if (wires(node, PortUse.TARGET)
        .anyMatch(port -> port.source() instanceof KeySpec<?> key && key.isLocal())) {
      throw new BadValue("its object comes from a local key, which no file can name; use Key.of");
    }
    NodeModel model =
        Objects.requireNonNull(Objects.requireNonNull(registry.tag(match.getKey())).model());
    Optional<String> fault = DescribedTags.faultOfPorts(model);
    if (fault.isPresent()) {
      throw new BadValue(fault.get());
    }
    Markup element = element(model.id(), node);
    List<PortSpec> specs = match.getValue().type().ports();
    for (int i = 0; i < specs.size(); i++) {
      PortModel port = model.ports().get(i);
      Object fallback = specs.get(i).fallback();
      wires(node, port.name())
          .filter(wire -> fallback == null || !Objects.deepEquals(constantOf(wire), fallback))
          .forEach(wire -> element.with(port.name(), portText(node, port, wire)));
    }
    return element;
  }

  private String portText(Plan node, PortModel port, PortUse wire) {
    String name = Words.quote(port.name());
    if (!Markup.isName(port.name())) {
      throw new BadValue("XML cannot have a port " + name + "; rename it with @Port");
    }
    Key<?> key = keyOf(wire);
    if (key != null) {
      keys.port(node, key, port.type(), port.direction() == PortModel.Direction.OUTPUT);
    }
    String text = text(wire, port.type());
    if (DescribedTags.isLeftAlone(port, new Attribute(port.name(), text, Position.of("")))) {
      throw new BadValue("the value of its port " + name + " would read as none given; use a key");
    }
    return text;
  }

  private String onlyPort(Plan node, Class<?> type) {
    return builtInText(node.ports().get(0), PortType.of(type));
  }

  private String builtInText(PortUse wire, PortType type) {
    Key<?> key = keyOf(wire);
    if (key != null && type.equals(PortType.of(Integer.class))) {
      keys.count(key);
    }
    return text(wire, type);
  }

  private static Stream<PortUse> wires(Plan node, String port) {
    return node.ports().stream().filter(wire -> wire.name().equals(port));
  }

  private static Key<?> keyOf(Plan node, String port) {
    return Objects.requireNonNull(keyOf(Objects.requireNonNull(node.port(port))));
  }

  /** Gives the key that a port is wired straight to, if it is. */
  static @Nullable Key<?> keyOf(PortUse port) {
    return port.source() instanceof KeySpec<?> key ? Bridge.api().key(key) : null;
  }

  private static @Nullable Object constantOf(PortUse port) {
    return port.source() instanceof Source.Constant<?> fixed ? fixed.value() : null;
  }

  private String text(PortUse wire, PortType type) {
    Key<?> key = keyOf(wire);
    if (key != null) {
      return "{" + keys.of(key) + "}";
    }
    String port = "its port " + Words.quote(wire.name());
    Object constant = constantOf(wire);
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
