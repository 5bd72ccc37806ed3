package dev.espalier.tools;

import dev.espalier.Status;
import dev.espalier.debug.Mark;
import dev.espalier.debug.Moment;
import dev.espalier.debug.Shape;
import dev.espalier.internal.nodes.Reasons;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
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

  /** Follows the marks from the root down, by the rules by which the runtime follows statuses. */
  private static List<Reason> reasons(RecordedTree tree, Moment moment, long tick) {
    IntFunction<Mark> marks = node -> markOf(moment.nodes().get(node), tick);
    List<Reason> reasons = new ArrayList<>();
    Deque<Integer> open = new ArrayDeque<>(List.of(0));
    while (!open.isEmpty()) {
      int node = open.pop();
      Mark mark = marks.apply(node);
      List<Integer> children = tree.children(node);
      List<Integer> next = new ArrayList<>();
      children.stream().filter(child -> marks.apply(child) == mark).forEach(next::add);
      if (tree.nodes.get(node).shape() == Shape.DECORATOR && next.size() > 1) {
        // A guard's condition only let the body through.
        next.remove(0);
      } else if (next.isEmpty()) {
        children.stream().filter(child -> isDecided(marks.apply(child))).forEach(next::add);
        if (next.isEmpty() || !isDecided(mark) || !Reasons.restates(tree.nodes.get(node).kind())) {
          reasons.add(new Reason(node, mark.name(), why(tree, moment, node)));
        }
      }
      if (mark == Mark.FAILURE) {
        children.stream().filter(child -> marks.apply(child) == Mark.HALTED).forEach(next::add);
      }
      for (int i = next.size() - 1; i >= 0; i--) {
        open.push(next.get(i));
      }
    }
    return reasons;
  }

  private static Mark markOf(Moment.NodeState node, long tick) {
    boolean justHalted = node.last() == Mark.HALTED && node.since() == tick;
    return node.status() != Status.IDLE || justHalted ? node.last() : Mark.IDLE;
  }

  private static boolean isDecided(Mark mark) {
    return mark == Mark.SUCCESS || mark == Mark.FAILURE;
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
