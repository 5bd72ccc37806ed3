package dev.espalier.wpilib.internal;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.TreeListener;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Trait;
import org.jspecify.annotations.Nullable;

/**
 * Knows whether a v2 command that starts now also executes in this loop.
 *
 * <p>WPILib gives each branch one step in a loop. The next command of a sequence is only
 * initialised, as the one before it has had that step. A command that starts a new round, or that
 * pre-empts another, executes at once.
 */
final class Handovers implements TreeListener {
  private static final int NONE = -1;

  private final int[] parents;
  private final boolean[] forks;
  private final boolean[] delays;

  /** By node, whether the step of this loop is used up for what starts in it now. */
  private final boolean[] spent;

  /** By node, whether it has taken a step in this loop. */
  private final boolean[] stepped;

  private int latest;

  Handovers(TreeDefinition definition) {
    parents = new int[definition.size()];
    forks = new boolean[parents.length];
    delays = new boolean[parents.length];
    spent = new boolean[parents.length];
    stepped = new boolean[parents.length];
    for (NodeInfo node : definition.nodes()) {
      parents[node.id()] = node.parent().map(NodeInfo::id).orElse(NONE);
      forks[node.id()] = Bridge.api().site(node).face().plan.has(Trait.CONCURRENT);
      delays[node.id()] = node.kind().equals("delay");
    }
  }

  /** Gives the step of this loop to the command that is being ticked, if its branch has it yet. */
  boolean takeStep() {
    stepped[latest] = !spent[latest];
    return stepped[latest];
  }

  @Override
  public void nodeStarted(Tree tree, NodeInfo node) {
    latest = node.id();
    // The root starts in initialize(), which is before the loop's step.
    spent[latest] = parents[latest] == NONE || spent[parents[latest]];
    stepped[latest] = false;
  }

  @Override
  public void nodeResumed(Tree tree, NodeInfo node) {
    latest = node.id();
    spent[latest] = delays[latest];
    stepped[latest] = true;
  }

  @Override
  public void nodeFinished(Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {
    int parent = parents[node.id()];
    if (parent != NONE && stepped[node.id()]) {
      stepped[parent] = true;
      spent[parent] |= !forks[parent];
    }
  }
}
