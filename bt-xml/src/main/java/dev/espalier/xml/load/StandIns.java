package dev.espalier.xml.load;

import static dev.espalier.Status.SUCCESS;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.spi.Child;
import dev.espalier.spi.CustomNode;
import dev.espalier.xml.board.EntryUse.Hold;
import dev.espalier.xml.board.Scope;
import dev.espalier.xml.document.Declaration;
import dev.espalier.xml.document.Names;
import dev.espalier.xml.document.Usage;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortModel.Direction;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.tags.DescribedTags;
import dev.espalier.xml.tags.NodeDraft;
import dev.espalier.xml.tags.TagDefinition.Arity;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Stands in for nodes that are unknown, wrong or not built yet, and says what they may write. */
public final class StandIns {
  private static final Pattern WORD = Pattern.compile("@?[\\p{L}_][\\p{L}\\p{N}_]*");

  /** Succeeds at once, or runs its children as a sequence, so that they are checked too. */
  public static final Function<NodeDraft, Node> SUCCEEDING =
      draft ->
          draft.children.isEmpty()
              ? CustomNode.leaf(draft.usage.id())
                  .instant()
                  .flowsLike("attempt")
                  .build(setup -> (frame, starting) -> SUCCESS)
              : Loaders.edit(Nodes.sequence(draft.children), plan -> plan.with(Trait.UNKNOWN_TAG));

  private StandIns() {}

  /** Tells the wiring check how a stand-in's real node would use the keys on its ports. */
  static Node declaring(Node standIn, NodeDraft draft, NodeModel model, Hold hold) {
    Map<String, Input<Object>> ports = draft.ports;
    if (ports.isEmpty()) {
      return standIn;
    }
    CustomNode node = CustomNode.decorator("ports", standIn).flowsLike("finallyDo");
    Map<String, Direction> directions = new HashMap<>();
    model.ports().forEach(port -> directions.put(port.name(), port.direction()));
    boolean leaf = Arity.of(model.kind()).most() == 0;
    ports.forEach(
        (name, input) -> {
          Direction direction = directions.get(name);
          if (!(input instanceof Key<Object> key)) {
            node.reads(name, input);
          } else if (direction == Direction.INPUT && isNeeded(draft, name, hold)) {
            node.reads(name, key);
          } else if (direction == null || direction == Direction.INPUT) {
            node.mayRead(name, key);
          } else if (direction == Direction.OUTPUT && leaf) {
            node.writes(name, key);
          } else {
            node.mayWrite(name, key);
          }
        });
    Node wrapper =
        Loaders.asWrapper(
            node.build(
                setup -> {
                  Child child = setup.child(0);
                  return (frame, starting) -> child.tick(frame);
                }));
    return directions.keySet().containsAll(ports.keySet())
        ? wrapper
        : Loaders.edit(wrapper, plan -> plan.with(Trait.UNKNOWN_TAG));
  }

  /**
   * A model file does not say whether a port can do without a value, or when an output is written.
   * So its input counts only where nothing has written the key at all.
   */
  private static boolean isNeeded(NodeDraft draft, String port, Hold hold) {
    Attribute given = draft.usage.attribute(port);
    String key = given == null ? null : NodeDraft.keyOf(given, PortType.ANY);
    return hold == Hold.FIRM
        || (given != null && key != null && !draft.entry(key, given).isChanged());
  }

  /**
   * Stubs an element that the registry does not know. Every attribute is accepted. The file's own
   * model, if it has one, tells only which way the ports go.
   */
  static Node forUnknown(
      NodeDraft draft, @Nullable Declaration declared, Function<NodeDraft, Node> stubs) {
    NodeModel model =
        declared == null
            ? new NodeModel(draft.usage.id(), NodeModel.Kind.ACTION, List.of(), "")
            : DescribedTags.declared(declared);
    Set<String> outputs =
        model.ports().stream()
            .filter(port -> port.direction() != Direction.INPUT)
            .map(PortModel::name)
            .collect(Collectors.toSet());
    Map<String, Input<Object>> ports = new LinkedHashMap<>();
    for (Attribute given : draft.usage.attributes()) {
      if (Names.isPort(given.name())) {
        String key = NodeDraft.keyOf(given, PortType.ANY);
        if (key != null && declared == null) {
          draft.entry(key, given).stub();
        }
        boolean writes = outputs.contains(given.name()) && draft.usage.outputKey(given) != null;
        Input<Object> wired = writes ? draft.write(given, PortType.ANY, Hold.LOOSE) : null;
        ports.put(
            given.name(), wired != null ? wired : draft.read(given, PortType.ANY, Hold.LOOSE));
      }
    }
    draft.ports = Collections.unmodifiableMap(ports);
    return declaring(stubs.apply(draft), draft, model, Hold.DECLARED);
  }

  /** A parent is built after its children, but may write its outputs before they run. */
  static void noteOutputs(Usage parent, NodeModel model, Scope scope) {
    for (PortModel port : model.ports()) {
      Attribute given = parent.attribute(port.name());
      String key = given == null ? null : parent.outputKey(given);
      if (key != null && port.direction() != PortModel.Direction.INPUT) {
        note(key, parent, scope);
      }
    }
  }

  /** An element that is unknown or wrong may, once mended, write any key that it mentions. */
  static void noteMistake(Usage usage, @Nullable NodeModel model, Scope scope) {
    if (usage.isCall() && usage.attribute("_autoremap") != null) {
      scope.lateNames();
    }
    for (Attribute given : usage.attributes()) {
      if (given.name().equals("name") || isInput(given, model)) {
        continue;
      }
      String key = PortText.key(given.name(), given.value());
      if (key != null) {
        note(key, usage, scope);
      } else {
        WORD.matcher(given.value()).results().forEach(word -> note(word.group(), usage, scope));
      }
    }
  }

  private static boolean isInput(Attribute given, @Nullable NodeModel model) {
    return model != null
        && model.ports().stream()
            .filter(port -> port.direction() == PortModel.Direction.INPUT)
            .anyMatch(port -> port.name().equals(given.name()));
  }

  private static void note(String key, Usage usage, Scope scope) {
    try {
      scope.resolve(key, usage).change();
    } catch (BadValue notAName) {
      // The port that is wired to it reports this.
    }
  }
}
