package dev.espalier.xml;

import dev.espalier.Node;
import dev.espalier.WiringException;
import dev.espalier.spi.NodeSet;
import dev.espalier.xml.load.StandIns;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Problems;
import dev.espalier.xml.tags.DescribedTags;
import dev.espalier.xml.tags.NodeDraft;
import dev.espalier.xml.tags.TagDefinition;
import dev.espalier.xml.tags.TagDefinition.AfterChild;
import dev.espalier.xml.tags.TagDefinition.Arity;
import dev.espalier.xml.tags.TagDefinition.Source;
import dev.espalier.xml.tags.Vocabulary;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/**
 * Tells the XML loader which node each tag stands for, and how to read the values in a file. It is
 * immutable: each method gives a new registry.
 *
 * <pre>{@code
 * NodeRegistry registry = NodeRegistry.builtIns().with(drive).with(arm); // <MoveTo>, <Pick>, ...
 * TreeDefinition mission = XmlTrees.load(Path.of("mission.xml"), registry);
 * }</pre>
 *
 * <p>An ID can be registered once, and a second attempt throws {@link IllegalArgumentException}.
 * Only the built-in nodes and the models from a file give way to a later node with their ID.
 */
public final class NodeRegistry {
  private static final NodeRegistry BUILT_INS = new NodeRegistry(Vocabulary.BUILT_INS);

  final Vocabulary known;

  private NodeRegistry(Vocabulary known) {
    this.known = known;
  }

  /**
   * {@return BehaviorTree.CPP's nodes, and Nav2's {@code RecoveryNode}, {@code PipelineSequence},
   * {@code RoundRobin} and {@code RateController}}
   */
  public static NodeRegistry builtIns() {
    return BUILT_INS;
  }

  /** {@return this registry with generated nodes; {@code moveTo} becomes {@code <MoveTo>}} */
  public NodeRegistry with(NodeSet nodes) {
    return withPrefix("", nodes);
  }

  /**
   * {@return this registry with generated nodes whose IDs start with a prefix, such as {@code
   * <LeftMoveTo>}, so that two objects of one class can be told apart}
   */
  public NodeRegistry withPrefix(String prefix, NodeSet nodes) {
    return add(
        nodes.bindings().stream().map(each -> DescribedTags.generated(prefix, each)).toList());
  }

  /**
   * {@return this registry with a leaf, decorator or control node made by hand; the factory is
   * called at load, once for each use, and declares ports and children by asking for them}
   */
  public NodeRegistry with(String id, Function<XmlElement, ? extends Node> factory) {
    return add(
        List.of(
            new TagDefinition(
                id, Source.BY_HAND, Arity.ANY, AfterChild.KEEPS_ALL, null, adapt(factory))));
  }

  /**
   * {@return this registry with a node whose ports and children a model describes; the factory is
   * called only for an element whose ports are right, and finds them in {@link XmlElement#ports()}}
   */
  public NodeRegistry with(NodeModel model, Function<XmlElement, ? extends Node> factory) {
    return add(List.of(TagDefinition.described(model, Source.DESCRIBED, adapt(factory))));
  }

  /** {@return this registry with a node that files can be checked against, but that cannot run} */
  public NodeRegistry withModel(NodeModel model) {
    return add(List.of(TagDefinition.described(model, Source.DESCRIBED, null)));
  }

  /**
   * {@return this registry with the models of a file's {@code <TreeNodesModel>}, for the IDs that
   * it lacks, and for those of built-ins that the model gives other ports; their ports are all
   * optional}
   *
   * @throws WiringException if the file cannot be read
   */
  public NodeRegistry withModels(Path file) {
    return withModels(TreeLibrary.read(file));
  }

  /**
   * Gives this registry with the models of each {@code <TreeNodesModel>} in files that have been
   * read, for the IDs that it lacks. Their ports are all optional.
   *
   * @throws WiringException if they could not be
   */
  public NodeRegistry withModels(TreeLibrary files) {
    if (!files.library.isWhole()) {
      throw new WiringException(
          Problems.errorsIn(files.library.problems().sorted(Problems.Found::message)));
    }
    return new NodeRegistry(known.withModels(files.library.nodeModels().values()));
  }

  /**
   * {@return this registry with a way to read literals of a type, also inside lists and records;
   * the converter refuses a text by throwing}
   */
  public <T> NodeRegistry withConverter(Class<T> type, Function<String, ? extends T> converter) {
    Objects.requireNonNull(converter, "the converter is null");
    return new NodeRegistry(known.with(known.literals().with(type, converter)));
  }

  /** {@return this registry with a name that scripts and switches take as a number} */
  public NodeRegistry withConstant(String name, double value) {
    return new NodeRegistry(known.withConstant(name, value));
  }

  /** {@return this registry with each of an enum's names as a constant, numbered from 0} */
  public NodeRegistry withEnum(Class<? extends Enum<?>> type) {
    return new NodeRegistry(known.withConstants(PortType.of(type).constants()));
  }

  /**
   * {@return a registry for a dry run, in which an unknown leaf or a missing subtree succeeds at
   * once, and an unknown parent runs its children as a sequence}
   */
  public NodeRegistry stubbingUnknown() {
    return withStubs(StandIns.SUCCEEDING);
  }

  /**
   * {@return a registry for a dry run, in which this factory makes the unknown leaves, those known
   * only by their models, and the missing subtrees}
   */
  public NodeRegistry stubbingUnknown(Function<XmlElement, ? extends Node> leaves) {
    return withStubs(adapt(leaves));
  }

  /** {@return the IDs of all nodes, in the order of their registration} */
  public Set<String> ids() {
    return Collections.unmodifiableSet(known.tags().keySet());
  }

  /** {@return the models of the nodes that have one: all but the built-ins and those by hand} */
  public List<NodeModel> models() {
    return known.models();
  }

  private NodeRegistry add(List<TagDefinition> added) {
    return new NodeRegistry(known.with(added));
  }

  private static Function<NodeDraft, Node> adapt(Function<XmlElement, ? extends Node> factory) {
    Objects.requireNonNull(factory, "the factory is null");
    return draft -> factory.apply(new XmlElement(draft));
  }

  private NodeRegistry withStubs(Function<NodeDraft, Node> leaves) {
    Function<NodeDraft, Node> stubs =
        draft -> (draft.children.isEmpty() ? leaves : StandIns.SUCCEEDING).apply(draft);
    return new NodeRegistry(known.withStubs(stubs));
  }
}
