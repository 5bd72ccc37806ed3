package dev.espalier.xml.document;

import dev.espalier.xml.document.Library.TreeSource;
import dev.espalier.xml.syntax.Problems;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** In version 3, a tag that is no node but has the ID of a tree calls that tree. */
public final class TreesAsTags {
  private final Set<String> callable;
  private final Problems problems = new Problems();

  private TreesAsTags(Set<String> callable) {
    this.callable = callable;
  }

  /** Gives the library with such tags turned into calls. */
  public static Library resolve(Library library, Set<String> nodes) {
    Set<String> callable = new HashSet<>(library.trees().keySet());
    callable.removeAll(nodes);
    callable.removeAll(library.nodeModels().keySet());
    Map<String, TreeSource> trees = new LinkedHashMap<>(library.trees());
    for (TreeSource tree : library.trees().values()) {
      if (tree.root().inVersion3()) {
        var resolver = new TreesAsTags(callable);
        resolver.problems.addAll(tree.problems());
        Usage root = resolver.resolve(tree.root(), tree.id());
        trees.put(
            tree.id(), new TreeSource(tree.id(), root, tree.place(), resolver.problems.found()));
      }
    }
    return library.with(trees);
  }

  private Usage resolve(Usage usage, String tree) {
    if (usage.children().isEmpty()) {
      boolean calls =
          usage.form() == Usage.Form.NODE
              && callable.contains(usage.id())
              && !usage.id().equals(tree);
      return calls
          ? new Version3(Dialect.THREE, Set.of(), problems, new ArrayList<>()).subTree(usage)
          : usage;
    }
    List<Usage> children = new ArrayList<>();
    for (Usage child : usage.children()) {
      children.add(resolve(child, tree));
    }
    return usage.with(usage.form(), usage.id(), usage.attributes(), children);
  }
}
