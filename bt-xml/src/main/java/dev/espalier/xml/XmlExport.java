package dev.espalier.xml;

import dev.espalier.Node;
import dev.espalier.Problem;
import dev.espalier.WiringException;
import dev.espalier.internal.model.Bridge;
import dev.espalier.xml.document.Names;
import dev.espalier.xml.export.Palette;
import dev.espalier.xml.export.TreeWriter;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.syntax.Markup;
import dev.espalier.xml.syntax.Problems;
import dev.espalier.xml.tags.DescribedTags;
import dev.espalier.xml.tags.TagDefinition;
import dev.espalier.xml.tags.Vocabulary;
import java.util.List;
import java.util.Optional;

/**
 * Writes a tree, or the list of your nodes, as XML for Groot2 and for {@link XmlTrees}. The text is
 * the same in every locale; save it as UTF-8.
 *
 * <pre>{@code
 * Files.writeString(Path.of("mission.xml"), XmlExport.tree(root, "Mission", registry));
 * }</pre>
 */
public final class XmlExport {
  private XmlExport() {}

  /**
   * {@return a file whose {@code <TreeNodesModel>} has the registry's {@linkplain
   * NodeRegistry#models() models} and Nav2's nodes, with their ports, defaults and descriptions}
   *
   * @throws WiringException naming every node that has a port that XML does not allow
   */
  public static String palette(NodeRegistry nodes) {
    List<NodeModel> models = Palette.modelsOf(nodes.known);
    List<Problem> faults =
        models.stream()
            .filter(model -> nodes.known.has(model.id(), TagDefinition.Source.DESCRIBED))
            .flatMap(model -> DescribedTags.faultOfPorts(model).stream())
            .map(XmlExport::refusal)
            .toList();
    if (!faults.isEmpty()) {
      throw new WiringException(faults);
    }
    return root().add(Palette.of(models)).document();
  }

  /**
   * Writes a tree that, loaded with the same registry, ticks exactly as the node does.
   *
   * @param root the tree
   * @param treeId what the file calls it
   * @param nodes holds the tree's generated nodes, bound to the same objects, and its very lambda
   *     leaves, under their names
   * @return a file with the tree and its palette
   * @throws WiringException naming every node that XML cannot express, and why
   * @throws IllegalArgumentException if XML does not allow the ID
   */
  public static String tree(Node root, String treeId, NodeRegistry nodes) {
    Optional<String> fault = Names.faultOfExportedId(treeId);
    if (fault.isPresent() || !Markup.canHold(treeId)) {
      throw new IllegalArgumentException(fault.orElse("XML cannot hold a character of the ID"));
    }
    if (Vocabulary.BUILT_INS.has(treeId, TagDefinition.Source.BUILT_IN)) {
      throw new IllegalArgumentException(
          "BehaviorTree.CPP refuses a tree with the ID of a node type, such as " + treeId);
    }
    var writer = new TreeWriter(Bridge.api().plan(root), nodes.known);
    Markup tree = new Markup("BehaviorTree").with("ID", treeId).add(writer.write());
    String xml =
        root()
            .with("main_tree_to_execute", treeId)
            .add(tree)
            .add(Palette.of(writer.models()))
            .document();
    // What the loader alone objects to, such as a key with two types, is better found now.
    TreeCheck check = TreeLibrary.parse(xml).check(treeId, nodes);
    if (!check.isSound()) {
      throw new WiringException(
          Problems.errorsIn(check.problems()).stream()
              .map(problem -> refusal("the file would not load: " + problem.message()))
              .toList());
    }
    return xml;
  }

  private static Problem refusal(String reason) {
    return new Problem(Problem.Severity.ERROR, "", "<export>", reason);
  }

  private static Markup root() {
    return new Markup("root").with("BTCPP_format", "4");
  }
}
