package dev.espalier;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.IDLE;
import static dev.espalier.Status.RUNNING;

import dev.espalier.Explanation.Reason;
import dev.espalier.debug.Mark;
import dev.espalier.debug.Statistics;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.Deciders;
import dev.espalier.internal.run.CleanUp;
import dev.espalier.internal.run.CleanUps;
import dev.espalier.internal.run.Inspection;
import dev.espalier.internal.run.Straggler;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.text.Captions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Follows the statuses that nodes left behind, from the root down to those that decided. */
record Explainer(Tree tree) {
  Explanation explain() {
    Status status = tree.status();
    Fault fault = Inspection.fault(tree.run);
    if (fault != null) {
      NodeInfo node = tree.definition().nodes[fault.nodeNumber(tree.definition().layout)];
      return new Explanation(
          status,
          "The tree was stopped by an exception, and holds until reset() or rearm().",
          List.of(reason(node, FAILURE, "", Optional.of(fault.thrown()))));
    }
    if (tree.isStopped()) {
      String reason = Inspection.stopReason(tree.run);
      String why = reason == null ? "by requestStop()" : "because " + reason;
      return new Explanation(
          status,
          "The tree was stopped " + why + ", and holds until reset() or rearm().",
          leftByHalts());
    }
    List<Reason> reasons = status == IDLE ? new ArrayList<>() : reasons(tree.definition().root());
    reasons.addAll(leftByHalts());
    return new Explanation(status, summary(status), reasons);
  }

  /** Lists the actions that are stopping, and where the clean-ups of halted nodes have got to. */
  private List<Reason> leftByHalts() {
    List<Reason> reasons = new ArrayList<>();
    for (Straggler stop : Inspection.stops(tree.run)) {
      reasons.add(reason(nodeAt(stop.site()), IDLE, "still stopping", Optional.empty()));
    }
    for (CleanUp cleanUp : CleanUps.of(tree.run)) {
      boolean started = tree.run.isRunning(cleanUp.root.id);
      String note = cleanUp.describe() + (started ? " is under way" : " is due");
      reasons.add(reason(nodeAt(cleanUp.owner), IDLE, note, Optional.empty()));
      if (started) {
        reasons.addAll(reasons(nodeAt(cleanUp.root)));
      }
    }
    return reasons;
  }

  private NodeInfo nodeAt(Site site) {
    return tree.definition().nodes[site.number];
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

  private List<Reason> reasons(NodeInfo top) {
    List<Reason> reasons = new ArrayList<>();
    for (NodeInfo node : new InTree().below(top)) {
      reasons.add(reason(node, code(node, node)));
    }
    return reasons;
  }

  private final class InTree extends Deciders<NodeInfo> {
    @Override
    protected List<NodeInfo> children(NodeInfo node) {
      return node.children();
    }

    @Override
    protected Mark mark(NodeInfo node, NodeInfo top) {
      int code = code(node, top);
      return code == Codes.HALTED ? Mark.HALTED : Mark.valueOf(Codes.status(code).name());
    }

    @Override
    protected boolean isDecorator(NodeInfo node) {
      return node.role() == NodeInfo.Role.DECORATOR;
    }

    @Override
    protected boolean restates(NodeInfo node) {
      return node.plan.has(Trait.RESTATES);
    }

    @Override
    protected boolean waits(NodeInfo node) {
      return Inspection.awaited(tree.run, node.site) != null;
    }
  }

  private int code(NodeInfo node, NodeInfo top) {
    return Inspection.lastStatus(tree.run, node.site, top.site);
  }

  private Reason reason(NodeInfo node, int code) {
    Status status = code == Codes.HALTED ? IDLE : Codes.status(code);
    Throwable cause = status == FAILURE ? Inspection.cause(tree.run, node.site) : null;
    return reason(node, status, note(node, status), Optional.ofNullable(cause));
  }

  private Reason reason(NodeInfo node, Status status, String note, Optional<Throwable> cause) {
    List<String> ports = new ArrayList<>();
    for (PortInfo port : node.ports()) {
      ports.add(Captions.port(tree, port));
    }
    return new Reason(node, status, ports, note, cause, timeSpent(node));
  }

  private Optional<Duration> timeSpent(NodeInfo node) {
    for (TreeListener listener : tree.run.listeners.listeners()) {
      if (listener instanceof Statistics statistics) {
        return statistics.timeSpent(node);
      }
    }
    return Optional.empty();
  }

  private String note(NodeInfo node, Status status) {
    String awaited = Inspection.awaited(tree.run, node.site);
    if (awaited != null) {
      return "waits for " + awaited;
    }
    if (node.children().isEmpty()) {
      return "";
    }
    if (status == RUNNING && tree.isPaused()) {
      return "paused";
    }
    return node.plan.kind().reasonFor(status);
  }
}
