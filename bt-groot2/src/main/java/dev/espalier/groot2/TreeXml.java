package dev.espalier.groot2;

import dev.espalier.NodeInfo;
import dev.espalier.PortInfo;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Origin;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.text.Text;
import dev.espalier.internal.text.XmlText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Describes any tree in the XML that Groot2 draws. Unlike an export it need not load again, so a
 * lambda or a custom node is just a tag with a model.
 */
final class TreeXml {
  private static final Set<String> CONDITIONS =
      Set.of(
          "_skipIf",
          "_failureIf",
          "_successIf",
          "_while",
          "_onSuccess",
          "_onFailure",
          "_onHalted",
          "_post");

  /**
   * The built-ins that BehaviorTree.CPP has too, with no ports. The others keep their lower-case
   * names, so that Groot2 does not take {@code timeout} for a {@code Timeout} with wrong ports.
   */
  private static final Map<String, String> TWINS =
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
          Map.entry("alwaysSucceed", "AlwaysSuccess"),
          Map.entry("alwaysFail", "AlwaysFailure"));

  private static final Set<String> RESERVED_TAGS =
      Set.of(
          "root",
          "include",
          "BehaviorTree",
          "TreeNodesModel",
          "SubTree",
          "Action",
          "Condition",
          "Control",
          "Decorator");
  private static final Set<String> RESERVED_ATTRIBUTES =
      Set.of("ID", "name", "_uid", "_fullpath", "xmlns");
  private static final Pattern NOT_IN_A_NAME =
      Pattern.compile("[^\\w.\\-\\u00c0-\\ud7a3]|[^\\w.\\-\\p{Lu}\\p{Ll}\\p{Lo}]");

  /** A tag's category, and the element that declares each of its ports. */
  private record Model(String category, Map<String, String> ports) {}

  private record Port(String name, String wiring, boolean isOutput) {}

  private final Subtrees subtrees;
  private final StringBuilder xml = new StringBuilder();
  private final Map<String, Model> models = new TreeMap<>();

  private TreeXml(Subtrees subtrees) {
    this.subtrees = subtrees;
    models.put("SubTree", new Model("SubTree", Map.of()));
  }

  static String of(Subtrees subtrees) {
    return new TreeXml(subtrees).write();
  }

  static boolean isCondition(PortInfo port) {
    return CONDITIONS.contains(port.name());
  }

  /** Leaves out the ports by which a script declares its keys, such as {@code code n :=}. */
  static List<PortInfo> writtenPorts(NodeInfo node) {
    List<PortInfo> ports = node.ports();
    Set<String> names = new HashSet<>();
    ports.forEach(port -> names.add(port.name()));
    return ports.stream()
        .filter(
            port -> {
              int space = port.name().indexOf(' ');
              return space < 0 || !names.contains(port.name().substring(0, space));
            })
        .toList();
  }

  private String write() {
    line(0, "<root BTCPP_format=\"4\">");
    for (Subtrees.Instance subtree : subtrees.all()) {
      line(1, "<BehaviorTree" + identityOf(subtree) + ">");
      write(subtree.root(), 2);
      line(1, "</BehaviorTree>");
    }
    line(1, "<TreeNodesModel>");
    models.forEach(this::write);
    line(1, "</TreeNodesModel>");
    line(0, "</root>");
    return xml.toString();
  }

  private void write(NodeInfo node, int depth) {
    String uid = attribute("_uid", Integer.toString(Subtrees.uid(node.id())));
    Map<String, Port> ports = attributesOf(node);
    StringBuilder wiring = new StringBuilder();
    ports.forEach((name, port) -> wiring.append(attribute(name, port.wiring())));
    if (Subtrees.isCall(node)) {
      line(depth, "<SubTree" + identityOf(subtrees.calledBy(node)) + uid + wiring + "/>");
      return;
    }
    String tag = declare(node, ports);
    String start = "<" + tag + attribute("name", node.name()) + uid + wiring;
    if (node.children().isEmpty()) {
      line(depth, start + "/>");
      return;
    }
    line(depth, start + ">");
    for (NodeInfo child : node.children()) {
      write(child, depth + 1);
    }
    line(depth, "</" + tag + ">");
  }

  private void write(String tag, Model model) {
    String start = "<" + model.category + attribute("ID", tag);
    if (model.ports.isEmpty()) {
      line(2, start + "/>");
      return;
    }
    line(2, start + ">");
    model.ports.values().forEach(port -> line(3, port));
    line(2, "</" + model.category + ">");
  }

  private static Map<String, Port> attributesOf(NodeInfo node) {
    Map<String, Port> attributes = new LinkedHashMap<>();
    for (Port port : portsOf(node)) {
      String plain = asName(port.name());
      String name = plain;
      for (int i = 2; RESERVED_ATTRIBUTES.contains(name) || attributes.containsKey(name); i++) {
        name = plain + "_" + i;
      }
      attributes.put(name, port);
    }
    return attributes;
  }

  /** A node from a file has them as they are written there. */
  private static List<Port> portsOf(NodeInfo node) {
    List<Port> wired =
        writtenPorts(node).stream()
            .map(port -> new Port(port.name(), port.wiring(), port.isOutput()))
            .toList();
    Origin.Element element = Subtrees.elementOf(node);
    if (element == null) {
      return wired;
    }
    List<Port> written = new ArrayList<>();
    for (int i = 0; i < element.attributes().size(); i += 2) {
      String name = element.attributes().get(i);
      if (name.startsWith("_") ? CONDITIONS.contains(name) : !name.equals("name")) {
        boolean output = wired.stream().anyMatch(port -> port.isOutput && port.name.equals(name));
        written.add(new Port(name, element.attributes().get(i + 1), output));
      }
    }
    return written;
  }

  /** Gives a node's tag, whose model then has the node's category and all of its ports. */
  private String declare(NodeInfo node, Map<String, Port> ports) {
    String category = categoryOf(node);
    String tag = asName(typeOf(node));
    while (RESERVED_TAGS.contains(tag)
        || (models.containsKey(tag) && !models.get(tag).category.equals(category))) {
      tag += "_";
    }
    Model model = models.computeIfAbsent(tag, unused -> new Model(category, new TreeMap<>()));
    ports.forEach(
        (name, port) -> {
          if (!CONDITIONS.contains(name)) {
            String direction = port.isOutput() ? "<output_port" : "<input_port";
            model.ports.putIfAbsent(name, direction + attribute("name", name) + "/>");
          }
        });
    return tag;
  }

  private static String typeOf(NodeInfo node) {
    Origin.Element element = Subtrees.elementOf(node);
    if (element != null) {
      return element.id();
    }
    var plan = Bridge.api().site(node).face().plan;
    String kind = node.kind();
    if (plan.has(Trait.GENERATED)) {
      // As files call it.
      return Character.toUpperCase(kind.charAt(0)) + kind.substring(1);
    }
    return plan.has(Trait.LAMBDA) ? node.name() : TWINS.getOrDefault(kind, kind);
  }

  /** A guard has its condition as a second child, which no decorator of Groot2's can have. */
  private static String categoryOf(NodeInfo node) {
    return switch (node.role()) {
      case ACTION -> "Action";
      // AlwaysSuccess and AlwaysFailure are actions there.
      case CONDITION -> TWINS.containsKey(node.kind()) ? "Action" : "Condition";
      case DECORATOR -> node.children().size() == 1 ? "Decorator" : "Control";
      case CONTROL -> "Control";
    };
  }

  private static String asName(String text) {
    String name = NOT_IN_A_NAME.matcher(text).replaceAll("_");
    boolean startsWell =
        name.startsWith("_") || (!name.isEmpty() && Character.isLetter(name.charAt(0)));
    return startsWell ? name : "_" + name;
  }

  private static String identityOf(Subtrees.Instance subtree) {
    return attribute("ID", subtree.id) + attribute("_fullpath", subtree.path);
  }

  private static String attribute(String name, String value) {
    String escaped = XmlText.escaped(Text.printable(value)).replace("'", "&apos;");
    return " " + name + "=\"" + escaped + "\"";
  }

  private void line(int depth, String text) {
    xml.append("    ".repeat(depth)).append(text).append('\n');
  }
}
