package dev.espalier.xml.tags;

import dev.espalier.ConditionNode;
import dev.espalier.ForEachNode;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.ParallelNode;
import dev.espalier.spi.GenericType;
import dev.espalier.spi.Loaders;
import dev.espalier.xml.board.EntryUse.Hold;
import dev.espalier.xml.document.Names;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortModel.Direction;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.tags.TagDefinition.AfterChild;
import dev.espalier.xml.tags.TagDefinition.Arity;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Tags for the DSL's nodes that none of BehaviorTree.CPP's equals tick for tick. Each builds the
 * DSL's own node, and has its ports. Exported files hold these names, so they must never change.
 */
public final class DslTags {
  public static final PortType TEXTS = PortType.of(new GenericType<List<String>>() {}.type());

  private static final Arity TWO = new Arity(2, 2);

  /** A tag, and how an editor is to show it. */
  public record Tag(TagDefinition kind, NodeModel model) {}

  public static final List<Tag> ALL =
      List.of(
          withInput("retry", "attempts", Integer.class, Node::retry),
          withInput("repeat", "times", Integer.class, Node::repeat),
          withInput("timeout", "duration", Duration.class, Node::timeout),
          withInput("cooldown", "duration", Duration.class, Node::cooldown),
          withInput("rateLimit", "duration", Duration.class, Node::rateLimit),
          tag("retryForever", Arity.ONE, draft -> draft.child().retryForever()),
          tag("repeatForever", Arity.ONE, draft -> draft.child().repeatForever()),
          tag("untilFailure", Arity.ONE, draft -> draft.child().untilFailure()),
          tag("waitUntil", Arity.ONE, draft -> Nodes.waitUntil(condition(draft, 0))),
          tag("skipIf", TWO, draft -> draft.children.get(1).skipIf(condition(draft, 0))),
          tag("onlyWhile", TWO, draft -> draft.children.get(1).onlyWhile(condition(draft, 0))),
          tag("latchUntil", TWO, draft -> condition(draft, 0).latchUntil(condition(draft, 1))),
          tag("race", Arity.SOME, draft -> Nodes.race(draft.children)),
          tag("deadline", Arity.SOME, DslTags::deadline),
          counting("parallel", Nodes::parallel),
          counting("reactiveParallel", Nodes::reactiveParallel),
          tag("isSet", Arity.NONE, DslTags::isSet, PortModel.input("key", PortType.ANY)),
          tag(
              "forEach",
              Arity.ONE,
              DslTags::forEach,
              PortModel.input("list", PortType.ANY),
              PortModel.output("item", PortType.ANY),
              optional("resuming", Boolean.class)));

  private DslTags() {}

  static List<TagDefinition> all() {
    return ALL.stream().map(Tag::kind).toList();
  }

  public static String idOf(String method) {
    return "Espalier" + Names.idOf(method);
  }

  private static Tag tag(
      String method, Arity arity, Function<NodeDraft, Node> factory, PortModel... ports) {
    NodeModel.Kind kind =
        switch (arity.most()) {
          case 0 -> NodeModel.Kind.CONDITION;
          case 1 -> NodeModel.Kind.DECORATOR;
          default -> NodeModel.Kind.CONTROL;
        };
    return new Tag(
        TagDefinition.builtIn(idOf(method), arity, AfterChild.RESETS, factory),
        new NodeModel(idOf(method), kind, List.of(ports), "Espalier's " + method + "."));
  }

  private static <T> Tag withInput(
      String method, String port, Class<T> type, BiFunction<Node, Input<T>, Node> decorate) {
    return tag(
        method,
        Arity.ONE,
        draft -> decorate.apply(draft.child(), draft.input(port, type, null)),
        PortModel.input(port, PortType.of(type)));
  }

  private static Tag counting(String method, Function<List<Node>, ParallelNode> parallel) {
    return tag(
        method,
        Arity.SOME,
        draft -> {
          ParallelNode node = parallel.apply(draft.children);
          if (isGiven(draft, "succeedAt")) {
            node = node.succeedAt(draft.input("succeedAt", Integer.class, null));
          }
          return isGiven(draft, "failAt")
              ? node.failAt(draft.input("failAt", Integer.class, null))
              : node;
        },
        optional("succeedAt", Integer.class),
        optional("failAt", Integer.class));
  }

  private static PortModel optional(String name, Class<?> type) {
    return new PortModel(name, Direction.INPUT, PortType.of(type), false, null, "");
  }

  /** Editors write an empty value for a port that is left alone. */
  private static boolean isGiven(NodeDraft draft, String port) {
    Attribute given = draft.optional(port);
    return given != null && !given.value().isEmpty();
  }

  private static ConditionNode condition(NodeDraft draft, int child) {
    Node node = draft.children.get(child);
    return Loaders.asCondition(node)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    Words.quote(node.toString()) + " may be RUNNING, so it cannot be a condition"));
  }

  private static Node deadline(NodeDraft draft) {
    return Nodes.deadline(draft.child(), draft.children.subList(1, draft.children.size()));
  }

  private static Node isSet(NodeDraft draft) {
    Attribute given = draft.required("key");
    if (given == null) {
      return Nodes.alwaysFail();
    }
    String name = NodeDraft.keyOf(given, PortType.ANY);
    return Nodes.isSet(draft.entry(name == null ? given.value() : name, given).key());
  }

  private static Node forEach(NodeDraft draft) {
    Attribute list = draft.required("list");
    Key<Object> item = draft.write(draft.optional("item"), PortType.ANY, Hold.LOOSE);
    Input<Boolean> resuming =
        isGiven(draft, "resuming") ? draft.input("resuming", Boolean.class, null) : Input.of(false);
    if (resuming instanceof Key) {
      throw new IllegalArgumentException("resuming must be true or false, and not a key");
    }
    if (list == null) {
      return draft.child();
    }
    PortType type = NodeDraft.keyOf(list, PortType.ANY) == null ? TEXTS : PortType.ANY;
    Input<List<?>> items = draft.read(list, type, Hold.LOOSE).map(value -> (List<?>) value);
    ForEachNode node =
        Nodes.forEach(items, item == null ? NodeDraft.nowhere("item") : item, draft.child());
    return resuming.get() ? node.resuming() : node;
  }
}
