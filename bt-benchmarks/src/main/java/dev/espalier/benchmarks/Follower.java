package dev.espalier.benchmarks;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import org.jspecify.annotations.Nullable;

/** A listener that asks for every tick of every node, and does nothing with them. */
final class Follower implements TreeListener {
  @Override
  public void nodeStarted(Tree tree, NodeInfo node) {}

  @Override
  public void nodeFinished(Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {}
}
