package dev.espalier;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.IDLE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Explanation.Reason;
import dev.espalier.engine.Fault;
import dev.espalier.engine.Inspection;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Follows the statuses that nodes left behind, from the root down to those that decided. */
record Explainer(Tree tree, @Nullable Timekeeper timekeeper) {
  Explanation explain() {
    Status status = tree.status();
    Fault fault = Inspection.fault(tree.run);
    if (fault != null) {
      NodeInfo node = tree.definition().nodes[fault.nodeNumber(tree.definition().layout)];
      return new Explanation(
          status,
          "The tree was stopped by an exception, and holds until reset().",
          List.of(reason(node, FAILURE, "", Optional.of(fault.thrown()))));
    }
    if (tree.isStopped()) {
      return new Explanation(
          status, "The tree was stopped by requestStop(), and holds until reset().", List.of());
    }
    return new Explanation(status, summary(status), status == IDLE ? List.of() : reasons());
  }

  private String summary(Status status) {
    if (tree.isPaused()) {
      return "The tree is paused, and waits for resume().";
    }
    return switch (status) {
      case IDLE -> "The tree is idle: it has not been ticked since it was built or halted.";
      case RUNNING -> "The tree is waiting for:";
      case SUCCESS -> "The tree succeeded because of:";
      case FAILURE -> "The tree failed because of:";
      case SKIPPED -> "The tree was skipped because of:";
    };
  }

  private List<Reason> reasons() {
    List<Reason> reasons = new ArrayList<>();
    Deque<NodeInfo> open = new ArrayDeque<>(List.of(tree.definition().root()));
    while (!open.isEmpty()) {
      NodeInfo node = open.pop();
      Status status = tree.status(node);
      List<NodeInfo> deciders = children(node, child -> child == status);
      if (node.role() == NodeInfo.Role.DECORATOR && deciders.size() > 1) {
        // A guard's condition only let the body through.
        deciders = deciders.subList(1, deciders.size());
      } else if (deciders.isEmpty()) {
        // No child passed this status up, so it is the node's own, or it turned a child's into it.
        deciders = children(node, child -> child == SUCCESS || child == FAILURE);
        if (deciders.isEmpty() || status == RUNNING || !is(node, "invert")) {
          reasons.add(reason(node, status, note(node, status), tree.failureCause(node)));
        }
      }
      for (int i = deciders.size() - 1; i >= 0; i--) {
        open.push(deciders.get(i));
      }
    }
    return reasons;
  }

  private List<NodeInfo> children(NodeInfo node, Predicate<Status> wanted) {
    return node.children().stream().filter(child -> wanted.test(tree.status(child))).toList();
  }

  private Reason reason(NodeInfo node, Status status, String note, Optional<Throwable> cause) {
    return new Reason(
        node,
        status,
        node.ports().stream().map(tree::describe).toList(),
        note,
        cause,
        timekeeper == null ? Optional.empty() : timekeeper.timeSpent(node));
  }

  private String note(NodeInfo node, Status status) {
    if (Inspection.isWaitingForActuator(tree.run, node.site)) {
      return "a halted blocking action still holds its actuator";
    }
    if (node.children().isEmpty()) {
      return "";
    }
    if (status == RUNNING && tree.isPaused()) {
      return "paused";
    }
    if (status == FAILURE && is(node, "timeout")) {
      return "time ran out before " + called(node.children().get(0)) + " finished";
    }
    if (status == FAILURE && is(node, "cooldown")) {
      return "still cooling down";
    }
    return status == Status.SKIPPED && is(node, "runonce") ? "it has run already" : "";
  }

  private String called(NodeInfo node) {
    return node.ports().isEmpty()
        ? node.name()
        : node.ports().stream()
            .map(tree::describe)
            .collect(Collectors.joining(", ", node.name() + "(", ")"));
  }

  /** XML's tags, such as Inverter and Timeout, begin like the DSL's names. */
  private static boolean is(NodeInfo node, String kind) {
    return node.kind().toLowerCase(Locale.ROOT).startsWith(kind);
  }
}
