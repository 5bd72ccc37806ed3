package dev.espalier.tools.cli;

import dev.espalier.WiringException;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.TreeLibrary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that says which nodes there are. */
final class ModelsOption {
  @Option(
      names = "--models",
      paramLabel = "FILE",
      converter = ExistingPath.class,
      description = "A file whose <TreeNodesModel> describes your nodes. May be repeated.")
  List<Path> files = new ArrayList<>();

  private @Nullable List<TreeLibrary> libraries;

  List<TreeLibrary> libraries() {
    if (libraries == null) {
      libraries = files.stream().map(TreeLibrary::read).toList();
    }
    return libraries;
  }

  NodeRegistry registry() {
    NodeRegistry nodes = NodeRegistry.builtIns();
    for (TreeLibrary file : libraries()) {
      nodes = nodes.withModels(file);
    }
    return nodes;
  }

  /** Adds the models of the files that are being looked at, if they could all be read. */
  static NodeRegistry with(NodeRegistry nodes, TreeLibrary library) {
    try {
      return nodes.withModels(library);
    } catch (WiringException unreadable) {
      // Checking or loading the library reports why.
      return nodes;
    }
  }
}
