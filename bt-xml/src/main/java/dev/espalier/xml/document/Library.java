package dev.espalier.xml.document;

import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Position;
import dev.espalier.xml.syntax.Problems;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Everything in a file and its includes, or in a folder.
 *
 * @param place the file or folder that was asked for
 * @param trees by ID, in the order read
 * @param callable the IDs of those, and of the trees that other libraries offer them
 * @param main the ID of the tree to build when the caller names none, where it is given
 * @param nodeModels the declared node types, by ID
 * @param subtreeModels the declared ports of trees, by ID
 * @param files the names of the files that were read
 * @param isWhole whether every file could be read
 * @param problems what was wrong outside its trees, before any node was looked up
 */
public record Library(
    Position place,
    Map<String, TreeSource> trees,
    Set<String> callable,
    @Nullable Attribute main,
    Map<String, Declaration> nodeModels,
    Map<String, Declaration> subtreeModels,
    List<String> files,
    boolean isWhole,
    Problems problems) {
  /**
   * A {@code <BehaviorTree>}.
   *
   * @param problems what was wrong inside it, before any node was looked up
   */
  public record TreeSource(String id, Usage root, Position place, List<Problems.Found> problems) {}

  /** The same library with these trees in place of its own. */
  Library with(Map<String, TreeSource> others) {
    return new Library(
        place, others, callable, main, nodeModels, subtreeModels, files, isWhole, problems);
  }
}
