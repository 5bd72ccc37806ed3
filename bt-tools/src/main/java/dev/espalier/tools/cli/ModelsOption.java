package dev.espalier.tools.cli;

import dev.espalier.xml.NodeRegistry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that says which nodes there are. */
final class ModelsOption {
  @Option(
      names = "--models",
      paramLabel = "FILE",
      converter = ExistingPath.class,
      description = "A file whose <TreeNodesModel> describes your nodes. May be repeated.")
  List<Path> files = new ArrayList<>();

  NodeRegistry registry() {
    NodeRegistry nodes = NodeRegistry.builtIns();
    for (Path file : files) {
      nodes = nodes.withModels(file);
    }
    return nodes;
  }
}
