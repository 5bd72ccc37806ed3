package dev.espalier.groot2;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.debug.Shape;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Trait;
import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * Turns a tree's events into the statuses that BehaviorTree.CPP would store. There, a parent is
 * RUNNING before its children are, and makes them IDLE before it ends; a result with no running
 * parent is IDLE at once; and a node that is skipped does not change.
 */
final class NodeStates {
  private static final int IDLE = 0;
  private static final int RUNNING = 1;
  private static final int SUCCESS = 2;
  private static final int FAILURE = 3;

  /** A node that has become IDLE is shown as this plus the status that it had. */
  private static final int IDLE_AFTER = 10;

  private static final int NONE = -1;

  /** What is known of one node. Only the thread that ticks uses it. */
  private static final class Known {
    final int parent;
    final int[] children;

    /** Whether it runs the user's code, which may take time, and so is RUNNING before its end. */
    final boolean works;

    /** Whether it has conditions such as {@code _skipIf}, which are asked after it has started. */
    final boolean conditional;

    /** Whether it keeps no result of a child from one tick to the next. */
    final boolean forgetful;

    int status;
    int childrenWithResults;

    /** Whether it has started and not ended, though it may not have been shown as RUNNING yet. */
    boolean active;

    Known(NodeInfo node) {
      parent = node.parent().map(NodeInfo::id).orElse(NONE);
      children = node.children().stream().mapToInt(NodeInfo::id).toArray();
      Plan plan = Bridge.api().site(node).face().plan;
      works =
          node.role() == NodeInfo.Role.ACTION
              && (plan.has(Trait.GENERATED)
                  || plan.has(Trait.LAMBDA)
                  || (plan.has(Trait.CUSTOM) && !plan.has(Trait.PURE)));
      conditional = node.ports().stream().anyMatch(TreeXml::isCondition);
      Shape shape = Shape.of(node);
      forgetful =
          shape == Shape.DECORATOR
              || shape == Shape.REACTIVE_SEQUENCE
              || shape == Shape.REACTIVE_FALLBACK;
    }
  }

  private final Known[] nodes;
  private final AtomicIntegerArray shown;
  private final TransitionLog transitions;

  /** The tree may have been restored, or be under way. */
  NodeStates(Tree tree, TransitionLog transitions) {
    this.transitions = transitions;
    nodes = tree.definition().nodes().stream().map(Known::new).toArray(Known[]::new);
    shown = new AtomicIntegerArray(nodes.length);
    for (NodeInfo node : tree.definition().nodes()) {
      Status status = tree.status(node);
      if (status == Status.RUNNING) {
        running(node.id());
      } else if (status == Status.SUCCESS || status == Status.FAILURE) {
        finished(node.id(), status);
      }
    }
  }

  int size() {
    return nodes.length;
  }

  /** Gives a node's state as the protocol has it. Any thread may call this. */
  byte shown(int id) {
    return (byte) shown.get(id);
  }

  void started(int id) {
    Known node = nodes[id];
    node.active = true;
    if (isResult(node.status)) {
      change(id, IDLE);
    }
    if (!node.conditional && node.works) {
      showRunning(id);
    }
  }

  void running(int id) {
    nodes[id].active = true;
    showRunning(id);
    if (nodes[id].forgetful) {
      forgetResultsBelow(id);
    }
  }

  void finished(int id, Status status) {
    if (status == Status.SKIPPED) {
      halted(id);
      return;
    }
    Known node = nodes[id];
    showRunning(node.works ? id : node.parent);
    forgetResultsBelow(id);
    node.active = false;
    change(id, status == Status.SUCCESS ? SUCCESS : FAILURE);
    if (node.parent == NONE || !nodes[node.parent].active) {
      change(id, IDLE);
    }
  }

  void halted(int id) {
    forgetResultsBelow(id);
    nodes[id].active = false;
    change(id, IDLE);
  }

  void makeAllIdle() {
    for (int id = nodes.length - 1; id >= 0; id--) {
      halted(id);
    }
  }

  /** A parent is shown only once something below it happens, since it may yet be skipped. */
  private void showRunning(int id) {
    if (id != NONE && nodes[id].active && nodes[id].status != RUNNING) {
      showRunning(nodes[id].parent);
      change(id, RUNNING);
    }
  }

  /** A child that is RUNNING stays so: it is about to be halted, or it is a clean-up. */
  private void forgetResultsBelow(int id) {
    Known parent = nodes[id];
    for (int i = 0; parent.childrenWithResults > 0; i++) {
      if (isResult(nodes[parent.children[i]].status)) {
        change(parent.children[i], IDLE);
      }
    }
  }

  private void change(int id, int status) {
    Known node = nodes[id];
    int before = node.status;
    if (status != before) {
      node.status = status;
      if (node.parent != NONE && isResult(status) != isResult(before)) {
        nodes[node.parent].childrenWithResults += isResult(status) ? 1 : -1;
      }
      shown.lazySet(id, status == IDLE ? IDLE_AFTER + before : status);
      transitions.add(Subtrees.uid(id), status);
    }
  }

  private static boolean isResult(int status) {
    return status == SUCCESS || status == FAILURE;
  }
}
