package dev.espalier.xml;

import dev.espalier.TreeDefinition;
import java.nio.file.Path;

/**
 * Loads a tree from XML, in BehaviorTree.CPP's format.
 *
 * <pre>{@code
 * NodeRegistry registry = NodeRegistry.builtIns().with(drive).with(arm);
 * Tree tree = Tree.of(XmlTrees.load(Path.of("mission.xml"), registry));
 * }</pre>
 *
 * <p>Each method throws one {@link dev.espalier.WiringException} with every error, each at its
 * file, line and column, before any node has run. A file that cannot be read is such an error.
 * Warnings are in {@link TreeDefinition#warnings()}. Where no ID is given, the tree is the one that
 * {@code main_tree_to_execute} names, or else the only one.
 */
public final class XmlTrees {
  private XmlTrees() {}

  /** {@return the main tree of a file, a Groot2 project or a folder} */
  public static TreeDefinition load(Path path, NodeRegistry nodes) {
    return TreeLibrary.read(path).load(nodes);
  }

  /** {@return a tree of a file, a Groot2 project or a folder} */
  public static TreeDefinition load(Path path, String treeId, NodeRegistry nodes) {
    return TreeLibrary.read(path).load(treeId, nodes);
  }

  /** {@return the main tree of a text, whose includes must lie below the working directory} */
  public static TreeDefinition parse(String xml, NodeRegistry nodes) {
    return TreeLibrary.parse(xml).load(nodes);
  }

  /** {@return a tree of a text, whose includes must lie below the working directory} */
  public static TreeDefinition parse(String xml, String treeId, NodeRegistry nodes) {
    return TreeLibrary.parse(xml).load(treeId, nodes);
  }

  /** {@return the main tree of the resource that {@link Class#getResource} finds by this name} */
  public static TreeDefinition loadResource(Class<?> owner, String name, NodeRegistry nodes) {
    return TreeLibrary.resource(owner, name).load(nodes);
  }

  /** {@return a tree of the resource that {@link Class#getResource} finds by this name} */
  public static TreeDefinition loadResource(
      Class<?> owner, String name, String treeId, NodeRegistry nodes) {
    return TreeLibrary.resource(owner, name).load(treeId, nodes);
  }
}
