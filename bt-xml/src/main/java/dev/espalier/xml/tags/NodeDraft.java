package dev.espalier.xml.tags;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.spi.CustomNode;
import dev.espalier.xml.board.BoardEntry;
import dev.espalier.xml.board.EntryUse;
import dev.espalier.xml.board.EntryUse.Hold;
import dev.espalier.xml.board.Scope;
import dev.espalier.xml.document.Declaration;
import dev.espalier.xml.document.Names;
import dev.espalier.xml.document.Usage;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.nodes.Conditions;
import dev.espalier.xml.script.Script;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Located;
import dev.espalier.xml.syntax.Position;
import dev.espalier.xml.syntax.Problems;
import dev.espalier.xml.tags.TagDefinition.AfterChild;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An element on its way to becoming a node: its ports can be wired, and its children are built. */
public final class NodeDraft {
  /**
   * What all the drafts of one tree share.
   *
   * @param lateChecks are run once all entries have their types
   */
  public record Context(
      Vocabulary registry,
      Map<String, Declaration> models,
      Problems problems,
      Map<String, Script> scripts,
      List<Runnable> lateChecks) {}

  final Context context;
  public final Usage usage;
  public final Scope scope;
  public final List<Node> children;

  /** What its parents do with the node once it stops running. */
  final AfterChild afterwards;

  /** The wired ports of a tag that has a model. */
  public Map<String, Input<Object>> ports = Map.of();

  /** Whether a factory written by hand has asked for the children. */
  public boolean childrenTaken;

  final Set<String> asked = new LinkedHashSet<>();
  private boolean failed;
  private boolean namesLate;

  public NodeDraft(
      Context context, Usage usage, Scope scope, List<Node> children, AfterChild afterwards) {
    this.context = context;
    this.usage = usage;
    this.scope = scope;
    this.children = children;
    this.afterwards = afterwards;
  }

  /** A draft that is in no file, by which to see what a factory does. */
  public static NodeDraft alone(
      Vocabulary registry, String id, List<Attribute> attributes, List<Node> children) {
    return new NodeDraft(
        new Context(registry, Map.of(), new Problems(), new HashMap<>(), new ArrayList<>()),
        new Usage(Usage.Form.NODE, id, attributes, List.of(), false, Position.of("")),
        Scope.root(registry.literals()),
        children,
        AfterChild.RESETS);
  }

  public Node child() {
    return children.get(0);
  }

  CustomNode control() {
    return CustomNode.control(usage.id(), children);
  }

  CustomNode decorator() {
    return CustomNode.decorator(usage.id(), child());
  }

  static Node with(Trait trait, Node node) {
    return Loaders.edit(node, plan -> plan.with(trait));
  }

  /** Notes that the node learns the names of its keys only as it runs. */
  Scope.Names lateNames() {
    namesLate = true;
    return scope.lateNames();
  }

  /**
   * Marks a node whose code is this module's, so that a replay and the explorer run it for real.
   */
  public Node asOurs(Node node) {
    Trait[] traits =
        namesLate ? new Trait[] {Trait.PURE, Trait.NAMES_KEYS_LATE} : new Trait[] {Trait.PURE};
    return Bridge.api().plan(node).has(Trait.CUSTOM)
        ? Loaders.edit(node, plan -> plan.with(traits))
        : node;
  }

  /** Lets a node that holds or passes on a loop's count continue after it was skipped. */
  public Node keptOverSkip(Node node) {
    return afterwards != AfterChild.RESETS ? with(Trait.OUTLASTS_SKIP, node) : node;
  }

  /** The same after it has succeeded or failed, if its parent does not reset it then. */
  Node keptOverResults(Node node) {
    boolean kept = afterwards == AfterChild.KEEPS_ALL || afterwards == AfterChild.LEAVES_FINISHED;
    return kept ? with(Trait.OUTLASTS_RESULT, node) : node;
  }

  public @Nullable Attribute optional(String port) {
    asked.add(port);
    return usage.attribute(port);
  }

  /** The default that a model of this node gives a port: the files' own, or else the registry's. */
  @Nullable String declaredDefault(String port) {
    Declaration model =
        context.models.getOrDefault(usage.id(), context.registry.declared().get(usage.id()));
    for (Declaration.Port declared : model == null ? List.<Declaration.Port>of() : model.ports()) {
      if (declared.name().equals(port) && declared.byDefault() != null) {
        return declared.byDefault().value();
      }
    }
    return null;
  }

  @Nullable Attribute required(String port) {
    Attribute given = optional(port);
    if (given == null) {
      error(usage, Words.tag(usage.id()) + " needs the port " + Words.quote(port));
    }
    return given;
  }

  /** The key that an attribute names, or null for a literal. */
  public static @Nullable String keyOf(Attribute given, PortType type) {
    String text = given.value();
    if (type.accepts(PortType.of(String.class))) {
      return text.equals("=") ? given.name() : PortText.key(given.name(), text);
    }
    return text.startsWith("{") && text.endsWith("}") ? PortText.key(given.name(), text) : null;
  }

  /** The entry that a name means here, for a node that works on its slot. */
  public BoardEntry entry(String name, Attribute given) {
    return resolve(name, given).exposed();
  }

  /** A bad name is reported, and gives an entry of its own. */
  private BoardEntry resolve(String name, Attribute given) {
    try {
      return scope.resolve(name, given);
    } catch (BadValue e) {
      refuse(given, e);
      return scope.call(usage.name(), false).resolve(given.name(), given);
    }
  }

  EntryUse use(Attribute given, PortType type, boolean writes, Hold hold) {
    return new EntryUse(type, writes, hold, label(given), given);
  }

  /** Wires an input to its key, or converts its literal. */
  public Input<Object> read(Attribute given, PortType type, Hold hold) {
    String key = keyOf(given, type);
    if (key != null) {
      return resolve(key, given).wire(use(given, type, false, hold));
    }
    try {
      return Input.of(context.registry.literals().parse(type, PortText.literal(given.value())));
    } catch (BadValue e) {
      String hint = PortText.keyHint(given.name(), given.value(), type);
      failed = true;
      context.problems.error(
          given, label(given) + ": " + e.getMessage() + hint, hint.isEmpty() ? e.missing() : null);
      return nowhere(given.name());
    }
  }

  /** Wires an output. Editors write an empty value for one that is left unwired. */
  public @Nullable Key<Object> write(@Nullable Attribute given, PortType type, Hold hold) {
    if (given == null || given.value().isEmpty()) {
      return null;
    }
    String key = usage.inVersion3() ? usage.outputKey(given) : keyOf(given, type);
    if (key == null) {
      String fix = Words.shown(given.name() + "=\"{" + given.value().strip() + "}\"");
      error(given, label(given) + " is an output, and needs a key; write " + fix);
      return null;
    }
    return resolve(key, given).wire(use(given, type, true, hold));
  }

  /** An input that must be given, unless there is a default. */
  @SuppressWarnings("unchecked") // The port's view, or the literal, is of this type.
  public <T> Input<T> input(String port, Class<T> type, @Nullable T byDefault, Hold hold) {
    Attribute given = byDefault == null ? required(port) : optional(port);
    if (given != null) {
      return (Input<T>) read(given, PortType.of(type), hold);
    }
    return byDefault == null ? (Input<T>) nowhere(port) : Input.of(byDefault);
  }

  /** A built-in's input. */
  <T> Input<T> input(String port, Class<T> type, @Nullable T byDefault) {
    return input(port, type, byDefault, type == Integer.class ? Hold.PREFERRED : Hold.LOOSE);
  }

  /** A built-in's input, whose literal the test may refuse with {@link BadValue}. */
  <T> Input<T> input(String port, Class<T> type, @Nullable T byDefault, Consumer<T> test) {
    Input<T> input = input(port, type, byDefault);
    Attribute given = optional(port);
    if (given != null && !(input instanceof Key)) {
      try {
        test.accept(input.get());
      } catch (BadValue e) {
        refuse(given, e);
      }
    }
    return input;
  }

  /** Whether an input is this very literal. */
  static boolean isFixed(Input<?> input, Object value) {
    return !(input instanceof Key) && input.get().equals(value);
  }

  /** A key that nothing else uses, for a port that is unwired or wrong. */
  static Key<Object> nowhere(String port) {
    return Key.local(port, Object.class);
  }

  /** Reports the ports that the file gives and the node did not ask for. */
  public void reportUnknownPorts(boolean areErrors) {
    for (Attribute given : usage.attributes()) {
      if (Names.isPort(given.name())
          && !asked.contains(given.name())
          && !context.problems.isFull()) {
        List<String> meant = new ArrayList<>(asked);
        meant.add("name");
        meant.addAll(Conditions.ALL);
        String hint = Words.suggestion(given.name(), meant);
        if (areErrors && !hint.isEmpty() && isSnakeCaseOfAPort(given.name())) {
          hint += " Or mark that parameter @Port(\"" + Words.shown(given.name()) + "\")";
        } else if (hint.isEmpty() && !asked.isEmpty()) {
          hint = "; its ports are " + Words.list(asked);
        }
        String message = Words.tag(usage.id()) + " has no port " + Words.quote(given.name()) + hint;
        if (areErrors || standsForAnother(given)) {
          context.problems.error(given, message);
        } else {
          context.problems.warning(given, message);
        }
      }
    }
  }

  /** Whether the attribute looks like a misspelling of an absent port or condition. */
  private boolean standsForAnother(Attribute given) {
    List<String> absent = asked.stream().filter(port -> usage.attribute(port) == null).toList();
    return Words.nearest(given.name(), absent).isPresent()
        || Conditions.ALL.contains("_" + given.name());
  }

  /** Files from C++ use snake_case, and renaming the Java port is usually the easier fix. */
  private boolean isSnakeCaseOfAPort(String name) {
    String joined = name.replace("_", "");
    return name.contains("_")
        && asked.stream().anyMatch(port -> !port.equals(joined) && port.equalsIgnoreCase(joined));
  }

  String label(Attribute given) {
    return Words.tag(usage.id() + " " + given.name());
  }

  void refuse(Attribute given, BadValue reason) {
    error(given, label(given) + ": " + reason.getMessage());
  }

  public void error(Located place, String message) {
    failed = true;
    context.problems.error(place, message);
  }

  public void checkLate(Runnable check) {
    context.lateChecks.add(check);
  }

  public void warning(Located place, String message) {
    context.problems.warning(place, message);
  }

  public boolean hasFailed() {
    return failed;
  }
}
