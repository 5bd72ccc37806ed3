package dev.espalier.tools;

import dev.espalier.Status;
import dev.espalier.debug.Mark;
import dev.espalier.debug.Moment;
import dev.espalier.debug.Shape;
import dev.espalier.internal.nodes.Deciders;
import dev.espalier.internal.nodes.Reasons;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * Why a recorded tree failed or was stopped by an exception, as {@code Tree.explain()} said it.
 *
 * @param decider the node that decided last
 * @param reasons the first of the nodes that decided, or were cut short by those
 * @param more how many are left out
 */
record Culprits(Reason decider, List<Reason> reasons, int more) {
  private static final int MAX_REASONS = 40;

  /** One node, its mark or THREW, and the reason for that, which may be empty. */
  record Reason(int node, String what, String why) {}

  /**
   * Gives nothing for a tree that has neither failed nor thrown.
   *
   * @param tick the latest that had begun by that moment
   */
  static Optional<Culprits> of(RecordedTree tree, Moment moment, long tick) {
    if (moment.stop().isPresent()) {
      return tree.throwerIn(moment.stop().get())
          .map(thrower -> new Reason(thrower.node(), "THREW", thrower.thrown()))
          .map(reason -> new Culprits(reason, List.of(reason), 0));
    }
    if (moment.nodes().get(0).status() != Status.FAILURE) {
      return Optional.empty();
    }
    List<Reason> all = reasons(tree, moment, tick);
    List<Reason> first = all.subList(0, Math.min(all.size(), MAX_REASONS));
    return all.stream()
        .filter(reason -> !reason.what.equals(Mark.HALTED.name()))
        .reduce((earlier, later) -> later)
        .map(decider -> new Culprits(decider, first, all.size() - first.size()));
  }

  /** Says why a parent has a status that none of its children has, or gives an empty text. */
  static String ownReason(RecordedTree tree, int node, IntFunction<Status> statuses) {
    List<Integer> children = tree.children(node);
    Status status = statuses.apply(node);
    String reason = children.isEmpty() ? "" : Reasons.of(tree.nodes.get(node).kind(), status);
    return reason.isEmpty() || children.stream().anyMatch(child -> statuses.apply(child) == status)
        ? ""
        : reason;
  }

  private static List<Reason> reasons(RecordedTree tree, Moment moment, long tick) {
    Deciders<Integer> deciders =
        new Deciders<>() {
          @Override
          protected List<Integer> children(Integer node) {
            return tree.children(node);
          }

          @Override
          protected Mark mark(Integer node, Integer top) {
            return markOf(moment.nodes().get(node), tick);
          }

          @Override
          protected boolean isDecorator(Integer node) {
            return tree.nodes.get(node).shape() == Shape.DECORATOR;
          }

          @Override
          protected boolean restates(Integer node) {
            return Reasons.restates(tree.nodes.get(node).kind());
          }

          @Override
          protected boolean waits(Integer node) {
            // Only a tree that has failed has culprits.
            return false;
          }
        };
    return deciders.below(0).stream()
        .map(
            node ->
                new Reason(
                    node, markOf(moment.nodes().get(node), tick).name(), why(tree, moment, node)))
        .toList();
  }

  private static Mark markOf(Moment.NodeState node, long tick) {
    boolean justHalted = node.last() == Mark.HALTED && node.since() == tick;
    return node.status() != Status.IDLE || justHalted ? node.last() : Mark.IDLE;
  }

  private static String why(RecordedTree tree, Moment moment, int node) {
    Moment.NodeState state = moment.nodes().get(node);
    String own = ownReason(tree, node, each -> moment.nodes().get(each).status());
    String cause =
        state.status() == Status.FAILURE
            ? state.failure().map(Moment.Failure::cause).orElse("")
            : "";
    return own.isEmpty() || cause.isEmpty() ? own + cause : own + ": " + cause;
  }
}
