package dev.espalier.xml.document;

import dev.espalier.xml.document.Library.TreeSource;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Problems;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Adds to a library the trees that it calls from others. The rest are left out, since they may use
 * nodes that this robot does not have.
 */
public final class Linker {
  /** A tree whose calls are yet to be followed, and the library that it comes from. */
  private record Caller(TreeSource tree, Library home) {}

  private final List<Library> all;
  private final Problems problems = new Problems();
  private final Map<String, TreeSource> trees = new LinkedHashMap<>();
  private final Map<String, Declaration> subtreeModels = new LinkedHashMap<>();
  private final Deque<Caller> waiting = new ArrayDeque<>();

  private Linker(List<Library> all) {
    this.all = all;
  }

  /** Links the first library with the others. */
  public static Library link(List<Library> all) {
    return all.size() == 1 ? all.get(0) : new Linker(all).link(all.get(0));
  }

  private Library link(Library own) {
    Map<String, Declaration> nodeModels = new LinkedHashMap<>();
    Set<String> callable = new LinkedHashSet<>();
    Set<String> files = new LinkedHashSet<>();
    for (Library library : all) {
      problems.addAll(library.problems());
      library.nodeModels().forEach(nodeModels::putIfAbsent);
      callable.addAll(library.trees().keySet());
      files.addAll(library.files());
    }
    subtreeModels.putAll(own.subtreeModels());
    own.trees().keySet().forEach(id -> resolve(id, own));
    Attribute main = own.main();
    if (main != null) {
      resolve(main.value(), own);
    }
    while (!waiting.isEmpty()) {
      Caller caller = waiting.remove();
      Expansion.calls(caller.tree.root(), new ArrayList<>())
          .forEach(id -> resolve(id, caller.home));
    }
    boolean whole = all.stream().allMatch(Library::isWhole);
    return new Library(
        own.place(),
        trees,
        callable,
        main,
        nodeModels,
        subtreeModels,
        List.copyOf(files),
        whole,
        problems);
  }

  /** A call means a tree of the caller's own library, if that has one. */
  private void resolve(String id, Library home) {
    for (Library library : home.trees().containsKey(id) ? List.of(home) : all) {
      TreeSource tree = library.trees().get(id);
      if (tree != null) {
        take(tree, library);
      }
    }
  }

  private void take(TreeSource tree, Library home) {
    TreeSource earlier = trees.putIfAbsent(tree.id(), tree);
    if (earlier == null) {
      waiting.add(new Caller(tree, home));
      Declaration model = home.subtreeModels().get(tree.id());
      if (model != null) {
        subtreeModels.put(tree.id(), model);
      }
    } else if (!earlier.equals(tree)) {
      problems.error(
          earlier.place(),
          "tree "
              + Words.quote(tree.id())
              + " is also defined at "
              + tree.place().where()
              + ", and both are in use; rename one");
    }
  }
}
