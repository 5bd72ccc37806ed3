package dev.espalier.internal.record;

import dev.espalier.NodeInfo;
import dev.espalier.Tree;
import java.util.function.BiPredicate;

/** Lets the library's listeners ask whether a wait is over, as no event says so. */
public final class Waiting {
  private static volatile BiPredicate<Tree, NodeInfo> lookup = (tree, node) -> false;

  private Waiting() {}

  /** Only the API's package can get from a tree to its run. */
  public static void install(BiPredicate<Tree, NodeInfo> waits) {
    lookup = waits;
  }

  /** Says whether a node that has just returned RUNNING is still held back. */
  public static boolean goesOn(Tree tree, NodeInfo node) {
    return lookup.test(tree, node);
  }
}
