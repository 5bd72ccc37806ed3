package dev.espalier.xml.tags;

import static java.util.Map.entry;

import dev.espalier.ConditionNode;
import dev.espalier.ForEachNode;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.BuiltIn;
import dev.espalier.internal.nodes.Chain;
import dev.espalier.internal.nodes.ForEach;
import dev.espalier.internal.nodes.IfThenElse;
import dev.espalier.internal.nodes.Leaves;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.internal.nodes.PipelineSequence;
import dev.espalier.internal.nodes.Relabel;
import dev.espalier.internal.nodes.RunOnce;
import dev.espalier.spi.GenericType;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Tags for the DSL's nodes that none of BehaviorTree.CPP's equals tick for tick. Each builds the
 * DSL's own node, and has its ports. Exported files hold these names, so they must never change.
 */
public final class DslTags {
  public static final PortType TEXTS = PortType.of(new GenericType<List<String>>() {}.type());

  /** A tag with its model, which an editor needs since it knows only BehaviorTree.CPP's nodes. */
  public record ModelledTag(TagDefinition definition, NodeModel model) {}

  /** The kinds that a tag of BehaviorTree.CPP or Nav2 always stands for. */
  public static final Map<BuiltIn, String> TWINS =
      Map.ofEntries(
          entry(Chain.SEQUENCE, "Sequence"),
          entry(Chain.AND, "Sequence"),
          entry(Chain.FALLBACK, "Fallback"),
          entry(Chain.OR, "Fallback"),
          entry(Chain.REACTIVE_SEQUENCE, "ReactiveSequence"),
          entry(Chain.REACTIVE_FALLBACK, "ReactiveFallback"),
          entry(IfThenElse.KIND, "IfThenElse"),
          entry(Relabel.INVERT, "Inverter"),
          entry(Relabel.FORCE_SUCCESS, "ForceSuccess"),
          entry(Relabel.FORCE_FAILURE, "ForceFailure"),
          entry(RunOnce.KIND, "RunOnce"),
          entry(Leaves.ALWAYS_SUCCEED, "AlwaysSuccess"),
          entry(Leaves.ALWAYS_FAIL, "AlwaysFailure"),
          entry(PipelineSequence.KIND, "PipelineSequence"),
          entry(Leaves.SET_KEY, "SetBlackboard"),
          entry(Leaves.COPY_KEY, "SetBlackboard"),
          entry(Leaves.UNSET_KEY, "UnsetBlackboard"));

  /**
   * Stands around a node that has a literal with a backslash in front, and is not a node itself.
   * BehaviorTree.CPP would take that backslash for part of the text; this way it refuses the file.
   */
  public static final ModelledTag ESCAPED =
      new ModelledTag(
          TagDefinition.builtIn(
              "EspalierEscaped", Arity.ONE, AfterChild.PASSES_SKIP, NodeDraft::child),
          new NodeModel(
              "EspalierEscaped",
              NodeModel.Kind.DECORATOR,
              List.of(),
              "Its child has text in braces that is no key."));

  public static final List<ModelledTag> ALL =
      Stream.concat(
              BuiltIn.all().stream()
                  .filter(kind -> !TWINS.containsKey(kind) && !kind.has(Trait.JAVA_ONLY))
                  .map(DslTags::tagOf),
              Stream.of(ESCAPED))
          .toList();

  private DslTags() {}

  public static String idOf(String method) {
    return "Espalier" + Names.idOf(method);
  }

  private static ModelledTag tagOf(BuiltIn kind) {
    if (kind.equals(Leaves.IS_SET)) {
      return tag(kind, DslTags::isSet, List.of(PortModel.input("key", PortType.ANY)));
    }
    if (kind.equals(ForEach.KIND)) {
      return tag(
          kind,
          DslTags::forEach,
          List.of(
              PortModel.input("list", PortType.ANY),
              PortModel.output("item", PortType.ANY),
              optional("resuming", Boolean.class)));
    }
    List<PortModel> ports =
        kind.signature().ports().stream()
            .map(
                port ->
                    port.required()
                        ? PortModel.input(port.name(), PortType.of(port.type()))
                        : optional(port.name(), port.type()))
            .toList();
    return tag(kind, draft -> bySignature(kind, draft), ports);
  }

  private static ModelledTag tag(
      BuiltIn kind, Function<NodeDraft, Node> factory, List<PortModel> ports) {
    Arity arity = new Arity(kind.signature().fewestChildren(), kind.signature().mostChildren());
    NodeModel.Kind shownAs =
        switch (arity.most()) {
          case 0 -> NodeModel.Kind.valueOf(kind.signature().role().name());
          case 1 -> NodeModel.Kind.DECORATOR;
          default -> NodeModel.Kind.CONTROL;
        };
    return new ModelledTag(
        TagDefinition.builtIn(idOf(kind.name()), arity, AfterChild.RESETS, factory),
        new NodeModel(idOf(kind.name()), shownAs, ports, "Espalier's " + kind.name() + "."));
  }

  private static Node bySignature(BuiltIn kind, NodeDraft draft) {
    Bridge api = Bridge.api();
    List<Plan> children = new ArrayList<>();
    for (int i = 0; i < draft.children.size(); i++) {
      children.add(
          api.plan(
              i < kind.signature().conditions() ? condition(draft, i) : draft.children.get(i)));
    }
    List<Signature.Port> ports = kind.signature().ports();
    Function<Signature.Port, Source<?>> source =
        port -> api.source(draft.input(port.name(), port.type(), null));
    Plan.Draft plan =
        kind.draft(
            children,
            ports.stream().filter(Signature.Port::required).map(source).toArray(Source<?>[]::new));
    ports.stream()
        .filter(port -> !port.required() && isGiven(draft, port.name()))
        .forEach(port -> plan.reads(port.name(), source.apply(port)));
    return api.node(plan.build());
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
