package dev.espalier.debug;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import org.jspecify.annotations.Nullable;

/** A listener that passes the nodes' events to its {@link Changes}. */
abstract class ChangeFollower implements TreeListener {
  abstract Changes changes();

  @Override
  public void nodeStarted(Tree tree, NodeInfo node) {
    changes().entered(node.id(), true);
  }

  @Override
  public void nodeResumed(Tree tree, NodeInfo node) {
    changes().entered(node.id(), false);
  }

  @Override
  public void nodeRunning(Tree tree, NodeInfo node) {
    changes().returned(node.id(), Status.RUNNING, null);
  }

  @Override
  public void nodeFinished(Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {
    changes().returned(node.id(), status, cause);
  }

  @Override
  public void nodeHalted(Tree tree, NodeInfo node) {
    changes().halted(node.id());
  }
}
