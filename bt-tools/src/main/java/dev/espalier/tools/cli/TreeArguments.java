package dev.espalier.tools.cli;

import dev.espalier.Node;
import dev.espalier.TreeDefinition;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.TreeLibrary;
import dev.espalier.xml.XmlElement;
import dev.espalier.xml.model.NodeModel;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that pick out one tree. */
final class TreeArguments {
  @Parameters(
      paramLabel = "FILE",
      converter = ExistingPath.class,
      description = "A tree file, a Groot2 project or a folder.")
  Path file = Path.of("");

  @Option(names = "--tree", paramLabel = "ID", description = "The tree, if not the main one.")
  @Nullable String id;

  @Mixin ModelsOption models = new ModelsOption();

  /** The defaults of the ports of the tree that was loaded. */
  Map<String, String> defaults = Map.of();

  /** Makes the stand-in of a leaf that is not built in. */
  interface Leaves {
    Node make(XmlElement element, boolean isCondition);
  }

  /** Loads the tree, with stand-ins for the leaves that are not built in. */
  TreeDefinition load(Leaves leaves) {
    TreeLibrary library = TreeLibrary.read(file);
    NodeRegistry known = models.registry();
    Set<String> conditions =
        ModelsOption.with(known, library).models().stream()
            .filter(model -> model.kind() == NodeModel.Kind.CONDITION)
            .map(NodeModel::id)
            .collect(Collectors.toSet());
    NodeRegistry nodes =
        known.stubbingUnknown(leaf -> leaves.make(leaf, conditions.contains(leaf.id())));
    defaults = library.defaults(id == null ? library.mainTree().orElse("") : id);
    return id == null ? library.load(nodes) : library.load(id, nodes);
  }
}
