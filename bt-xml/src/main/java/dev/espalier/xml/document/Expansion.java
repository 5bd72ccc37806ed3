package dev.espalier.xml.document;

import static dev.espalier.xml.literal.Words.quote;

import dev.espalier.xml.document.Library.TreeSource;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Problems;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Measures what a tree would grow to with its subtrees in place, without building it: each tree is
 * measured once, so one that multiplies exponentially is refused at once.
 */
public final class Expansion {
  private static final int MAX_NODES = 1_000_000;
  private static final int MAX_NODES_OF_ALL_TREES = 2_000_000;
  private static final int MAX_DEPTH = 500;
  private static final int MAX_CHARACTERS = 32_000_000;

  private record Size(long nodes, long characters, int depth) {
    static final Size NOTHING = new Size(0, 0, 0);

    /** The sums stop just past the limits, so that they cannot overflow. */
    Size beside(Size other) {
      return new Size(
          Math.min(nodes + other.nodes, MAX_NODES + 1),
          Math.min(characters + other.characters, MAX_CHARACTERS + 1),
          Math.max(depth, other.depth));
    }
  }

  private final Library library;
  private final Problems problems;
  private final Map<String, Size> measured = new HashMap<>();
  private final Set<String> calling = new LinkedHashSet<>();
  private final Set<Usage> cyclic = Collections.newSetFromMap(new IdentityHashMap<>());

  private long expanded;

  public Expansion(Library library, Problems problems) {
    this.library = library;
    this.problems = problems;
  }

  /** The fewest trees from which all are reached: those that none calls, and one of each cycle. */
  public static List<TreeSource> outermost(Library library) {
    Set<String> called = new HashSet<>();
    library.trees().values().forEach(tree -> called.addAll(calls(tree.root(), new ArrayList<>())));
    List<TreeSource> candidates = new ArrayList<>(library.trees().values());
    candidates.sort(Comparator.comparing(tree -> called.contains(tree.id())));
    List<TreeSource> outermost = new ArrayList<>();
    Set<String> reached = new HashSet<>();
    for (TreeSource tree : candidates) {
      if (!reached.contains(tree.id())) {
        outermost.add(tree);
        reach(library, tree, reached);
      }
    }
    return outermost;
  }

  /**
   * Adds to these IDs those of a tree and of all that it calls, and gives the trees that are new.
   */
  public static List<TreeSource> reach(Library library, TreeSource start, Set<String> reached) {
    List<TreeSource> found = new ArrayList<>();
    for (var waiting = new ArrayDeque<>(List.of(start.id())); !waiting.isEmpty(); ) {
      TreeSource tree = library.trees().get(waiting.pop());
      if (tree != null && reached.add(tree.id())) {
        found.add(tree);
        waiting.addAll(calls(tree.root(), new ArrayList<>()));
      }
    }
    return found;
  }

  static List<String> calls(Usage usage, List<String> found) {
    if (usage.isCall()) {
      found.add(usage.id());
    }
    usage.children().forEach(child -> calls(child, found));
    return found;
  }

  /** Reports cycles and excess. Returns whether the tree can be expanded, cyclic calls aside. */
  public boolean fits(TreeSource tree) {
    Size size = measure(tree, 0);
    String name = "tree " + quote(tree.id()) + " with its subtrees ";
    if (size.depth > MAX_DEPTH) {
      problems.error(tree.place(), name + "is nested too deeply: the limit is 500 levels");
    } else if (size.nodes > MAX_NODES) {
      problems.error(tree.place(), name + "is too large: the limit is 1,000,000 nodes");
    } else if (size.characters > MAX_CHARACTERS) {
      problems.error(
          tree.place(), name + "is too large: the limit is 32,000,000 characters of attributes");
    } else if ((expanded += size.nodes) > MAX_NODES_OF_ALL_TREES) {
      problems.error(
          library.place(), "too large to check at once: the limit is 2,000,000 nodes in all trees");
    } else {
      return true;
    }
    return false;
  }

  /** Whether this call closes a cycle, and so must not be followed. */
  public boolean isCyclic(Usage call) {
    return cyclic.contains(call);
  }

  private Size measure(TreeSource tree, int above) {
    Size size = measured.get(tree.id());
    if (size == null) {
      calling.add(tree.id());
      size = measure(tree.root(), above);
      calling.remove(tree.id());
      measured.put(tree.id(), size);
    }
    return size;
  }

  private Size measure(Usage usage, int above) {
    if (above > MAX_DEPTH) {
      return new Size(1, 0, above);
    }
    Size below = Size.NOTHING;
    for (Usage child : usage.children()) {
      below = below.beside(measure(child, above + 1));
    }
    TreeSource called = usage.isCall() ? library.trees().get(usage.id()) : null;
    if (called != null && calling.contains(called.id())) {
      refuseCycle(usage);
    } else if (called != null) {
      below = below.beside(measure(called, above + 1));
    }
    return below.beside(new Size(1, characters(usage), below.depth + 1));
  }

  private long characters(Usage usage) {
    long count = 0;
    for (Attribute attribute : usage.attributes()) {
      count += attribute.name().length() + attribute.value().length();
    }
    Declaration model =
        (usage.isCall() ? library.subtreeModels() : library.nodeModels()).get(usage.id());
    for (Declaration.Port port : model == null ? List.<Declaration.Port>of() : model.ports()) {
      count +=
          port.byDefault() == null ? 1 : port.name().length() + port.byDefault().value().length();
    }
    return count;
  }

  private void refuseCycle(Usage call) {
    cyclic.add(call);
    if (!problems.isFull()) {
      List<String> route = new ArrayList<>(calling);
      route.subList(0, route.indexOf(call.id())).clear();
      route.add(call.id());
      problems.error(call, "subtrees form a cycle: " + Words.route(route));
    }
  }
}
