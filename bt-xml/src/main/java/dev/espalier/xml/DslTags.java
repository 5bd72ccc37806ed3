package dev.espalier.xml;

import dev.espalier.ConditionNode;
import dev.espalier.ForEachNode;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.ParallelNode;
import dev.espalier.spi.GenericType;
import dev.espalier.spi.Loaders;
import dev.espalier.xml.NodeKind.AfterChild;
import dev.espalier.xml.NodeKind.Arity;
import dev.espalier.xml.board.Use.Hold;
import dev.espalier.xml.document.Names;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortModel.Direction;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Attribute;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Tags for the DSL's nodes that none of BehaviorTree.CPP's equals tick for tick. Each builds the
 * DSL's own node, and has its ports. Exported files hold these names, so they must never change.
 */
final class DslTags {
  static final PortType TEXTS = PortType.of(new GenericType<List<String>>() {}.type());

  private static final Arity TWO = new Arity(2, 2);

  /** A tag, and how an editor is to show it. */
  record Tag(NodeKind kind, NodeModel model) {}

  static final List<Tag> ALL =
      List.of(
          withInput("retry", "attempts", Integer.class, Node::retry),
          withInput("repeat", "times", Integer.class, Node::repeat),
          withInput("timeout", "duration", Duration.class, Node::timeout),
          withInput("cooldown", "duration", Duration.class, Node::cooldown),
          withInput("rateLimit", "duration", Duration.class, Node::rateLimit),
          tag("retryForever", Arity.ONE, site -> site.child().retryForever()),
          tag("repeatForever", Arity.ONE, site -> site.child().repeatForever()),
          tag("untilFailure", Arity.ONE, site -> site.child().untilFailure()),
          tag("waitUntil", Arity.ONE, site -> Nodes.waitUntil(condition(site, 0))),
          tag("skipIf", TWO, site -> site.children.get(1).skipIf(condition(site, 0))),
          tag("onlyWhile", TWO, site -> site.children.get(1).onlyWhile(condition(site, 0))),
          tag("latchUntil", TWO, site -> condition(site, 0).latchUntil(condition(site, 1))),
          tag("race", Arity.SOME, site -> Nodes.race(site.children)),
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

  static List<NodeKind> all() {
    return ALL.stream().map(Tag::kind).toList();
  }

  static String idOf(String method) {
    return "Espalier" + Names.idOf(method);
  }

  private static Tag tag(
      String method, Arity arity, Function<Site, Node> factory, PortModel... ports) {
    NodeModel.Kind kind =
        switch (arity.most()) {
          case 0 -> NodeModel.Kind.CONDITION;
          case 1 -> NodeModel.Kind.DECORATOR;
          default -> NodeModel.Kind.CONTROL;
        };
    return new Tag(
        NodeKind.builtIn(idOf(method), arity, AfterChild.RESETS, factory),
        new NodeModel(idOf(method), kind, List.of(ports), "Espalier's " + method + "."));
  }

  private static <T> Tag withInput(
      String method, String port, Class<T> type, BiFunction<Node, Input<T>, Node> decorate) {
    return tag(
        method,
        Arity.ONE,
        site -> decorate.apply(site.child(), site.input(port, type, null)),
        PortModel.input(port, PortType.of(type)));
  }

  private static Tag counting(String method, Function<List<Node>, ParallelNode> parallel) {
    return tag(
        method,
        Arity.SOME,
        site -> {
          ParallelNode node = parallel.apply(site.children);
          if (isGiven(site, "succeedAt")) {
            node = node.succeedAt(site.input("succeedAt", Integer.class, null));
          }
          return isGiven(site, "failAt")
              ? node.failAt(site.input("failAt", Integer.class, null))
              : node;
        },
        optional("succeedAt", Integer.class),
        optional("failAt", Integer.class));
  }

  private static PortModel optional(String name, Class<?> type) {
    return new PortModel(name, Direction.INPUT, PortType.of(type), false, null, "");
  }

  /** Editors write an empty value for a port that is left alone. */
  private static boolean isGiven(Site site, String port) {
    Attribute given = site.optional(port);
    return given != null && !given.value().isEmpty();
  }

  private static ConditionNode condition(Site site, int child) {
    Node node = site.children.get(child);
    return Loaders.asCondition(node)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    Words.quote(node.toString()) + " may be RUNNING, so it cannot be a condition"));
  }

  private static Node deadline(Site site) {
    return Nodes.deadline(site.child(), site.children.subList(1, site.children.size()));
  }

  private static Node isSet(Site site) {
    Attribute given = site.required("key");
    if (given == null) {
      return Nodes.alwaysFail();
    }
    String name = Site.keyOf(given, PortType.ANY);
    return Nodes.isSet(site.entry(name == null ? given.value() : name, given).key());
  }

  private static Node forEach(Site site) {
    Attribute list = site.required("list");
    Key<Object> item = site.write(site.optional("item"), PortType.ANY, Hold.LOOSE);
    Input<Boolean> resuming =
        isGiven(site, "resuming") ? site.input("resuming", Boolean.class, null) : Input.of(false);
    if (resuming instanceof Key) {
      throw new IllegalArgumentException("resuming must be true or false, and not a key");
    }
    if (list == null) {
      return site.child();
    }
    PortType type = Site.keyOf(list, PortType.ANY) == null ? TEXTS : PortType.ANY;
    Input<List<?>> items = site.read(list, type, Hold.LOOSE).map(value -> (List<?>) value);
    ForEachNode node =
        Nodes.forEach(items, item == null ? Site.nowhere("item") : item, site.child());
    return resuming.get() ? node.resuming() : node;
  }
}
