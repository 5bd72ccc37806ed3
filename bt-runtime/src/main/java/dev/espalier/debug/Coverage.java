package dev.espalier.debug;

import dev.espalier.NodeInfo;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.internal.text.Text;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A listener for tests that finds the nodes which never ran. Give the same one to every test's
 * instance of a tree, on any thread, and it adds them up.
 *
 * <pre>{@code
 * Coverage coverage = new Coverage();
 * Tree.builder(definition).listener(coverage).build().run(ofMillis(20));
 * assertEquals(List.of(), coverage.neverRan());
 * }</pre>
 */
public final class Coverage implements TreeListener {
  private final BitSet ran = new BitSet();
  private List<NodeInfo> nodes = List.of();

  /** Starts with nothing covered. */
  public Coverage() {}

  /** {@return the nodes that were never ticked, parents first} */
  public synchronized List<NodeInfo> neverRan() {
    if (nodes.isEmpty()) {
      throw new IllegalStateException(
          "this Coverage follows no tree yet. Give it to TreeBuilder.listener first.");
    }
    return nodes.stream().filter(node -> !ran.get(node.id())).toList();
  }

  @Override
  public synchronized void attached(Tree tree) {
    List<NodeInfo> added = tree.definition().nodes();
    if (nodes.isEmpty()) {
      nodes = added;
    } else if (!shapeOf(nodes).equals(shapeOf(added))) {
      throw new IllegalArgumentException(
          "this Coverage follows a tree with other nodes. Make one for each kind of tree.");
    }
  }

  @Override
  public synchronized void nodeStarted(Tree tree, NodeInfo node) {
    ran.set(node.id());
  }

  /** {@return how many nodes ran, then the path and place of each that did not} */
  @Override
  public synchronized String toString() {
    return ran.cardinality()
        + " of "
        + nodes.size()
        + " nodes ran."
        + nodes.stream()
            .filter(node -> !ran.get(node.id()))
            .map(node -> "\nnever ran: " + Text.printable(node + "  (" + node.place() + ")"))
            .collect(Collectors.joining());
  }

  private static List<String> shapeOf(List<NodeInfo> nodes) {
    return nodes.stream().map(node -> node.children().size() + " " + node.name()).toList();
  }
}
